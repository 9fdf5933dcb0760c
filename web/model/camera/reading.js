/** Real tiles as they were read from a photo or tapped in, and the player's corrections. */

import { readSet } from "#model/sets.js";
import { parseTiles } from "#model/tiles.js";
import { between, centreOf, distance, movedTo, nearest, pointOn, widthOf } from "./outlines.js";

/** @import { Outline } from "./outlines.js" */

/**
 * @typedef {{blob: Blob, width: number, height: number}} Photo
 * @typedef {{tile: Face, corners: Outline | null, sure: boolean, alternatives: Face[]}} ReadTile
 */

/**
 * @typedef {object} Reading
 * @property {Photo | null} photo
 * @property {ReadTile[]} tiles
 * @property {number[][]} rows indices into `tiles`, as they lie. Each tile is in exactly one row.
 */

/**
 * Where a tile is to be added. A `row` past the last is a new one.
 * @typedef {{row: number, place?: number, corners?: Outline}} Spot
 */

/** Tiles touch if their centres are no further apart than this, in tile widths. */
const TOUCHING = 1.3;

/** @type {(rows: string[]) => Reading} of rows such as "r7 r8 j", with no photo */
export function readingOf(rows) {
  const faces = rows.map(parseTiles).filter((row) => row.length);
  let count = 0;
  return {
    photo: null,
    tiles: faces.flat().map((face) => givenTile(face, null)),
    rows: faces.map((row) => row.map(() => count++)),
  };
}

/** @type {(reading: Reading) => string[]} such as "r7 r8 j" */
export const rowsOf = (reading) => reading.rows.map((row) => facesIn(reading, row).join(" "));

/** @type {(reading: Reading, asOne: boolean) => Face[][]} a rack's shelves are taken as one row */
export const tileRows = (reading, asOne) =>
  (asOne ? [reading.rows.flat()] : reading.rows).map((row) => facesIn(reading, row));

/** @type {(reading: Reading, indices: number[]) => Face[]} */
export const facesIn = ({ tiles }, indices) => indices.map((index) => tiles[index].tile);

/** @type {(reading: Reading) => number[]} row by row */
export const doubtsIn = ({ tiles, rows }) => rows.flat().filter((index) => !tiles[index].sure);

/** @type {(reading: Reading, index: number) => {row: number, place: number}} */
export function locate({ rows }, index) {
  const row = rows.findIndex((one) => one.includes(index));
  return { row, place: rows[row].indexOf(index) };
}

/**
 * The player says what a tile is, which may be what was read. That stays on offer.
 * @type {(reading: Reading, index: number, face: Face) => Reading}
 */
export function corrected(reading, index, face) {
  const { tile, corners, alternatives } = reading.tiles[index];
  const others = [tile, ...alternatives].filter((other) => other !== face).slice(0, 3);
  const given = { ...givenTile(face, corners), alternatives: others };
  return { ...reading, tiles: reading.tiles.with(index, given) };
}

/** @type {(reading: Reading, index: number) => Reading} the later tiles' indices go down by one */
export const removed = (reading, index) => ({
  ...reading,
  tiles: reading.tiles.toSpliced(index, 1),
  rows: reading.rows
    .map((row) => row.filter((one) => one !== index).map((one) => (one > index ? one - 1 : one)))
    .filter((row) => row.length),
});

/**
 * The new tile is the last of `tiles`. If it fills the gap between two rows, they become one.
 * @type {(reading: Reading, spot: Spot, face: Face, rules: HouseRules) => Reading}
 */
export function added(reading, spot, face, rules) {
  const [row = [], index] = [reading.rows[spot.row], reading.tiles.length];
  const place = spot.place ?? placeInSet(facesIn(reading, row), face, rules);
  const corners = spot.corners ?? outlineAt(reading, row, place);
  const grown = {
    ...reading,
    tiles: [...reading.tiles, givenTile(face, corners)],
    rows: reading.rows.toSpliced(spot.row, 1, row.toSpliced(place, 0, index)),
  };
  const other = spot.corners && row.length && nearestEnd(grown, index);
  const isEnd = place === 0 || place === row.length;
  return other && corners && isEnd && gap(grown, index, other.tile) < TOUCHING * widthOf(corners)
    ? joined(grown, index)
    : grown;
}

