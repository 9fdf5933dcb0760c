/** A player's name, key, devices and notifications, and what is kept about them. */

import { attempt } from "../backend/attempt.js";
import { meApi } from "../backend/people.js";
import { go, here, rewrite } from "../lib/address.js";
import { button, field, toggle } from "../lib/controls.js";
import { moment } from "../lib/dates.js";
import { ask } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { frame } from "../lib/frame.js";
import { forgetEverything } from "../lib/memory.js";
import { redraw } from "../lib/redraw.js";
import { list, t } from "../lib/text.js";
import { listenWhileHere, onLeaving, onReturning } from "../lib/visit.js";
import { bringingIn } from "../people/download.js";
import { openEnteringKey, openKey, useKey } from "../people/key.js";
import { findKey } from "../people/key-text.js";
import { pushState, turnPushOff, turnPushOn } from "../people/push.js";
import { offerName, ownNameInput, savedName } from "../setup/names.js";

/** @import { Device, Me } from "../backend/people.js" */
/** @import { Child } from "../lib/dom.js" */

const WATCH_MS = 2000;

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
const card = (title, ...content) =>
  h("section", { class: "card stack" }, h("h2", {}, title), ...content);

/** @param {HTMLElement} root */
export async function show(root) {
  const name = ownNameInput();
  offerName(name, []);
  savedName.watch(() => offerName(name, []));
  const devices = h("ul", { class: "rows" });
  const notifications = h("div");

  async function refresh() {
    const me = await meApi.read().catch(() => null);
    if (me) redraw(devices, me, () => me.devices.map((device) => deviceRow(device, me, refresh)));
  }

  const exporting = h(
    "a",
    { class: "button", href: meApi.exportLink, download: "" },
    t("me.export"),
  );
  const kept = h("div", { class: "pair" }, exporting, button(t("me.delete"), forget, "danger"));
  root.replaceChildren(
    frame(
      t("me.title"),
      h("section", { class: "card stack" }, field(t("setup.your_name"), name), notifications),
      card(t("my_key.title"), h("p", {}, t("my_key.about")), [
        button(t("my_key.show"), openKey, "primary", "key"),
        button(t("my_key.enter"), openEnteringKey, "quiet small"),
      ]),
      card(t("me.devices"), devices),
      card(t("me.kept"), h("p", {}, t("me.kept.text")), kept, bringingIn()),
    ),
  );
  // While the key is on show, another device may be using it.
  const timer = setInterval(() => document.querySelector(".my-key") && refresh(), WATCH_MS);
  onLeaving(() => clearInterval(timer));
  onReturning(refresh);
  listenWhileHere("online", refresh);
  listenWhileHere("hashchange", followAddress);
  showNotifications(notifications);
  await refresh();
  followAddress();
}

/**
 * @param {Device} device
 * @param {Me} me
 * @param {() => unknown} refresh
 */
function deviceRow({ id, label, seen, is_this }, { devices, has_key }, refresh) {
  const name = label || t("me.unknown_device");
  const endsKey = has_key && !is_this;
  const unlink = async () => {
    const text = t(endsKey ? "me.unlink.text_and_key" : "me.unlink.text");
    if (!(await ask({ title: name, text, yes: t("me.unlink") }))) return;
    if (!(await attempt(meApi.unlink(id)))) return;
    if (is_this) return startAfresh();
    await refresh();
    if (endsKey) openKey();
  };
  const when = h("div", { class: "muted" }, is_this ? t("me.this_device") : moment(seen));
  const about = h("div", {}, h("strong", {}, name), when);
  return h("li", {}, about, devices.length > 1 && button(t("me.unlink"), unlink, "small"));
}

/** @param {HTMLElement} element */
async function showNotifications(element) {
  const state = await pushState();
  const turn = async (/** @type {boolean} */ on) => {
    await (on ? turnPushOn() : turnPushOff());
    showNotifications(element);
  };
  const isOffered = state === "on" || state === "off";
  element.hidden = state === "unavailable";
  if (isOffered) fill(element, toggle(t("push.offer"), state === "on", turn));
  else if (!element.hidden) fill(element, h("p", { class: "muted" }, t(`push.${state}`)));
}

/** `#key=…` brings a key, and a bare `#key` asks to see one's own. */
async function followAddress() {
  const parts = new URLSearchParams(here().hash.slice(1));
  const [key, table] = [parts.get("key"), parts.get("table")?.match(/^[A-Z]+$/)];
  if (key === null) return;
  if (key) await useKey(findKey(key) ?? key, table ? `/t/${table}` : "/");
  else await openKey();
  if (here().hash) rewrite("/me");
}

async function forget() {
  const me = (await attempt(meApi.read()))?.answer;
  if (!me) return;
  const circles = me.last_member_of;
  const warning = circles.length ? t("me.delete.circles", { circles: list(circles) }) : "";
  const text = `${t("me.delete.text")} ${warning}`;
  const question = { title: t("me.delete"), text, yes: t("me.delete.yes") };
  if ((await ask(question)) && (await attempt(meApi.forget()))) startAfresh();
}

function startAfresh() {
  forgetEverything();
  go("/");
}
