/** The foot of the app's home page: whether it works offline, and how to keep it and its games. */

import { api } from "#backend";
import { isInstalled } from "#features";
import { useRequest } from "#hooks";
import { t } from "#i18n";
import { exportValues, importValues, stored } from "#storage";
import { Button, closeDialogs, FileButton, Icon, openDialog, saveFile, toast } from "#ui";
import { engine } from "./engine.js";
import { offlineState } from "./offline.js";

const MAX_BACKUP_MB = 50;

/** @type {any} only Chromium's browsers make one */
let installPrompt;
addEventListener("beforeinstallprompt", (event) => {
  installPrompt = event;
});

const openKeeping = () => openDialog(t("app.keep"), <Keeping />);

export function AppFooter() {
  const state = offlineState.value;
  const status = [state === "ready" && <Icon name="check" />, t(`app.offline.${state}`)];
  return (
    <div class="app-footer">
      <p role="status">{engine.canStore.value ? status : t("app.cannot_store")}</p>
      <Button kind="small" icon="download" label={t("app.keep")} onClick={openKeeping} />
    </div>
  );
}

function Keeping() {
  const isPersisted = useRequest(async () => navigator.storage?.persisted()).data;
  const install = () => {
    installPrompt.prompt();
    installPrompt = undefined;
    closeDialogs();
  };
  const save = () => api.makeBackup({ values: exportValues() }).then(saveFile);
  return (
    <>
      {!isInstalled() && !installPrompt && <p>{t("app.install.how")}</p>}
      {!isInstalled() && installPrompt && (
        <Button kind="primary" icon="home" label={t("app.install")} onClick={install} />
      )}
      <p>{t("app.stored_here")}</p>
      {!isPersisted && <p class="note">{t("app.may_clear")}</p>}
      <div class="row end">
        <Button label={t("app.backup.save")} onClick={save} />
        <FileButton label={t("app.backup.restore")} onChoose={restore} />
      </div>
    </>
  );
}

/** @param {File} chosen */
async function restore(chosen) {
  if (chosen.size > MAX_BACKUP_MB * 1e6)
    return toast(t("app.backup.too_large", { megabytes: MAX_BACKUP_MB }));
  const { tables, values } = await api.restoreBackup({
    file: new Blob([await chosen.arrayBuffer()]),
  });
  // A change of language reloads the page, so it waits until this has been read.
  const { language = stored.language.value, ...rest } = values;
  const [solved, sheets] = [stored.puzzlesSolved.value, stored.sheets.value];
  importValues(rest);
  const puzzles = stored.puzzlesSolved.value.length - solved.length;
  const newSheet = stored.sheets.value.findLastIndex((sheet) => !sheets.includes(sheet));
  closeDialogs();
  await openDialog(
    t("app.backup.done"),
    <p>{t("app.backup.restored", { count: tables })}</p>,
    puzzles > 0 && <p>{t("app.backup.puzzles", { count: puzzles })}</p>,
    newSheet >= 0 && <p>{t(newSheet ? "app.backup.sheet.beside" : "app.backup.sheet.shown")}</p>,
  ).closed;
  stored.language.value = language;
  location.reload();
}
