/** The sets that a rack holds by itself. It only arranges the rack, and never looks at the table. */

import { take } from "#model/pieces.js";
import { mayOpen, readSet } from "#model/sets.js";
import { byGroups, COLOURS, HIGHEST, JOKER } from "#model/tiles.js";

/** @import { Tile } from "#model/pieces.js" */
/** @import { SetReading } from "#model/sets.js" */
/** @typedef {{sets: SetReading[], score: number}} Packing */

/** Any longer run can be cut into these, and is joined again afterwards. */
const RUN_LENGTHS = [3, 4, 5];

/** After trying this many racks, the search takes the first set that fits. Only a huge rack gets there. */
const MOST_RACKS_TRIED = 5000;

/** More than any rack's points, so that tiles count first. */
const TILE_WORTH = 10_000;

/** @type {{question: string, sets: SetReading[]} | undefined} The sort and the prompt ask alike. */
let latest;

/**
 * Those with the most points until the player has opened, and then those with the most tiles.
 * @param {Tile[]} tiles
 * @param {HouseRules} rules
 * @param {boolean} opened
 * @returns {{sets: Tile[][], points: number}}
 */
export function wholeSets(tiles, rules, opened) {
  const faces = tiles.map(({ face }) => face).sort(byGroups);
  const question = JSON.stringify([faces, rules, opened]);
  if (latest?.question !== question) latest = { question, sets: bestSets(faces, rules, opened) };
  const [{ sets }, heap] = [latest, [...tiles]];
  return {
    sets: joined(sets, rules).map((set) => set.flatMap((face) => take(heap, face) ?? [])),
    points: sets.reduce((sum, set) => sum + set.value, 0),
  };
}

/** @type {(faces: Face[], rules: HouseRules, opened: boolean) => SetReading[]} */
function bestSets(faces, rules, opened) {
  const usable = possibleSets(faces, rules).filter((set) => opened || mayOpen(set.faces, rules));
  const worth = (/** @type {SetReading} */ set) =>
    opened ? TILE_WORTH * set.faces.length + set.value : TILE_WORTH * set.value + set.faces.length;
  return bestPacking(faces, usable, worth).sets;
}

/**
 * @param {Face[]} rack in order of number, so that few different racks are left to try
 * @param {SetReading[]} sets
 * @param {(set: SetReading) => number} worth
 */
function bestPacking(rack, sets, worth) {
  /** @type {Map<string, Packing>} */
  const tried = new Map();

  /** @type {(faces: Face[]) => Packing} */
  function best(faces) {
    if (!faces.length) return { sets: [], score: 0 };
    const known = tried.get(faces.join());
    if (known) return known;
    /** @type {Packing | undefined} */
    let found;
    for (const set of sets.filter((one) => one.faces.includes(faces[0]))) {
      const left = without(faces, set.faces);
      if (!left || (found && tried.size > MOST_RACKS_TRIED)) continue;
      const rest = best(left);
      const score = worth(set) + rest.score;
      if (!found || score > found.score) found = { sets: [set, ...rest.sets], score };
    }
    const skipping = found && tried.size > MOST_RACKS_TRIED ? found : best(faces.slice(1));
    const result = found && found.score >= skipping.score ? found : skipping;
    tried.set(faces.join(), result);
    return result;
  }
  return best(rack);
}

/** @type {(rack: Face[], rules: HouseRules) => SetReading[]} every group and short run that it can make */
function possibleSets(rack, rules) {
  const numbers = Array.from({ length: HIGHEST }, (_, place) => place + 1);
  const groups = numbers.flatMap((number) => {
    const all = COLOURS.map((colour) => `${colour}${number}`);
    return [all, ...all.map((_, place) => all.toSpliced(place, 1))];
  });
  const runs = COLOURS.flatMap((colour) =>
    numbers.flatMap((start) =>
      RUN_LENGTHS.map((length) =>
        Array.from({ length }, (_, place) => `${colour}${((start + place - 1) % HIGHEST) + 1}`),
      ),
    ),
  );
  return [...runs, ...groups]
    .flatMap((faces) => withJokers(faces, rack))
    .flatMap((faces) => readSet(faces, rules) ?? []);
}

/** @type {(faces: Face[], rack: Face[]) => Face[][]} each way to lay them, with jokers or without */
function withJokers([first, ...rest], rack) {
  if (!first) return [[]];
  return [first, JOKER].flatMap((face) => {
    const left = without(rack, [face]);
    return left ? withJokers(rest, left).map((others) => [face, ...others]) : [];
  });
}

/** @type {(rack: Face[], faces: Face[]) => Face[] | undefined} if it has them all */
function without(rack, faces) {
  if (!faces.every((face) => rack.includes(face))) return undefined;
  const left = [...rack];
  return faces.every((face) => left.includes(face) && left.splice(left.indexOf(face), 1))
    ? left
    : undefined;
}

/** @type {(sets: SetReading[], rules: HouseRules) => Face[][]} with runs that meet made one */
function joined(sets, rules) {
  /** @type {Face[][]} */
  const rows = [];
  for (const { faces } of sets) {
    const meets = (/** @type {Face[]} */ row) =>
      readSet([...row, ...faces], rules)?.faces.join() === [...row, ...faces].join();
    const row = rows.find(meets);
    if (row) row.push(...faces);
    else rows.push([...faces]);
  }
  return rows;
}
