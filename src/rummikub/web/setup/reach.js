/** The choice of who can come, which only the server's own computer is shown. */

import { button, segmented } from "../lib/controls.js";
import { ask, openDialog, toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/redraw.js";
import { rich, t } from "../lib/text.js";
import { chooseReach, fetchAccess, latestAccess } from "./access.js";

/** @import { Access, Reach } from "./access.js" */

/** @type {Reach[]} */
const REACHES = ["computer", "wifi", "anyone"];

export function reachChoice() {
  /** @type {[Reach, string][]} */
  const choices = REACHES.map((reach) => [reach, t(`access.reach.${reach}`)]);
  const control = segmented(t("access.title"), choices, "computer", choose);
  const news = h("div", { class: "stack reach", role: "status" });
  const element = h("div", { class: "stack reach", hidden: true }, control, news);
  /** @type {Reach[]} picked here and not yet settled, oldest first */
  const picks = [];

  /**
   * One at a time, so that the last pick is the one that holds.
   * @param {Reach} reach
   */
  async function choose(reach) {
    picks.push(reach);
    if (picks.length > 1) return;
    while (picks.length > 0) {
      picks.splice(0, picks.length - 1);
      await change(picks[0]).catch((error) => toast(error.message));
      picks.shift();
    }
    update(latestAccess());
  }

  /** @param {Access | null} access */
  function update(access) {
    element.hidden = !access;
    if (!access) return;
    const shown = picks.at(-1) ?? access.reach;
    control.querySelectorAll("input")[REACHES.indexOf(shown)].checked = true;
    const again = () => choose(access.reach);
    redraw(news, [access.reach, access.state, access.cause], () => newsOf(access, again));
  }

  return { element, update };
}

/**
 * @param {Access} access
 * @param {() => unknown} again
 */
function newsOf({ reach, state, cause }, again) {
  if (state === "open") {
    return reach !== "computer" && h("p", { class: "muted" }, t(`access.tip.${reach}`));
  }
  return [
    h("p", { class: "note" }, t(`access.state.${state}`)),
    cause && h("samp", { lang: "en", translate: "no" }, cause),
    state !== "starting" && button(t("access.new_link"), again),
  ];
}

/** @param {Reach} reach */
async function change(reach) {
  const now = await fetchAccess();
  if (now && (await mayChange(reach, now))) await chooseReach(reach);
}

/**
 * Asks first, if the change brings in a third party or cuts guests off.
 * @param {Reach} reach
 * @param {Access} now
 */
async function mayChange(reach, now) {
  if (reach === "anyone") {
    if (!now.to_install) return now.reach === "anyone" || question("access.open");
    explainInstalling(now.to_install);
    return false;
  }
  const cutOff = now.guests.anyone + (reach === "computer" ? now.guests.wifi : 0);
  return cutOff === 0 || question("access.close");
}

/** @param {string} key */
function question(key) {
  return ask({ title: t(`${key}.title`), text: t(`${key}.text`), yes: t(`${key}.yes`) });
}

/** @param {NonNullable<Access["to_install"]>} how */
function explainInstalling({ command, url }) {
  const link = { class: "button", href: url, target: "_blank", rel: "noreferrer" };
  openDialog(
    t("access.install.title"),
    h("p", {}, t("access.install.text")),
    command && h("p", {}, rich("access.install.command", { command: h("code", {}, command) })),
    h("a", link, t("access.install.link")),
  );
}
