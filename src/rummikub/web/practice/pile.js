/** A rack or a table as it is being entered, and what each tap makes of it. No DOM. */

import { oneColour, oneNumber, readSet } from "../board/sets.js";
import { byRuns, COLOURS, colourOf, JOKER, numberOf, parseTiles } from "../lib/tiles.js";
import { splitTaps, splitTyped } from "./splitting.js";

/** @import { Face } from "../lib/tiles.js" */

/**
 * @typedef {object} Pile
 * @property {Face[][]} sets those that are settled. A rack has at most one.
 * @property {Face[]} taps the latest, which later ones may still split another way
 * @property {{set: number, hole?: number}} [at] the settled set that the next tile is meant for
 * @property {string} [typed] the text that it comes from, until a tap changes it
 * @property {boolean} [unread] `sets` are not yet what `typed` reads as
 */

/** A tap can take tiles from the set before its own, but none further back. */
const SETS_IN_DOUBT = 2;

/** @type {(sets: Face[][]) => Pile} */
export const settled = (sets) => ({ sets: sets.filter((set) => set.length), taps: [] });

export const EMPTY = settled([]);

/** @type {(text: string, before?: Pile) => Pile} */
export const typedAs = (typed, before = EMPTY) =>
  typed.trim() ? { ...settled(setsOf(before)), typed, unread: true } : { ...EMPTY, typed };

/** @type {(table: string[]) => Face[][]} */
export const setsIn = (table) => table.map(parseTiles).flatMap(splitTyped);

/**
 * @param {Pile} pile
 * @param {boolean} [isOver] no tap will follow
 */
export function setsOf({ sets, taps }, isOver = false) {
  return [...sets, ...splitTaps(taps, isOver).map((piece) => piece.faces)];
}

/** @param {Face[][]} sets */
export const textOf = (sets) => sets.map((set) => set.join(" ")).join(" / ");

/**
 * The place of the set that the next tile is meant for. Past the last, it begins a new one.
 * @param {Pile} pile
 */
export function currentSet(pile) {
  const sets = setsOf(pile);
  const isUnderWay = pile.taps.length > 0 && !readSet(sets[sets.length - 1]);
  return pile.at?.set ?? sets.length - Number(isUnderWay);
}

/** @type {(rack: Pile, face: Face) => Pile} */
export const addToRack = (rack, face) => settled([[...rack.sets.flat(), face]]);

/**
 * A tile that does not belong with the current set begins another.
 * @param {Pile} table
 * @param {Face} face
 * @returns {Pile}
 */
export function addToTable({ sets, taps, at }, face) {
  const grown = at && withTile(sets[at.set], face, at.hole);
  if (at && grown) {
    const pile = settled(replaced(sets, at.set, grown));
    return readSet(grown) ? pile : { ...pile, at: { set: at.set } };
  }
  const pieces = splitTaps([...taps, face]);
  const sure = pieces.splice(0, pieces.length - SETS_IN_DOUBT);
  return {
    sets: [...sets, ...sure.map((piece) => piece.faces)],
    taps: pieces.flatMap((piece) => piece.taps),
  };
}

/**
 * The groups that the current set could become, while it is short of one.
 * @param {Pile} table
 */
export function groupsFor(table) {
  const begun = setsOf(table)[currentSet(table)];
  if (!begun || begun.includes(JOKER) || readSet(begun) || !oneNumber(begun)) return [];
  const all = COLOURS.map((colour) => `${colour}${numberOf(begun[0])}`);
  const threes = all.map((absent) => all.filter((face) => face !== absent)).reverse();
  return [...threes, all].filter((group) => begun.every((face) => group.includes(face)));
}

/** @type {(table: Pile, group: Face[]) => Pile} */
export const makeGroup = (table, group) =>
  settled(replaced(setsOf(table), currentSet(table), group));

/** @type {(table: Pile) => Pile} */
export const endSet = (table) => settled(setsOf(table, true));

/** @type {(table: Pile, set: number) => Pile} */
export const goToSet = (table, set) => ({ ...settled(setsOf(table)), at: { set } });

/**
 * The next tile is then meant for the hole.
 * @param {Pile} pile
 * @param {number} set
 * @param {number} hole
 * @returns {Pile}
 */
export function remove(pile, set, hole) {
  const sets = setsOf(pile);
  const left = sets[set].filter((_, place) => place !== hole);
  const after = settled(replaced(sets, set, left));
  if (left.length) return { ...after, at: { set, hole } };
  // A slip that began a set of its own may have cut the one before it short.
  return set && !readSet(sets[set - 1]) ? { ...after, at: { set: set - 1 } } : after;
}

/**
 * @param {Face[]} set
 * @param {Face} face
 * @param {number} [hole] where a tile was taken out
 * @returns {Face[] | undefined} nothing if it does not belong
 */
function withTile(set, face, hole) {
  const place = hole ?? set.length;
  const faces = [...set.slice(0, place), face, ...set.slice(place)];
  if (readSet(faces)) return readSet(faces)?.faces;
  const isWhole = Boolean(readSet(set));
  if (face === JOKER) return isWhole ? undefined : faces;
  if (set.includes(face) || (isWhole && hole !== undefined)) return undefined;
  if (oneNumber(faces)) return isWhole ? undefined : faces;
  if (!oneColour(faces)) return undefined;
  const run = reaching(set, face);
  if (readSet(run)) return readSet(run)?.faces;
  return isWhole ? undefined : faces.sort(byRuns);
}

/**
 * A run, or the start of one, with `face` as its new end.
 * @param {Face[]} set
 * @param {Face} face
 */
function reaching(set, face) {
  const anchor = set.findIndex((one) => one !== JOKER);
  const low = numberOf(set[anchor]) - anchor;
  /** @type {(from: number, to: number) => Face[]} */
  const span = (from, to) =>
    Array.from({ length: to - from + 1 }, (_, step) => `${colourOf(face)}${from + step}`);
  const number = numberOf(face);
  const isBelow = number < low;
  const added = isBelow ? span(number, low - 1) : span(low + set.length, number);
  if (!added.length) return [];
  return isBelow ? [...added, ...set] : [...set, ...added];
}

/** @type {(sets: Face[][], place: number, set: Face[]) => Face[][]} */
const replaced = (sets, place, set) => sets.map((old, one) => (one === place ? set : old));
