/** Urges installing the app in Safari, which otherwise erases what it stores after a week away. */

import { t } from "#i18n";
import { stored } from "#storage";
import { IconButton, isApp } from "#ui";

const ID = "install";

/** Every browser on an iPhone or iPad is Safari within, and an iPad may call itself a Mac. */
const SAFARI = /iPhone|iPad|Macintosh.*Version\/.*Safari/;

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

export function InstallNote() {
  const closed = stored.homeNotesClosed;
  const isAtRisk = isApp && SAFARI.test(navigator.userAgent) && !isInstalled();
  const close = () => {
    closed.value = [...closed.value, ID];
  };
  if (!isAtRisk || closed.value.includes(ID)) return null;
  return (
    <section class="card install-note">
      <p>{t("app.install.safari")}</p>
      <IconButton icon="close" label={t("dialog.close")} onClick={close} />
    </section>
  );
}
