/** What the coach makes of one player's turns, and how that is put into words. */

import { backend } from "../../backend/backend.js";
import { language, rich, t } from "../../lib/text.js";
import { drawTiles } from "../../lib/tile-view.js";

/**
 * @typedef {object} Verdict
 * @property {number} turn its place among the game's turns
 * @property {number | null} chance
 * @property {number | null} chance_before
 * @property {number} weight
 * @property {"missed_win" | "miss" | "good_hold" | "fine_rebuild" | null} mark
 * @property {string | null} pattern
 * @property {string} tiles those that the other choice lays, and this one did not
 * @property {boolean} is_lesson
 * @property {{played: string, broken: number, chance: number} | null} other
 */

const KEY_MOMENTS = 3;

/**
 * Yields all that are known so far, each time that more are.
 * @param {Blob} record
 * @param {number} seat
 */
export async function* verdictsOn(record, seat) {
  /** @type {Verdict[]} */
  let verdicts = [];
  for (let isWhole = false; !isWhole; ) {
    const more = await backend.verdicts(record, seat, verdicts.length);
    verdicts = [...verdicts, ...more.verdicts];
    isWhole = verdicts.length >= more.count;
    yield { verdicts, share: isWhole ? 1 : verdicts.length / more.count };
  }
}

/**
 * Of those known so far. `key_moments` chooses in the same way from them all.
 * @param {Verdict[]} verdicts
 */
export function keyMoments(verdicts) {
  const kindOf = (/** @type {Verdict} */ one) => `${one.mark} ${one.pattern ?? one.turn}`;
  return verdicts
    .filter((verdict) => verdict.weight)
    .sort((one, other) => +!one.mark - +!other.mark || other.weight - one.weight)
    .filter((one, place, all) => all.findIndex((first) => kindOf(first) === kindOf(one)) === place)
    .slice(0, KEY_MOMENTS);
}

/** @type {(verdict: Verdict) => boolean} */
export const isMiss = ({ mark }) => mark === "missed_win" || mark === "miss";

/** @type {(chance: number) => string} */
export const percent = (chance) => chance.toLocaleString(language(), { style: "percent" });

/** @param {Verdict} verdict */
export const titleOf = ({ mark, pattern }) =>
  mark === "miss" ? t(`pattern.${pattern}`) : t(`review.mark.${mark ?? "swing"}`);

/**
 * One sentence on why the turn mattered.
 * @param {Verdict} verdict
 */
export function wordWhy(verdict) {
  const { mark, pattern, tiles } = verdict;
  const [before, after] = [verdict.chance_before, verdict.chance].map((one) => percent(one ?? 0));
  if (!mark) return [t("review.why.swing", { before, after })];
  return rich(`review.why.${isMiss(verdict) ? pattern : mark}`, { tiles: drawTiles(tiles) });
}

/** @param {Verdict} verdict */
export function wordFigures(verdict) {
  const { turn, chance, other } = verdict;
  const [own, count] = [percent(chance ?? 0), other?.broken ?? 0];
  const parts = [
    t("review.marks.turn", { number: turn + 1 }),
    other ? t("review.instead", { chance: own, other: percent(other.chance) }) : own,
    isMiss(verdict) && count > 1 && t("review.breaks", { count }),
  ];
  return parts.filter(Boolean).join(" · ");
}
