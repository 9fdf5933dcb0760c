/** The form for who is playing and what they have agreed on. */

import { button, iconButton } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/text.js";
import { MOST_ROUNDS, MOST_SEATS } from "../../options.js";
import { clockField, lengthField, matchFields } from "../../setup/choices.js";
import { RULEBOOK } from "../../setup/house-rules.js";
import { defaultName, distinctName, LONGEST_NAME, tidyName } from "../../setup/names.js";
import { ruleField } from "../../setup/rule-fields.js";

/** @import { Terms } from "./model.js" */

const FEWEST_PLAYERS = 2;
const SCORING_RULES = ["match_by", "joker_penalty", "unopened_penalty", "jokers"];

/** @returns {Terms} */
export function usualTerms() {
  const { turn_seconds, joker_penalty, match_by } = RULEBOOK;
  return {
    names: named(["", ""]),
    rounds: 1,
    rules: { turn_seconds, joker_penalty, match_by },
  };
}

/**
 * Everyone gets a name, and no two the same.
 * @param {string[]} typed
 */
function named(typed) {
  const names = typed.map(tidyName);
  for (const [seat, name] of names.entries()) {
    const earlier = names.slice(0, seat);
    const isFree = name && distinctName(name, earlier) === name;
    if (!isFree) names[seat] = distinctName(name || defaultName(earlier), names.toSpliced(seat, 1));
  }
  return names;
}

/**
 * @param {Terms} terms
 * @param {number} played games on the sheet already, which fix who plays and the fewest rounds
 * @param {string} label for the button
 * @param {{onChange: (terms: Terms) => void, agree: (terms: Terms) => Promise<void>}} listeners
 */
export function termsForm({ names, rounds, rules }, played, label, { onChange, agree }) {
  const terms = structuredClone({ names, rounds, rules });
  const problem = h("p", { class: "error", role: "alert" });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    agree({ ...terms, names: named(terms.names) }).catch((error) => fill(problem, error.message));
  };
  const changed = () => onChange(terms);
  return h(
    "form",
    { class: "stack", onsubmit, oninput: changed, onchange: changed },
    playerFields(terms.names, played > 0, changed),
    ruleFields(terms, played),
    problem,
    h("button", { class: "button primary large" }, label),
  );
}

/**
 * @param {string[]} names changed in place
 * @param {boolean} fixed
 * @param {() => void} onChange
 */
function playerFields(names, fixed, onChange) {
  const element = h("fieldset", { class: "field players" });
  /** @param {() => unknown} change */
  const andRedraw = (change) => () => {
    change();
    onChange();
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
  const add = andRedraw(() => names.push(defaultName(names)));
  const draw = () =>
    fill(
      element,
      h("legend", {}, t("sheet.players")),
      names.map(row),
      !fixed && names.length < MOST_SEATS && button(t("sheet.add_player"), add, "", "plus"),
    );
  draw();
  return element;
}

/**
 * @param {Terms} terms changed in place
 * @param {number} played
 */
function ruleFields(terms, played) {
  const { names, rules } = terms;
  const lengths = [null, ...Array.from({ length: MOST_ROUNDS }, (_, count) => count + 1)];
  const longEnough = lengths.filter((count) => (count ? count * names.length : 1) >= played);
  const setRules = (/** @type {Terms["rules"]} */ chosen) => Object.assign(rules, chosen);
  const length = lengthField(longEnough, terms, (chosen) => {
    terms.rounds = chosen.rounds;
    setRules(chosen.rules);
  });
  const clock = clockField(rules.turn_seconds, (turn_seconds) => setRules({ turn_seconds }));
  const houseRules = SCORING_RULES.map((name) => ruleField(name, rules, setRules));
  return matchFields(length, clock, houseRules);
}
