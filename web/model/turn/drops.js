/** What the table becomes when tiles are lifted and dropped. A drop does what the player meant. */

import { facesOf, newSet, notation, take } from "#model/pieces.js";
import {
  areNeighbours,
  belongTogether,
  cutIntoSets,
  oneColour,
  oneNumber,
  readings,
  readSet,
  standsFor,
} from "#model/sets.js";
import { byRuns, JOKER } from "#model/tiles.js";

/** @import { Tile, TileSet } from "#model/pieces.js" */
/** @import { SetReading } from "#model/sets.js" */

/**
 * Where on a set tiles are dropped: toward which end, and on which tile if any.
 * @typedef {{set: number, end: "left" | "right", onto?: Tile}} Aim
 */

/** @param {Tile} tile */
const isJoker = (tile) => tile.face === JOKER;

/**
 * The table without `tiles`. A run that loses a middle tile falls into its parts.
 * @param {TileSet[]} sets
 * @param {Tile[]} tiles
 * @param {HouseRules} rules
 * @param {number} [whole] the id of a set to keep in one piece
 */
export function lift(sets, tiles, rules, whole) {
  return sets.flatMap((set) => {
    if (!set.tiles.some((tile) => tiles.includes(tile))) return [set];
    const splits = set.id !== whole && readSet(facesOf(set.tiles), rules)?.kind === "run";
    /** @type {Tile[][]} */
    const parts = [[]];
    for (const tile of set.tiles) {
      if (!tiles.includes(tile)) parts[parts.length - 1].push(tile);
      else if (splits) parts.push([]);
    }
    return replaceSet(set, parts);
  });
}

/**
 * Lays `tiles` on bare felt: as one set, or as several if that is what they are.
 * @param {TileSet[]} sets
 * @param {Tile[]} tiles
 * @param {HouseRules} rules
 */
export function dropOnFelt(sets, tiles, rules) {
  const parts = (cutIntoSets(tiles, facesOf, rules) ?? [tiles]).map((part) => tidy(part, rules));
  return [...lift(sets, tiles, rules), ...parts.map(newSet)];
}

/**
 * @param {TileSet[]} sets
 * @param {Tile[]} tiles
 * @param {Aim} aim
 * @param {HouseRules} rules
 */
export function dropOnSet(sets, tiles, aim, rules) {
  const target = sets.find((set) => set.id === aim.set);
  if (!target || target.tiles.every((tile) => tiles.includes(tile))) return sets;
  const shuffling = tiles.every((tile) => target.tiles.includes(tile));
  if (shuffling && !tiles.some(isJoker)) return sets;
  return lift(sets, tiles, rules, aim.set).flatMap((set) =>
    set.id === aim.set ? replaceSet(set, merge(set.tiles, tiles, aim, rules)) : [set],
  );
}

/**
 * Whether the drop leads somewhere: to a set, a split run or a freed joker, rather than a jumble.
 * @param {TileSet} set
 * @param {Tile[]} tiles
 * @param {Aim} aim
 * @param {HouseRules} rules
 */
export function suits(set, tiles, aim, rules) {
  const staying = set.tiles.filter((tile) => !tiles.includes(tile));
  const parts = merge(staying, tiles, aim, rules).map(facesOf);
  return (
    parts.length > 1 ||
    (staying.length < 3 ? belongTogether(parts[0], rules) : !!readSet(parts[0], rules))
  );
}

/**
 * Whether tiles that have no place in a set belong with the tile of it that they are dropped on.
 * @type {(set: TileSet, tiles: Tile[], aim: Aim, rules: HouseRules) => boolean}
 */
export function pairsWith(set, tiles, aim, rules) {
  if (!aim.onto || tiles.some((tile) => set.tiles.includes(tile))) return false;
  const together = facesOf([...tiles, aim.onto]);
  const belongs =
    tiles.length > 1 ? readSet(together, rules) : areNeighbours(together[0], together[1], rules);
  // A tile of a run's own colour is meant for that run, even if it does not fit yet.
  const mayJoin = oneColour(facesOf([...set.tiles, ...tiles]));
  return Boolean(belongs) && !mayJoin && !suits(set, tiles, aim, rules);
}

/**
 * The one set that a tile completes, or else the one that it lengthens.
 * @type {(sets: TileSet[], tile: Tile, rules: HouseRules) => Aim | undefined}
 */
export function obviousPlace(sets, tile, rules) {
  const fitting = sets.filter((set) => readSet(facesOf([...set.tiles, tile]), rules));
  const unfinished = fitting.filter((set) => !readSet(facesOf(set.tiles), rules));
  const places = unfinished.length ? unfinished : fitting;
  return new Set(notation(places)).size === 1 ? { set: places[0].id, end: "right" } : undefined;
}

/**
 * The first part carries on as `set`, and the others are new.
 * @param {TileSet} set
 * @param {Tile[][]} parts
 * @returns {TileSet[]}
 */
function replaceSet(set, parts) {
  return parts
    .filter((tiles) => tiles.length)
    .map((tiles, place) => (place ? newSet(tiles) : { id: set.id, tiles }));
}

