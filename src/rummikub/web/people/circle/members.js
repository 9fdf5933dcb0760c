/** Who is in a circle, what they have lately done, and its usual rules. */

import { attempt } from "../../backend/attempt.js";
import { circleApi } from "../../backend/people.js";
import { button, field, iconButton, toggle } from "../../lib/controls.js";
import { moment } from "../../lib/dates.js";
import { ask, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { showValues } from "../../lib/redraw.js";
import { showLink } from "../../lib/sharing.js";
import { t } from "../../lib/text.js";
import { setupFields, withChoice } from "../../setup/choices.js";
import { nameInput } from "../../setup/names.js";
import { describeSetup } from "../../setup/summary.js";
import { form, openRenaming } from "../forms.js";
import { memberName, peopleIn } from "./model.js";
import { openAdding, openMember } from "./names.js";

/** @import { Setup } from "../../setup/choices.js" */
/** @import { Circle, Command } from "./model.js" */

const ANNOUNCED = ["given", "taken_back", "invited"];
const NEWS_SECONDS = 14 * 24 * 3600;

/**
 * What everyone is told: who asks for a place, and who has been given one.
 * @param {Circle} circle
 * @param {Command} command
 */
export function announcements(circle, command) {
  const requests = circle.requests.map(({ id, member, code, may_grant, may_decline }) => {
    const answer = (/** @type {boolean} */ grant) =>
      command({ type: "answer", request: id, grant });
    const buttons = [
      may_decline && button(t("request.no"), () => answer(false), "small"),
      may_grant && button(t("request.yes"), () => answer(true), "small primary"),
    ];
    const text = t("circle.request", { name: memberName(circle, member), code });
    return h("div", { class: "note row" }, h("p", {}, text), buttons);
  });
  const given = circle.news.filter(
    ({ kind, at }) => ANNOUNCED.includes(kind) && Date.now() / 1000 - at < NEWS_SECONDS,
  );
  return [...requests, ...given.map((news) => newsLine(circle, news))];
}

/**
 * @param {Circle} circle
 * @param {Command} command
 */
export function members(circle, command) {
  const { id, you, organiser } = circle;
  const isOrganiser = you === organiser;

  async function leave() {
    const [title, text] = [
      t("circle.leave"),
      t(circle.is_last ? "circle.leave.last" : "circle.leave.text"),
    ];
    if (await ask({ title, text, yes: title })) command({ type: "remove", member: you });
  }

  async function invite() {
    const link = (await attempt(circleApi(id).link()))?.answer;
    if (!link) return;
    const replace = async () => {
      dialog.close();
      const [title, text] = [t("circle.replace_link"), t("circle.replace_link.text")];
      if ((await ask({ title, text, yes: title })) && (await command({ type: "replace_link" }))) {
        invite();
      }
    };
    const replacing = isOrganiser && button(t("circle.replace_link"), replace, "quiet danger");
    const text = h("p", {}, t("circle.link.text"));
    const dialog = openDialog(t("lobby.invite"), text, showLink(link), replacing);
  }

  const rename = () =>
    openRenaming(memberName(circle, you), (name) => command({ type: "rename", name }));
  /** @param {number} member */
  function row(member) {
    const name = memberName(circle, member);
    const change = () => openMember(circle, member, command);
    const controls =
      member === you
        ? [
            iconButton("edit", t("menu.rename"), rename),
            iconButton("close", t("circle.leave"), leave),
          ]
        : isOrganiser && iconButton("edit", t("circle.change", { name }), change);
    const role = member === organiser && h("span", { class: "muted" }, t("circle.organiser"));
    return h("li", {}, h("strong", {}, name), role, controls);
  }

  const rows = (/** @type {boolean} */ withDevice) =>
    h(
      "ul",
      { class: "rows" },
      peopleIn(circle)
        .filter((one) => circle.members[one].has_device === withDevice)
        .map(row),
    );
  const adding = isOrganiser && button(t("circle.add"), () => openAdding(command), "small", "plus");
  const others = rows(false);
  const news = circle.news.map((one) => newsLine(circle, one)).reverse();
  return [
    h("h2", {}, t("circle.members")),
    rows(true),
    button(t("lobby.invite"), invite, "", "link"),
    (adding || others.hasChildNodes()) &&
      h(
        "details",
        { "data-key": "names" },
        h("summary", {}, t("circle.other_names")),
        others,
        adding,
      ),
    h("details", { "data-key": "news" }, h("summary", {}, t("circle.news")), news),
  ];
}

/**
 * @param {Circle} circle
 * @param {Command} command
 */
export function usualRules(circle, command) {
  const change = () => {
    const [name, settings] = [nameInput(circle.name), structuredClone(circle.settings)];
    const save = async () =>
      (await command({ type: "configure", name: name.value, settings })) && dialog.close();
    /** @param {Partial<Setup>} part */
    const choose = (part) => {
      Object.assign(settings, withChoice(settings, part));
      showValues(choices, drawChoices());
    };
    const drawChoices = () => setupFields(() => settings, choose);
    const choices = drawChoices();
    const fields = [
      field(t("circle.name"), name),
      toggle(t("lobby.allow_hints"), settings.hints, (hints) => Object.assign(settings, { hints })),
      choices,
    ];
    const dialog = openDialog(t("circle.rules"), form(t("sheet.save"), save, fields));
  };
  const summary = h("p", { class: "muted" }, describeSetup(circle.settings));
  const changing = circle.you === circle.organiser && iconButton("edit", t("circle.rules"), change);
  return h("div", { class: "row usual" }, summary, changing);
}

/**
 * @param {Circle} circle
 * @param {Circle["news"][number]} news
 */
function newsLine(circle, { kind, member, by, at }) {
  const names = { name: memberName(circle, member), by: memberName(circle, by) };
  return h("p", { class: "muted" }, `${moment(at)} · `, t(`circle.news.${kind}`, names));
}
