/** A player's name, key, devices and notifications, and what is stored about them. */

import { useLayoutEffect } from "preact/hooks";
import { api, pushState, unsubscribe, urlOf } from "#backend";
import { EnterKeyButton, joinByKey, OwnNameField, openKey, turnPushOn } from "#features";
import { useInterval, useRefresh, useRequest, useWindowEvent } from "#hooks";
import { list, moment, t } from "#i18n";
import { findKey } from "#model/links.js";
import { clearStore } from "#storage";
import {
  ask,
  Button,
  Card,
  FileButton,
  fragmentParam,
  here,
  Page,
  replaceAddress,
  Toggle,
  toastRefusal,
} from "#ui";
import { importDownload } from "./import.jsx";
import { Strangers } from "./strangers.jsx";

const POLL_MS = 2000;

export default function MePage() {
  const { data: me, reload } = useRequest(api.me);
  const push = pushState();
  useRefresh(reload);
  // While the key is on show, another device may be using it.
  useInterval(() => document.querySelector(".my-key") && reload(), POLL_MS);
  useWindowEvent("hashchange", openKeyInAddress);
  useLayoutEffect(() => void openKeyInAddress(), []);
  return (
    <Page title={t("me.title")}>
      <Card>
        <OwnNameField />
        {push === "on" || push === "off" ? (
          <Toggle
            label={t("push.offer")}
            value={push === "on"}
            onChange={(on) => (on ? turnPushOn() : unsubscribe())}
          />
        ) : (
          push !== "unavailable" && <p class="muted">{t(`push.${push}`)}</p>
        )}
      </Card>
      <Card heading={t("my_key.title")}>
        <p>{t("my_key.about")}</p>
        <Button kind="primary" icon="key" label={t("my_key.show")} onClick={openKey} />
        <EnterKeyButton kind="quiet small" destination="/" />
      </Card>
      <Card heading={t("me.devices")}>
        <ul class="rows">
          {me?.devices.map((device) => (
            <DeviceRow device={device} me={me} reload={reload} />
          ))}
        </ul>
      </Card>
      {me && <Strangers isOffered={me.can_find_game} />}
      <Card heading={t("me.kept")}>
        <p>{t("me.kept.text")}</p>
        <div class="pair">
          <a class="button" href={urlOf("exportPlayer")} download="">
            {t("me.export")}
          </a>
          <Button kind="danger" label={t("me.delete")} onClick={deletePlayer} />
        </div>
        <FileButton kind="quiet small" label={t("me.import")} onChoose={importDownload} />
      </Card>
    </Page>
  );
}

/** @param {{device: Api.Device, me: Api.Me, reload: () => unknown}} props */
function DeviceRow({ device: { id, label, seen, is_this }, me, reload }) {
  const name = label || t("me.unknown_device");
  const endsKey = me.has_key && !is_this;
  async function unlink() {
    const text = t(endsKey ? "me.unlink.text_and_key" : "me.unlink.text");
    if (!(await ask({ title: name, text, yes: t("me.unlink") }))) return;
    await api.unlinkDevice({ id });
    if (is_this) return startAfresh();
    await reload();
    if (endsKey) await openKey();
  }
  return (
    <li>
      <div>
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <div class="muted">{is_this ? t("me.this_device") : moment(seen)}</div>
      </div>
      {me.devices.length > 1 && <Button kind="small" label={t("me.unlink")} onClick={unlink} />}
    </li>
  );
}

/** `#key=…` brings a key, and a bare `#key` asks to see one's own. */
async function openKeyInAddress() {
  const [key, table] = [fragmentParam("key"), fragmentParam("table")?.match(/^[A-Z]+$/)];
  if (key === null) return;
  if (key) await joinByKey(findKey(key) ?? key, table ? `/t/${table}` : "/");
  else await openKey().catch(toastRefusal);
  if (here().hash) replaceAddress("/me");
}

async function deletePlayer() {
  const circles = (await api.me()).last_member_of;
  const warning = circles.length ? t("me.delete.circles", { circles: list(circles) }) : "";
  const text = `${t("me.delete.text")} ${warning}`;
  if (!(await ask({ title: t("me.delete"), text, yes: t("me.delete.yes") }))) return;
  await api.deletePlayer();
  startAfresh();
}

function startAfresh() {
  // A change of language reloads the page, so the address changes first.
  replaceAddress("/");
  clearStore();
  location.reload();
}
