/**
 * Enough of the rules to order and label a set while a finger moves. The definition is
 * `core/sets.py`, to which a test holds this. Whether a turn is legal is the back end's to say.
 */

import { COLOURS, colourOf, HIGHEST, JOKER, numberOf } from "./tiles.js";

/**
 * One way to take tiles as a set: their faces as shown, and the number each stands for.
 * @typedef {{kind: "run" | "group", faces: Face[], numbers: number[], value: number}} SetReading
 */

export const SMALLEST_SET = 3;

/** @type {Record<string, number>} how far a run may go on round, by the rule `runs` */
const TILES_PAST_13 = { one_high: 1, circular: HIGHEST - 1 };

/** @param {Face[]} faces */
const numbered = (faces) => faces.filter((face) => face !== JOKER);

/** @param {Face[]} faces */
export const oneColour = (faces) => new Set(numbered(faces).map(colourOf)).size <= 1;

/** @param {Face[]} faces */
export const oneNumber = (faces) => new Set(numbered(faces).map(numberOf)).size <= 1;

/** @param {Face[]} faces */
const repeats = (faces) => new Set(numbered(faces)).size < numbered(faces).length;

/**
 * Every way to take the tiles as a set.
 * @param {Face[]} faces
 * @param {HouseRules} rules
 * @returns {SetReading[]}
 */
export function readings(faces, rules) {
  return hasTooManyJokers(faces, rules) ? [] : readingsWithAnyJokers(faces, rules);
}

/** @type {(faces: Face[], rules: HouseRules) => boolean} */
const hasTooManyJokers = (faces, rules) =>
  faces.length - numbered(faces).length > (rules.jokers_per_set ?? Infinity);

/**
 * @param {Face[]} faces
 * @param {HouseRules} rules
 * @returns {SetReading[]}
 */
function readingsWithAnyJokers(faces, rules) {
  if (faces.length < SMALLEST_SET || faces.length > HIGHEST || repeats(faces)) return [];
  const found = [];
  const [first = `k${HIGHEST}`] = numbered(faces);
  if (faces.length <= COLOURS.length && oneNumber(faces)) {
    const numbers = faces.map(() => numberOf(first));
    found.push(reading("group", faces, numbers));
  }
  const end = HIGHEST + (TILES_PAST_13[rules.runs] ?? 0);
  for (let start = 1; start <= HIGHEST && start + faces.length - 1 <= end; start++) {
    const numbers = faces.map((_, place) => ((start + place - 1) % HIGHEST) + 1);
    const run = numbers.map((number) => `${colourOf(first)}${number}`);
    if (numbered(faces).every((face) => run.includes(face))) {
      const shown = run.map((face) => (faces.includes(face) ? face : JOKER));
      found.push(reading("run", shown, numbers));
    }
  }
  return found;
}

/**
 * The highest reading that fits the order given, else the highest of all.
 * @param {Face[]} faces
 * @param {HouseRules} rules
 * @returns {SetReading | undefined}
 */
export function readSet(faces, rules) {
  const all = readings(faces, rules).sort((a, b) => b.value - a.value);
  return all.find((one) => one.faces.join() === faces.join()) ?? all[0];
}

/**
 * Why the tiles are not a set, by the referee's names; null if they are one.
 * @param {Face[]} faces
 * @param {HouseRules} rules
 */
export function flawOf(faces, rules) {
  if (readingsWithAnyJokers(faces, rules).length)
    return hasTooManyJokers(faces, rules) ? "too_many_jokers" : null;
  if (!oneNumber(faces) && !oneColour(faces)) return "mixed";
  if (repeats(faces)) return oneNumber(faces) ? "repeated_colour" : "repeated_number";
  if (faces.length < SMALLEST_SET) return "too_short";
  return faces.length > (oneColour(faces) ? HIGHEST : COLOURS.length) ? "too_long" : "gap";
}

/**
 * The sets that a row makes when it is cut and not reordered, if it makes any. Each cut is as early
 * as it can be, working back from the end.
 * @template T
 * @param {T[]} row
 * @param {(part: T[]) => Face[]} facesOf
 * @param {HouseRules} rules
 */
export function cutIntoSets(row, facesOf, rules) {
  /** @type {(T[][] | undefined)[]} */
  const upTo = [[]];
  for (let end = 1; end <= row.length; end++) {
    for (let start = Math.max(0, end - HIGHEST); start < end && !upTo[end]; start++) {
      const [before, last] = [upTo[start], row.slice(start, end)];
      if (before && readSet(facesOf(last), rules)) upTo[end] = [...before, last];
    }
  }
  return upTo[row.length];
}

/**
 * Whether the tiles are a set, or one tile short of one.
 * @param {Face[]} faces
 * @param {HouseRules} rules
 */
export function belongTogether(faces, rules) {
  if (faces.length === 1 || readSet(faces, rules)) return true;
  return (
    !hasTooManyJokers(faces, rules) && readingsWithAnyJokers([...faces, JOKER], rules).length > 0
  );
}

/**
 * Whether two numbered tiles could lie side by side in a set.
 * @type {(a: Face, b: Face, rules: HouseRules) => boolean}
 */
export const areNeighbours = (a, b, rules) =>
  ![a, b].includes(JOKER) &&
  readingsWithAnyJokers([a, b, JOKER], rules).some(({ faces }) => faces[1] !== JOKER);

/**
 * Whether a set of a player's own tiles counts toward their opening.
 * @param {Face[]} faces
 * @param {HouseRules} rules
 */
export const mayOpen = (faces, rules) =>
  rules.opening_jokers !== "barred" || !faces.includes(JOKER);

/**
 * The tiles that the joker at `place` could be: one in a run, each missing colour in a group.
 * @param {SetReading} set
 * @param {number} place
 * @returns {Face[]}
 */
export function standsFor(set, place) {
  const present = numbered(set.faces).map(colourOf);
  const missing = COLOURS.filter((colour) => !present.includes(colour));
  const colours = set.kind === "run" && present.length ? [present[0]] : missing;
  return colours.map((colour) => `${colour}${set.numbers[place]}`);
}

/**
 * @param {SetReading["kind"]} kind
 * @param {Face[]} faces
 * @param {number[]} numbers
 */
function reading(kind, faces, numbers) {
  return { kind, faces, numbers, value: numbers.reduce((sum, number) => sum + number) };
}