/** @type {(reading: Reading, index: number) => Reading} with a new row from that tile on */
export function splitBefore(reading, index) {
  const { row, place } = locate(reading, index);
  const parts = [reading.rows[row].slice(0, place), reading.rows[row].slice(place)];
  return { ...reading, rows: reading.rows.toSpliced(row, 1, ...parts.filter((one) => one.length)) };
}

/**
 * The end of another row that a tile's row would be joined to: the nearest to that tile in the
 * photo, or else the nearest in the list.
 * @type {(reading: Reading, index: number) => {row: number, tile: number} | undefined}
 */
export function nearestEnd(reading, index) {
  const order = reading.rows.flat();
  const ends = reading.rows.flatMap((tiles, row) =>
    tiles.includes(index) ? [] : endsOf(tiles).map((tile) => ({ row, tile })),
  );
  const placed = ends.filter(({ tile }) => gap(reading, index, tile) < Infinity);
  return placed.length
    ? nearest(placed, ({ tile }) => gap(reading, index, tile))
    : nearest(ends, ({ tile }) => Math.abs(order.indexOf(tile) - order.indexOf(index) - 0.1));
}

/**
 * Joins a tile's row to `nearestEnd`. The longer of the two keeps its direction.
 * @type {(reading: Reading, index: number) => Reading}
 */
export function joined(reading, index) {
  const [{ row }, end] = [locate(reading, index), nearestEnd(reading, index)];
  if (!end) return reading;
  const [ours, theirs] = [reading.rows[row], reading.rows[end.row]];
  const [first, last] = endsOf(ours).map((tile) => gap(reading, tile, end.tile));
  const isPlaced = Math.min(first, last) < Infinity;
  const [isTurned, areTurned] = [first < last, theirs[0] !== end.tile];
  const inLine = [
    ...(isTurned ? ours.toReversed() : ours),
    ...(areTurned ? theirs.toReversed() : theirs),
  ];
  const [upper, lower] = [Math.min(row, end.row), Math.max(row, end.row)];
  const whole = !isPlaced
    ? [...reading.rows[upper], ...reading.rows[lower]]
    : (ours.length > theirs.length ? isTurned : areTurned)
      ? inLine.reverse()
      : inLine;
  return { ...reading, rows: reading.rows.with(upper, whole).toSpliced(lower, 1) };
}

/**
 * Where a tile would lie at a place in a row: between its neighbours, or in line beyond an end.
 * @type {(reading: Reading, row: number[], place: number) => Outline | null}
 */
export function outlineAt({ tiles }, row, place) {
  const outline = (/** @type {number} */ at) => tiles[row[at]]?.corners;
  const [before, after] = [outline(place - 1), outline(place)];
  if (before && after) return movedTo(before, between(centreOf(before), centreOf(after), 0.5));
  const [end, inner] = before ? [before, outline(place - 2)] : [after, outline(place + 1)];
  if (!end) return null;
  const beside = pointOn(end, before ? 1.5 : -0.5, 0.5);
  return movedTo(end, inner ? between(centreOf(inner), centreOf(end), 2) : beside);
}

/** @type {(tile: Face, corners: Outline | null) => ReadTile} */
const givenTile = (tile, corners) => ({ tile, corners, sure: true, alternatives: [] });

/** @param {number[]} row */
const endsOf = (row) => [row[0], row[row.length - 1]];

/** @type {(reading: Reading, one: number, other: number) => number} between their centres */
function gap({ tiles }, one, other) {
  const [a, b] = [tiles[one].corners, tiles[other].corners];
  return a && b ? distance(centreOf(a), centreOf(b)) : Infinity;
}

/** @type {(row: Face[], face: Face, rules: HouseRules) => number} where it makes a set, else last */
function placeInSet(row, face, rules) {
  const fits = (/** @type {number} */ place) => {
    const faces = row.toSpliced(place, 0, face);
    return readSet(faces, rules)?.faces.join() === faces.join();
  };
  return [...row.keys(), row.length].findLast(fits) ?? row.length;
}
