/** The form for who is playing and what they have agreed on. */

import { button, field, iconButton, picker, segmented } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/text.js";
import { MOST_ROUNDS } from "./model.js";

/** @import { Terms } from "./model.js" */

const FEWEST_PLAYERS = 2;
const MOST_PLAYERS = 6;
const LONGEST_NAME = 24;
const TURN_SECONDS = [30, 45, 60, 90, 120, 180];

/** @param {number} seat */
const usualName = (seat) => t("sheet.player", { number: seat + 1 });

/** @returns {Terms} */
export function usualTerms() {
  return {
    names: [0, 1].map(usualName),
    rounds: 1,
    rules: { turn_seconds: 60, joker_penalty: 30, match_by: "wins" },
  };
}

/**
 * @param {Terms} terms
 * @param {number} played games on the sheet already, which fix who plays and the fewest rounds
 * @param {string} label for the button
 * @param {(terms: Terms) => Promise<void>} agree
 */
export function termsForm({ names, rounds, rules }, played, label, agree) {
  const terms = structuredClone({ names, rounds, rules });
  const problem = h("p", { class: "error", role: "alert" });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const named = terms.names.map((name, seat) => name.trim() || usualName(seat));
    agree({ ...terms, names: named }).catch((error) => fill(problem, error.message));
  };
  return h(
    "form",
    { class: "stack", onsubmit },
    playerFields(terms.names, played > 0),
    h("div", { class: "pair" }, lengthField(terms, played), clockField(terms.rules)),
    houseRules(terms.rules),
    problem,
    h("button", { class: "button primary large" }, label),
  );
}

/**
 * @param {string[]} names changed in place
 * @param {boolean} fixed
 */
function playerFields(names, fixed) {
  const element = h("fieldset", { class: "field players" });
  /** @param {() => unknown} change */
  const andRedraw = (change) => () => {
    change();
    draw();
    [...element.querySelectorAll("input")].at(-1)?.focus();
  };
  /** @type {(name: string, seat: number) => HTMLElement} */
  const row = (name, seat) => {
    const input = h("input", {
      value: name,
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      "aria-label": t("sheet.name", { number: seat + 1 }),
      onfocus: ({ target }) => target.select(),
      oninput: ({ target }) => names.splice(seat, 1, target.value),
    });
    const remove = andRedraw(() => names.splice(seat, 1));
    const mayLeave = !fixed && names.length > FEWEST_PLAYERS;
    const label = t("sheet.remove_player", { number: seat + 1 });
    return h("div", {}, input, mayLeave && iconButton("close", label, remove));
  };
  const add = andRedraw(() => names.push(usualName(names.length)));
  const draw = () =>
    fill(
      element,
      h("legend", {}, t("sheet.players")),
      names.map(row),
      !fixed && names.length < MOST_PLAYERS && button(t("sheet.add_player"), add, "", "plus"),
    );
  draw();
  return element;
}

/**
 * @param {Terms} terms changed in place
 * @param {number} played
 */
function lengthField(terms, played) {
  const lengths = [null, ...Array.from({ length: MOST_ROUNDS }, (_, count) => count + 1)];
  const select = picker(
    lengths.filter((count) => (count ? count * terms.names.length : 1) >= played),
    (count) => (count ? t("sheet.rounds", { count }) : t("sheet.one_game")),
    terms.rounds,
    (rounds) => Object.assign(terms, { rounds }),
  );
  return field(t("sheet.length"), select);
}

/** @param {Terms["rules"]} rules changed in place */
function clockField(rules) {
  const select = picker(
    [null, ...TURN_SECONDS],
    (count) => (count ? t("sheet.seconds", { count }) : t("sheet.no_timer")),
    rules.turn_seconds,
    (turn_seconds) => Object.assign(rules, { turn_seconds }),
  );
  return field(t("sheet.turn_time"), select);
}

/** @param {Terms["rules"]} rules changed in place */
function houseRules(rules) {
  const penalty = h("input", {
    type: "number",
    min: 0,
    max: 100,
    required: true,
    value: rules.joker_penalty,
    oninput: ({ target }) => Object.assign(rules, { joker_penalty: target.valueAsNumber }),
  });
  /** @type {[string, string][]} */
  const ways = ["wins", "points"].map((way) => [way, t(`sheet.match_by.${way}`)]);
  const matchBy = segmented(t("sheet.match_by"), ways, rules.match_by, (match_by) =>
    Object.assign(rules, { match_by }),
  );
  const fields = h("div", { class: "stack" }, matchBy, field(t("sheet.joker_penalty"), penalty));
  return h("details", {}, h("summary", {}, t("sheet.house_rules")), fields);
}
