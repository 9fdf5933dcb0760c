/** A private table, made while others play, and what is left of it once they have moved. */

import { facesOf, newTile, notation, rebuild, sameTable, take, tilesOn } from "#model/pieces.js";
import { readSet } from "#model/sets.js";
import { parseTiles } from "#model/tiles.js";

/** @import { Tile, TileSet } from "#model/pieces.js" */

/**
 * @typedef {object} Plan
 * @property {string[]} base the real table that it was made on
 * @property {string} rack the player's, when it was made
 * @property {string[]} table
 * @property {string[][]} [earlier] the steps that led to it, for Undo
 * @property {number} [turn] the game's, when it was made or last carried over
 * @property {string} [lost] once a part has stopped holding, the rack's tiles that were in it
 */

/**
 * Sets that the plan takes apart, and those that it makes of them. It holds or fails as a whole.
 * @typedef {{sources: TileSet[], results: TileSet[]}} Part
 */

/**
 * @param {Plan} plan
 * @param {string[]} base the real table now
 * @param {string} rack
 * @param {HouseRules} rules
 * @returns {Plan | undefined} nothing if the player has laid tiles since
 */
export function carryOver(plan, base, rack, rules) {
  if (rack === plan.rack && sameTable(base, plan.base)) return plan;
  const inRack = parseTiles(rack).map(newTile);
  if (!parseTiles(plan.rack).every((face) => take(inRack, face))) return undefined;
  const own = parseTiles(plan.rack).map(newTile);
  const before = rebuild([], plan.base);
  const [planned, now] = [rebuild(before, plan.table, own), rebuild(before, base)];

  let table = now;
  /** @type {Tile[] | undefined} */
  let lost;
  for (const part of partsOf(before, planned)) {
    const laid = tilesOn(part.results).filter((tile) => own.includes(tile));
    const untouched = table.filter((set) => now.includes(set));
    const { sources, results } = redo(part, laid, untouched, rules);
    table = [...table.filter((set) => !sources.includes(set)), ...results];
    const left = laid.filter((tile) => !tilesOn(results).includes(tile));
    if (left.length || !results.length) lost = [...(lost ?? []), ...left];
  }
  const allLost = lost && [...parseTiles(plan.lost ?? ""), ...facesOf(lost)].join(" ");
  const earlier = plan.earlier?.map(
    (step) =>
      carryOver({ base: plan.base, rack: plan.rack, table: step }, base, rack, rules)?.table ??
      base,
  );
  return { base, rack, table: notation(table), earlier, lost: allLost ?? plan.lost };
}

/** @type {(before: TileSet[], planned: TileSet[]) => Part[]} */
function partsOf(before, planned) {
  const isKept = (/** @type {TileSet} */ set) =>
    before.some((old) => `${notation([old])}` === `${notation([set])}` && overlap(old, set));
  /** @type {Part[]} */
  let parts = [];
  for (const set of planned.filter((one) => !isKept(one))) {
    const sources = before.filter((old) => overlap(old, set));
    const linked = parts.filter((part) => part.sources.some((old) => sources.includes(old)));
    const merged = {
      sources: [...new Set([...linked.flatMap((part) => part.sources), ...sources])],
      results: [...linked.flatMap((part) => part.results), set],
    };
    parts = [...parts.filter((part) => !linked.includes(part)), merged];
  }
  return parts;
}

/**
 * The same part, or as much of it as still can be, on the sets that are there now.
 * @type {(part: Part, laid: Tile[], sets: TileSet[], rules: HouseRules) => Part}
 */
function redo(part, laid, sets, rules) {
  const needed = tilesOn(part.sources);
  const sources = sets.filter((set) => part.sources.some((old) => overlap(old, set)));
  const added = tilesOn(sources).filter((tile) => !needed.includes(tile));
  // What others have added to its sets must find a place in the planned ones.
  const whole = addTo(part.results, added, rules);
  if (needed.every((tile) => tilesOn(sources).includes(tile)) && !whole.left.length)
    return { sources, results: whole.sets };
  // Tiles that were only added to a set may still fit whatever has become of it.
  const isAddition = part.sources.length === 1 && part.results.length === 1;
  return isAddition
    ? { sources, results: addTo(sources, laid, rules).sets }
    : { sources: [], results: [] };
}

/**
 * Puts each tile on the end of a set that it suits, as far as that goes.
 * @type {(sets: TileSet[], tiles: Tile[], rules: HouseRules) => {sets: TileSet[], left: Tile[]}}
 */
function addTo(sets, tiles, rules) {
  for (const tile of tiles) {
    for (const set of sets) {
      const ways = [
        [...set.tiles, tile],
        [tile, ...set.tiles],
      ];
      const longer = ways.find(
        (way) => `${readSet(facesOf(way), rules)?.faces}` === `${facesOf(way)}`,
      );
      if (!longer) continue;
      const changed = sets.with(sets.indexOf(set), { ...set, tiles: longer });
      return addTo(changed, tiles.toSpliced(tiles.indexOf(tile), 1), rules);
    }
  }
  return { sets, left: tiles };
}

/** @type {(a: TileSet, b: TileSet) => boolean} */
const overlap = (a, b) => a.tiles.some((tile) => b.tiles.includes(tile));
