/** The player's key, which makes any device them. The server keeps only its hash. */

import { attempt, oneAtATime } from "../backend/attempt.js";
import { meApi } from "../backend/people.js";
import { BackendError } from "../backend/problem.js";
import { button, field } from "../lib/controls.js";
import { ask, openDialog, toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { remembered } from "../lib/memory.js";
import { linkButtons } from "../lib/sharing.js";
import { t } from "../lib/text.js";
import { exchange } from "./following.js";
import { form } from "./forms.js";
import { findKey } from "./key-text.js";

/** A device that has made or used the key can show it again. */
const ownKey = remembered("key", "");

/** Shows the key, and first makes one if there is none. */
export const openKey = oneAtATime(async () => {
  await exchange();
  const me = (await attempt(meApi.read()))?.answer;
  if (!me) return;
  if (!me.has_key) return makeKey();
  const known = await attempt(meApi.linkOfKey(ownKey.get()).catch(ifReplaced));
  if (known?.answer) showKey(ownKey.get(), known.answer);
  else if (known) await replaceKey(t("my_key.elsewhere"));
});

/** @param {unknown} error */
function ifReplaced(error) {
  if (!(error instanceof BackendError && error.code === "unknown_key")) throw error;
}

async function makeKey() {
  const made = (await attempt(meApi.makeKey()))?.answer;
  if (!made) return;
  ownKey.set(made.key);
  exchange();
  const link = (await attempt(meApi.linkOfKey(made.key)))?.answer;
  if (link) showKey(made.key, link);
}

/** @param {string} text */
async function replaceKey(text) {
  if (await ask({ title: t("my_key.replace"), text, yes: t("my_key.replace") })) await makeKey();
}

/**
 * @param {string} key
 * @param {import("../lib/sharing.js").Link} link
 */
function showKey(key, { url, qr, loopback_only }) {
  const replace = () => {
    dialog.close();
    replaceKey(t("my_key.replace.text"));
  };
  const groups = key.split("-").map((group) => [h("span", {}, group), " "]);
  const dialog = openDialog(
    t("my_key.title"),
    h("p", {}, t("my_key.text")),
    !loopback_only && h("img", { class: "qr", src: qr, alt: t("copy.qr") }),
    h("p", { class: "my-key", translate: "no" }, groups),
    linkButtons(url),
    button(t("my_key.replace"), replace, "quiet small"),
  );
}

/** @param {string} [destination] */
export function openEnteringKey(destination) {
  const input = h("input", { required: true, autocomplete: "off", spellcheck: "false" });
  const enter = () => {
    const key = findKey(input.value);
    if (!key) return toast(t("my_key.unreadable"));
    dialog.close();
    return useKey(key, destination);
  };
  const dialog = openDialog(
    t("my_key.enter"),
    form(t("home.go"), enter, field(t("my_key.box"), input)),
  );
  input.focus();
}

/**
 * It asks first, since whoever has the key will see this device's games.
 * @param {string} key or the host's invitation
 * @param {string} [destination]
 */
export async function useKey(key, destination = "/") {
  const owner = await meApi.ownerOfKey(key).catch((error) => showFailure(error, key, destination));
  if (!owner) return;
  const keep = () => owner.is_invitation || ownKey.set(key);
  if (owner.is_you) {
    keep();
    return destination === "/" ? toast(t("my_key.already")) : leaveFor(destination);
  }
  if (!(await ask(questionFor(owner)))) return;
  await exchange();
  if (!(await meApi.useKey(key).catch((error) => showFailure(error, key, destination)))) return;
  keep();
  leaveFor(destination);
}

/** @param {{name: string, is_opponent: boolean}} owner */
function questionFor({ name, is_opponent }) {
  if (is_opponent) {
    const [title, text] = [t("my_key.opponent", { name }), t("my_key.opponent.text")];
    return { title, text, yes: t("my_key.opponent.yes") };
  }
  const title = name ? t("my_key.are_you", { name }) : t("my_key.is_yours");
  return { title, text: t("my_key.warning"), yes: t("my_key.yes") };
}

/** @type {(error: unknown, key: string, destination: string) => undefined} */
function showFailure(error, key, destination) {
  if (!(error instanceof BackendError)) throw error;
  const retry = () => {
    dialog.close();
    useKey(key, destination);
  };
  const isElsewhere = destination.startsWith("/t/") && location.pathname !== destination;
  const dialog = openDialog(
    t("my_key.title"),
    h("p", { role: "alert" }, error.message),
    error.code !== "unknown_key" && button(t("app.retry"), retry, "primary"),
    isElsewhere && h("a", { class: "button", href: destination }, t("my_key.to_table")),
  );
}

/**
 * It may be this very page, which must then start again as the player.
 * @param {string} address
 */
function leaveFor(address) {
  history.replaceState(null, "", address);
  location.reload();
}
