/** A player's name, devices and notifications, and what is kept about them. */

import { attempt, oneAtATime } from "../backend/attempt.js";
import { meApi } from "../backend/people.js";
import { go, here, rewrite } from "../lib/address.js";
import { button, field, toggle } from "../lib/controls.js";
import { moment } from "../lib/dates.js";
import { ask, openDialog, toast } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { frame } from "../lib/frame.js";
import { forgetEverything } from "../lib/memory.js";
import { redraw } from "../lib/redraw.js";
import { showLink } from "../lib/sharing.js";
import { t } from "../lib/text.js";
import { listenWhileHere, onLeaving, onReturning } from "../lib/visit.js";
import { exchange } from "../people/following.js";
import { form } from "../people/forms.js";
import { pushState, turnPushOff, turnPushOn } from "../people/push.js";
import { offerName, ownNameInput, savedName } from "../setup/names.js";

/** @import { Child } from "../lib/dom.js" */
/** @typedef {{id: string, label: string, seen: number, is_this: boolean}} Device */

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
  /** @type {Device[]} */
  let linked = [];

  async function refresh() {
    linked = (await meApi.devices().catch(() => ({ devices: linked }))).devices;
    redraw(devices, linked, () => linked.map((device) => deviceRow(device, linked, refresh)));
  }

  /** The link is put away once the other device has used it. */
  const link = oneAtATime(async () => {
    await exchange();
    await refresh();
    const made = (await attempt(meApi.makeLink()))?.answer;
    if (!made) return;
    const text = h("p", {}, t("me.link.text", { minutes: made.minutes }));
    const [dialog, count] = [openDialog(t("me.link"), text, showLink(made)), linked.length];
    const timer = setInterval(async () => {
      await refresh();
      if (linked.length > count) dialog.close();
    }, WATCH_MS);
    dialog.addEventListener("close", () => clearInterval(timer));
    onLeaving(() => clearInterval(timer));
  });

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
      card(t("me.devices"), h("p", {}, t("me.devices.text")), devices, [
        button(t("me.link"), link, "primary", "link"),
        button(t("me.paste"), openPasting, "quiet small"),
      ]),
      card(t("me.kept"), h("p", {}, t("me.kept.text")), kept),
    ),
  );
  onReturning(refresh);
  listenWhileHere("online", refresh);
  listenWhileHere("hashchange", followLink);
  showNotifications(notifications);
  await refresh();
  followLink();
}

/**
 * @param {Device} device
 * @param {Device[]} all
 * @param {() => unknown} refresh
 */
function deviceRow({ id, label, seen, is_this }, all, refresh) {
  const name = label || t("me.unknown_device");
  const unlink = async () => {
    const question = { title: name, text: t("me.unlink.text"), yes: t("me.unlink") };
    if (!(await ask(question)) || !(await attempt(meApi.unlink(id)))) return;
    if (is_this) startAfresh();
    else refresh();
  };
  const when = h("div", { class: "muted" }, is_this ? t("me.this_device") : moment(seen));
  const about = h("div", {}, h("strong", {}, name), when);
  return h("li", {}, about, all.length > 1 && button(t("me.unlink"), unlink, "small"));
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

/** A page on a home screen has no address bar, and links open in the browser instead. */
function openPasting() {
  const input = h("input", { required: true, autocomplete: "off" });
  const follow = () => {
    dialog.close();
    return useLink(input.value.match(/link=([\w-]+)/)?.[1] ?? "");
  };
  const dialog = openDialog(
    t("me.paste"),
    form(t("home.go"), follow, field(t("copy.link"), input)),
  );
}

async function followLink() {
  const key = new URLSearchParams(here().hash.slice(1)).get("link");
  if (!key) return;
  await useLink(key);
  if (here().hash) rewrite("/me");
}

/**
 * It asks first, since whoever made the link will see this device's games.
 * @param {string} key
 */
async function useLink(key) {
  const owner = (await attempt(meApi.ownerOfLink(key)))?.answer;
  if (!owner) return;
  if (owner.is_you) return toast(t("me.link.already"));
  const title = owner.name ? t("me.link.are_you", { name: owner.name }) : t("me.link.is_yours");
  if (!(await ask({ title, text: t("me.link.warning"), yes: t("me.link.yes") }))) return;
  await exchange();
  if (await attempt(meApi.useLink(key))) location.replace("/");
}

async function forget() {
  const question = { title: t("me.delete"), text: t("me.delete.text"), yes: t("me.delete.yes") };
  if ((await ask(question)) && (await attempt(meApi.forget()))) startAfresh();
}

function startAfresh() {
  forgetEverything();
  go("/");
}
