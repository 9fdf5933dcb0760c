/** Where the sets begin and end in tiles that come one after another. */

import { belongTogether, oneColour, oneNumber, readSet, SMALLEST_SET } from "#model/sets.js";
import { colourOf, HIGHEST, JOKER, numberOf } from "#model/tiles.js";

/**
 * The `taps` that stand for one set, whole or not, and its `faces`.
 * @typedef {{taps: Face[], faces: Face[], cost: number}} Piece
 */

/**
 * The split that costs least is taken. A tile that follows a run given by its ends begins the next
 * set, and lengthens the run only if it would otherwise be left over.
 */
const COST = { spelt: 2, byEnds: 3, underWay: 4, lengthened: 8, leftOver: 10 };

/** A run's far end is its second tap, or its third if a joker or a neighbour came between. */
const LATEST_FAR_END = 2;

/**
 * Of splits that cost the same, the one whose earlier sets are longest.
 * @param {Face[]} taps
 * @param {HouseRules} rules
 * @param {boolean} [isOver] no tap will follow, so the last set is not still under way
 */
export function splitTaps(taps, rules, isOver = false) {
  /** @type {(start: number, end: number) => Piece | undefined} */
  function pieceAt(start, end) {
    const some = taps.slice(start, end);
    const set = setFrom(some, rules);
    if (set) return set.faces.length > some.length ? filledIn(set, taps, start, rules) : set;
    if (some.length > 2 || !belongTogether(some, rules)) return undefined;
    const cost = end === taps.length && !isOver ? COST.underWay : COST.leftOver + some.length;
    return { taps: some, faces: some, cost };
  }
  /** @type {{pieces: Piece[], cost: number}[]} for the taps from each place on */
  const best = [];
  best[taps.length] = { pieces: [], cost: 0 };
  for (let start = taps.length - 1; start >= 0; start--) {
    for (let end = Math.min(taps.length, start + HIGHEST); end > start; end--) {
      const piece = best[end] && pieceAt(start, end);
      if (!piece) continue;
      const cost = piece.cost + best[end].cost;
      if (cost < (best[start]?.cost ?? Infinity)) {
        best[start] = { pieces: [piece, ...best[end].pieces], cost };
      }
    }
  }
  return best[0]?.pieces ?? [];
}

/**
 * A run given by its ends, whose first tap may instead go on the set that was spelt out before it.
 * Tiles are then made up only if the taps can be taken in no other way.
 * @param {Piece} run
 * @param {Face[]} taps
 * @param {number} start
 * @param {HouseRules} rules
 */
function filledIn(run, taps, start, rules) {
  const goesOn = (/** @type {number} */ count) =>
    start >= count && isSpelt(taps.slice(start - count, start + 1), rules);
  if (!goesOn(SMALLEST_SET)) return run;
  if (isSpelt(taps.slice(start + 1, start + 1 + SMALLEST_SET), rules)) return undefined;
  const before = taps.slice(start - SMALLEST_SET, start);
  const [hasJoker, isGroup] = [before.includes(JOKER), oneNumber([...before, taps[start]])];
  if (isGroup && !hasJoker) return undefined;
  // A run of three with a joker has no shorter way in, so it is no sign that all will be spelt out.
  const isShortRun = hasJoker && !isGroup && !goesOn(SMALLEST_SET + 1);
  // Any other far end is likelier to begin a group, so the next tap decides.
  return isShortRun && run.faces[0] === taps[start] ? run : { ...run, cost: COST.lengthened };
}

/** @type {(taps: Face[], rules: HouseRules) => boolean} whether they are a set, tile by tile */
const isSpelt = (taps, rules) => setFrom(taps, rules)?.faces.length === taps.length;

/**
 * @param {Face[]} taps
 * @param {HouseRules} rules
 * @returns {Piece | undefined}
 */
function setFrom(taps, rules) {
  const isInOrder = oneNumber(taps) || readSet(taps, rules)?.faces.join() === taps.join();
  const { faces, farEnd } = isInOrder ? { faces: taps, farEnd: 0 } : runFrom(taps);
  const set = readSet(faces, rules);
  const isLengthened = taps.slice(farEnd + 1).some((face) => face !== JOKER);
  const cost = farEnd ? COST[isLengthened ? "lengthened" : "byEnds"] : COST.spelt;
  return set && { taps, faces: set.faces, cost };
}

/**
 * Taps that go up or down one colour, with one leap filled in.
 * @param {Face[]} taps with at least two numbers among them
 */
function runFrom(taps) {
  const none = { faces: [], farEnd: 0 };
  if (!oneColour(taps)) return none;
  const [first, second] = taps.filter((face) => face !== JOKER);
  const step = numberOf(second) < numberOf(first) ? -1 : 1;
  const start = numberOf(first) - step * taps.indexOf(first);
  /** @type {Face[]} */
  const faces = [];
  const next = () => start + step * faces.length;
  let farEnd = 0;
  for (const [place, face] of taps.entries()) {
    const leap = face === JOKER ? 0 : (numberOf(face) - next()) * step;
    if (leap < 0 || (leap && (farEnd || place > LATEST_FAR_END))) return none;
    if (leap) farEnd = place;
    for (let left = leap; left; left--) faces.push(`${colourOf(first)}${next()}`);
    faces.push(face);
  }
  return { faces: step > 0 ? faces : faces.reverse(), farEnd };
}
