/** What someone sees who has a circle's link, and is not yet in it. */

import { button, field } from "../../lib/controls.js";
import { duration } from "../../lib/dates.js";
import { ask, toast } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/text.js";
import { offerName, ownNameInput } from "../../setup/names.js";
import { form, haveKeyButton } from "../forms.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Command } from "./model.js" */

/**
 * @typedef {object} Request
 * @property {string} name
 * @property {string} code
 * @property {boolean} is_declined
 * @property {string} organiser
 * @property {number | null} others_may_grant_in given if it is for the organiser's own place
 */

/**
 * @typedef {object} Invitation
 * @property {string} name
 * @property {boolean} is_member
 * @property {{id: number, name: string}[]} people
 * @property {string | null} lost_place their name, if their place has been given to another device
 * @property {Request | null} request
 */

/**
 * @param {Invitation} invitation
 * @param {string} key
 * @param {Command} command
 */
export function joining({ people, request, lost_place }, key, command) {
  const askFor = (/** @type {number | null} */ member) =>
    command({ type: "ask_place", key, member });
  if (lost_place) {
    const takeBack = button(t("circle.take_back"), () => command({ type: "take_back" }), "primary");
    return card(h("p", {}, t("circle.lost_place", { name: lost_place })), takeBack);
  }
  if (request) {
    const label = t(request.is_declined ? "notice.ok" : "request.cancel");
    return card(
      h("p", { role: "status" }, wordRequest(request)),
      button(label, () => askFor(null)),
    );
  }
  const name = ownNameInput();
  offerName(name, []);
  if (people.some((one) => one.name === name.value) && /\d$/.test(name.value)) {
    offerName(
      name,
      people.map((one) => one.name),
    );
  }

  /** @param {Record<string, any>} namesake */
  async function askIfSame(namesake) {
    const [title, text] = [t("my_key.are_you", namesake), t("circle.namesake", namesake)];
    if (await ask({ title, text, yes: t("circle.namesake.yes"), no: t("request.no") })) {
      return askFor(namesake.member);
    }
    toast(t("error.name_taken", namesake));
    name.focus();
  }

  const join = () => command({ type: "join", key, name: name.value }, { name_taken: askIfSame });
  const places = people.map((one) => button(one.name, () => askFor(one.id), "small"));
  return card(
    h("p", {}, t("circle.invited")),
    form(t("lobby.join"), join, field(t("setup.your_name"), name)),
    h("p", { class: "muted" }, t("circle.one_of_these")),
    h("div", { class: "row" }, places, haveKeyButton()),
  );
}

/** @param {Request} request */
function wordRequest({ name, code, is_declined, organiser, others_may_grant_in: wait }) {
  if (is_declined) return t("circle.declined", { name });
  const awaited =
    wait === null
      ? t("request.awaits", { names: organiser })
      : wait > 0
        ? t("circle.awaits_organiser", { name, time: duration(wait) })
        : t("circle.awaits_anyone");
  return `${t("circle.asked", { name, code })} ${awaited}`;
}

/** @param {...Child} content */
const card = (...content) => h("section", { class: "card stack joining" }, ...content);
