/** A rack or a table as it is being entered, and what each tap makes of it. */

import { cutIntoSets, oneColour, oneNumber, readSet } from "#model/sets.js";
import { byRuns, COLOURS, colourOf, JOKER, numberOf, parseTiles } from "#model/tiles.js";
import { splitTaps } from "./splitting.js";

/**
 * @typedef {object} Tray
 * @property {Face[][]} sets those that are settled. A rack has at most one.
 * @property {Face[]} taps the latest, which later ones may still split another way
 * @property {{set: number, hole?: number}} [at] the settled set that the next tile is meant for
 * @property {string} [typed] the text that it comes from, until a tap changes it
 * @property {boolean} [unread] `sets` are not yet what `typed` reads as
 */

/** A tap can give tiles to the two sets before its own, or take them, but none further back. */
const SETS_IN_DOUBT = 3;

/** @type {(sets: Face[][]) => Tray} */
export const settled = (sets) => ({ sets: sets.filter((set) => set.length), taps: [] });

export const EMPTY = settled([]);

/** @type {(text: string, rules: HouseRules, before?: Tray) => Tray} */
export const typedAs = (typed, rules, before = EMPTY) =>
  typed.trim() ? { ...settled(setsOf(before, rules)), typed, unread: true } : { ...EMPTY, typed };

/**
 * A row that is several sets is cut into them. Any other stays as it is.
 * @type {(table: string[], rules: HouseRules) => Face[][]}
 */
export const setsIn = (table, rules) =>
  table
    .map(parseTiles)
    .flatMap((row) => cutIntoSets(row, (faces) => faces, rules) ?? [row])
    .map((set) => readSet(set, rules)?.faces ?? set);

/**
 * @param {Tray} tray
 * @param {HouseRules} rules
 * @param {boolean} [isOver] no tap will follow
 */
export function setsOf({ sets, taps }, rules, isOver = false) {
  return [...sets, ...splitTaps(taps, rules, isOver).map((piece) => piece.faces)];
}

/** @param {Face[][]} sets */
export const textOf = (sets) => sets.map((set) => set.join(" ")).join(" / ");

/**
 * The place of the set that the next tile is meant for. Past the last, it begins a new one.
 * @param {Tray} tray
 * @param {HouseRules} rules
 */
export function currentSet(tray, rules) {
  const sets = setsOf(tray, rules);
  const isUnderWay = tray.taps.length > 0 && !readSet(sets[sets.length - 1], rules);
  return tray.at?.set ?? sets.length - Number(isUnderWay);
}

/** @type {(rack: Tray, face: Face) => Tray} */
export const addToRack = (rack, face) => settled([[...rack.sets.flat(), face]]);

/**
 * A tile that does not belong with the current set begins another.
 * @param {Tray} table
 * @param {Face} face
 * @param {HouseRules} rules
 * @returns {Tray}
 */
export function addToTable({ sets, taps, at }, face, rules) {
  const grown = at && withTile(sets[at.set], face, at.hole, rules);
  if (at && grown) {
    const tray = settled(replaced(sets, at.set, grown));
    return readSet(grown, rules) ? tray : { ...tray, at: { set: at.set } };
  }
  const pieces = splitTaps([...taps, face], rules);
  const sure = pieces.splice(0, pieces.length - SETS_IN_DOUBT);
  return {
    sets: [...sets, ...sure.map((piece) => piece.faces)],
    taps: pieces.flatMap((piece) => piece.taps),
  };
}

/**
 * For real tiles, whose rows need not be sets: nothing is filled in, ordered or cut.
 * @type {(table: Tray, face: Face) => Tray}
 */
export function addAsTapped({ sets, at }, face) {
  const set = at?.set ?? sets.length;
  const [row = [], place = row.length] = [sets[set], at?.hole];
  const grown = sets.toSpliced(set, 1, row.toSpliced(place, 0, face));
  return { ...settled(grown), at: { set, hole: place + 1 } };
}

/**
 * The groups that the current set could become, while it is short of one.
 * @param {Tray} table
 * @param {HouseRules} rules
 */
export function groupsFor(table, rules) {
  const begun = setsOf(table, rules)[currentSet(table, rules)];
  if (!begun || begun.includes(JOKER) || readSet(begun, rules) || !oneNumber(begun)) return [];
  const all = COLOURS.map((colour) => `${colour}${numberOf(begun[0])}`);
  const threes = all.map((absent) => all.filter((face) => face !== absent)).reverse();
  return [...threes, all].filter((group) => begun.every((face) => group.includes(face)));
}

/**
 * The run that the current set could become, if it is that run's two ends.
 * @type {(table: Tray, rules: HouseRules) => Face[][]}
 */
export function runsFor(table, rules) {
  const begun = setsOf(table, rules)[currentSet(table, rules)] ?? [];
  const pieces = begun.length === 2 ? splitTaps(begun, rules) : [];
  return pieces.map(({ faces }) => faces).filter((faces) => readSet(faces, rules));
}

/** @type {(table: Tray, set: Face[], rules: HouseRules) => Tray} the current set, as one on offer */
export const finishAs = (table, set, rules) =>
  settled(replaced(setsOf(table, rules), currentSet(table, rules), set));

/** @type {(table: Tray, rules: HouseRules) => Tray} */
export const endSet = (table, rules) => settled(setsOf(table, rules, true));

/** @type {(table: Tray, set: number, rules: HouseRules) => Tray} */
export const goToSet = (table, set, rules) => ({ ...settled(setsOf(table, rules)), at: { set } });

/**
 * The next tile is then meant for the hole.
 * @param {Tray} tray
 * @param {number} set
 * @param {number} hole
 * @param {HouseRules} rules
 * @returns {Tray}
 */
export function remove(tray, set, hole, rules) {
  const sets = setsOf(tray, rules);
  const left = sets[set].filter((_, place) => place !== hole);
  const after = settled(replaced(sets, set, left));
  if (left.length) return { ...after, at: { set, hole } };
  // A slip that began a set of its own may have cut the one before it short.
  return set && !readSet(sets[set - 1], rules) ? { ...after, at: { set: set - 1 } } : after;
}

/**
 * @param {Face[]} set
 * @param {Face} face
 * @param {number | undefined} hole where a tile was taken out
 * @param {HouseRules} rules
 * @returns {Face[] | undefined} nothing if it does not belong
 */
function withTile(set, face, hole, rules) {
  const place = hole ?? set.length;
  const faces = [...set.slice(0, place), face, ...set.slice(place)];
  if (readSet(faces, rules)) return readSet(faces, rules)?.faces;
  const isWhole = Boolean(readSet(set, rules));
  if (face === JOKER) return isWhole ? undefined : faces;
  if (set.includes(face) || (isWhole && hole !== undefined)) return undefined;
  if (oneNumber(faces)) return isWhole ? undefined : faces;
  if (!oneColour(faces)) return undefined;
  const run = reaching(set, face);
  if (readSet(run, rules)) return readSet(run, rules)?.faces;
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
