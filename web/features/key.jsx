/** The player's key, which makes any device them. */

import { api, ifRefused, mergeOnNextSync, sync } from "#backend";
import { t } from "#i18n";
import { findKey } from "#model/links.js";
import { stored } from "#storage";
import {
  ask,
  Button,
  Field,
  LinkButton,
  openDialog,
  openForm,
  ShareButtons,
  toast,
  toastRefusal,
} from "#ui";
import { GuestLink } from "./guest-link.jsx";

/** Shows the key, and first makes one if there is none. */
export async function openKey() {
  await sync();
  if (!(await api.me()).has_key) return makeKey();
  await showKey().catch(ifRefused(() => replaceKey(t("my_key.elsewhere")), "unknown_key"));
}

async function makeKey() {
  stored.playerKey.value = (await api.makeKey()).key;
  sync();
  await showKey();
}

/** @param {string} text */
async function replaceKey(text) {
  if (await ask({ title: t("my_key.replace"), text })) await makeKey();
}

async function showKey() {
  const key = stored.playerKey.value;
  const request = () => api.keyLink({ key });
  const link = await request();
  const show = (/** @type {Api.Link} */ { url, qr, loopback_only }) => (
    <>
      {!loopback_only && <img class="qr" src={qr} alt={t("copy.qr")} />}
      <p class="my-key" translate={false}>
        {key.split("-").map((group) => [<span>{group}</span>, " "])}
      </p>
      <ShareButtons url={url} />
    </>
  );
  const replace = () => {
    dialog.close();
    return replaceKey(t("my_key.replace.text"));
  };
  const dialog = openDialog(
    t("my_key.title"),
    <p>{t("my_key.text")}</p>,
    <GuestLink link={link} request={request} show={show} />,
    <Button kind="quiet small" label={t("my_key.replace")} onClick={replace} />,
  );
}

/** @param {{kind?: string, destination?: string}} props by default it leads back to this page */
export function EnterKeyButton({
  kind = "small",
  destination = location.pathname + location.hash,
}) {
  /** @param {Record<string, string>} values */
  function submit(values) {
    const key = findKey(values.key);
    if (key) joinByKey(key, destination).catch(toastRefusal);
    else toast(t("my_key.unreadable"));
    return Boolean(key);
  }
  const box = (
    <Field label={t("my_key.box")}>
      <input name="key" required autofocus autocomplete="off" spellcheck={false} />
    </Field>
  );
  const open = () => openForm(t("my_key.enter"), { label: t("home.go"), submit }, box);
  return <Button kind={kind} icon="key" label={t("my_key.enter")} onClick={open} />;
}

/**
 * It asks first, since whoever has the key will see this device's games.
 * @param {string} key or the host's invitation
 * @param {string} destination
 * @returns {Promise<void>}
 */
export const joinByKey = (key, destination) =>
  join(key, destination).catch(ifRefused((error) => showFailure(error, key, destination)));

/** @type {(key: string, destination: string) => Promise<void>} */
async function join(key, destination) {
  const owner = await api.keyOwner({ key });
  if (!owner.is_you) {
    if (!(await ask(questionFor(owner)))) return;
    await sync();
    await api.useKey({ key });
    mergeOnNextSync();
  }
  if (!owner.is_invitation) stored.playerKey.value = key;
  if (owner.is_you && destination === "/") return toast(t("my_key.already"));
  // The destination may be this very page, which must start again as the player.
  history.replaceState(null, "", destination);
  location.reload();
}

/** @param {Api.KeyOwner} owner */
function questionFor({ name, is_opponent }) {
  if (is_opponent) {
    const [title, text] = [t("my_key.opponent", { name }), t("my_key.opponent.text")];
    return { title, text, yes: t("my_key.opponent.yes") };
  }
  const title = name ? t("my_key.are_you", { name }) : t("my_key.is_yours");
  return { title, text: t("my_key.warning"), yes: t("my_key.yes") };
}

/** @type {(error: import("#backend").BackendError, key: string, destination: string) => void} */
function showFailure(error, key, destination) {
  const retry = () => {
    dialog.close();
    return joinByKey(key, destination);
  };
  const isElsewhere = destination.startsWith("/t/") && location.pathname !== destination;
  const dialog = openDialog(
    t("my_key.title"),
    <p role="alert">{error.message}</p>,
    error.code !== "unknown_key" && (
      <Button kind="primary" label={t("app.retry")} onClick={retry} />
    ),
    isElsewhere && <LinkButton label={t("my_key.to_table")} to={destination} />,
  );
}
