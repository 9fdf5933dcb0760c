/** The kind of play that a player misses most, and a way to practise it. */

import { href, reviewLink } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { PUZZLE_PATTERNS } from "../options.js";
import { commonestMiss, countStudied } from "./past-games.js";

export function weakSpot() {
  const misses = commonestMiss();
  const latest = misses.at(-1);
  if (!latest || misses.length < 2) return null;
  const { pattern, code, number, turn } = latest;
  // Judgement cannot be set as a puzzle, so it is practised on the player's own turn.
  const link = PUZZLE_PATTERNS.includes(pattern)
    ? href(`/puzzles/${pattern}`)
    : `${reviewLink(code, number)}#${turn + 1}/try`;
  const about = t("lessons.often", { times: misses.length, count: countStudied() });
  return suggestion(
    t("lessons.most", { pattern: t(`pattern.${pattern}`) }),
    about,
    "lessons.practise",
    link,
  );
}

/**
 * @param {string} title
 * @param {string} about
 * @param {string} labelKey
 * @param {string} link
 */
export function suggestion(title, about, labelKey, link) {
  const words = h("div", {}, h("b", {}, title), h("p", { class: "muted" }, about));
  return h(
    "div",
    { class: "suggestion" },
    words,
    h("a", { class: "button small", href: link }, t(labelKey)),
  );
}