/**
 * @param {Tile[]} there
 * @param {Tile[]} dropped
 * @param {Aim} aim
 * @param {HouseRules} rules
 * @returns {Tile[][]}
 */
function merge(there, dropped, aim, rules) {
  return (
    freeJoker(there, dropped, aim, rules) ??
    splitRun(there, dropped, rules) ?? [join(there, dropped, aim, rules)]
  );
}

/**
 * A tile takes the place of the joker that stands for it, if dropped on that joker or if the joker
 * has no room to shift.
 * @param {Tile[]} there
 * @param {Tile[]} dropped
 * @param {Aim} aim
 * @param {HouseRules} rules
 */
function freeJoker(there, dropped, aim, rules) {
  const reading = readSet(facesOf(there), rules);
  if (!reading || dropped.length > 1) return null;
  const [tile] = dropped;
  const jokers = there.filter(
    (joker, place) => isJoker(joker) && standsFor(reading, place).includes(tile.face),
  );
  const full = !readSet(facesOf([...there, tile]), rules);
  const inGap = (/** @type {Tile} */ joker) => {
    const place = there.indexOf(joker);
    const sides = [there.slice(0, place), there.slice(place)];
    return reading.kind === "run" && !sides.some((side) => side.every(isJoker));
  };
  const freed = jokers.find((j) => j === aim.onto) ?? jokers.find((j) => full || inGap(j));
  const replaced = there.map((old) => (old === freed ? tile : old));
  return freed ? [tidy(replaced, rules), [freed]] : null;
}

/**
 * Tiles that a run already has split it, and each half gets a copy.
 * @param {Tile[]} there
 * @param {Tile[]} dropped
 * @param {HouseRules} rules
 */
function splitRun(there, dropped, rules) {
  const reading = readSet(facesOf(there), rules);
  const placeOf = (/** @type {Face} */ face) => facesOf(there).indexOf(face);
  const faces = facesOf(dropped).sort((a, b) => placeOf(a) - placeOf(b));
  const cut = placeOf(faces[0]);
  const copies = reading?.kind === "run" && !faces.includes(JOKER) && cut >= 0;
  if (!copies || !faces.every((face, place) => there[cut + place]?.face === face)) return null;
  const ordered = inOrder(dropped, faces);
  if (cut === 0 || cut + faces.length === there.length) return [there, ordered];
  return [[...there.slice(0, cut), ...ordered], there.slice(cut)];
}

/**
 * Old jokers stand for what they did where they can, and new ones go to the end they came to.
 * @param {Tile[]} there
 * @param {Tile[]} dropped
 * @param {Aim} aim
 * @param {HouseRules} rules
 */
function join(there, dropped, aim, rules) {
  const together = aim.end === "left" ? [...dropped, ...there] : [...there, ...dropped];
  const faces = facesOf(together);
  const runs = oneNumber(faces) ? [] : readings(faces, rules);
  if (!runs.length) return tidy(together, rules);
  const parts = [there, dropped].some((part) => part.every(isJoker))
    ? [together]
    : [there, dropped];
  const shift = (/** @type {SetReading} */ run) =>
    Math.abs(Math.min(...parts.map((part) => startIn(run, part))));
  return inOrder(together, runs.sort((a, b) => shift(a) - shift(b))[0].faces);
}

/**
 * The place in `run` at which these tiles, jokers and all, would begin.
 * @param {SetReading} run
 * @param {Tile[]} tiles
 */
function startIn(run, tiles) {
  const faces = facesOf(tiles);
  const first = run.faces.findIndex((face) => face !== JOKER && faces.includes(face));
  return first - faces.findIndex((face) => face !== JOKER);
}

/**
 * Puts a set, or the makings of one, in order. A jumble is left as it is.
 * @param {Tile[]} tiles
 * @param {HouseRules} rules
 */
function tidy(tiles, rules) {
  const faces = facesOf(tiles);
  const reading = readSet(faces, rules);
  if (reading?.kind === "run") return inOrder(tiles, reading.faces);
  if (!oneColour(faces) && !oneNumber(faces)) return tiles;
  // Two tiles of a run that goes round from 13 to 1 lie as they will in it.
  const toBe = readSet([...faces, JOKER], rules);
  const inRun = toBe?.kind === "run" ? toBe.faces : faces.toSorted(byRuns);
  const sorted = inRun.filter((face) => face !== JOKER);
  if (!oneColour(faces)) {
    const firstNumbered = faces.findIndex((face) => face !== JOKER);
    const leading = faces.slice(0, firstNumbered);
    return inOrder(tiles, [...leading, ...sorted, ...faces.filter((face) => face === JOKER)]);
  }
  const ordered = faces.map((face) => (face === JOKER ? face : (sorted.shift() ?? face)));
  return inOrder(tiles, ordered);
}

/**
 * @param {Tile[]} tiles
 * @param {Face[]} faces the same tiles' faces, in the order wanted
 */
function inOrder(tiles, faces) {
  const heap = [...tiles];
  return faces.flatMap((face) => take(heap, face) ?? []);
}
