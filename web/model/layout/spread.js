/** Lays out a table that has not been seen before, with room around each set to take a tile. */

import { NEW_SET_SPOT, NEW_SET_SPOT_WIDTH } from "./claims.js";
import { isWideEnough, withRows } from "./grids.js";
import { GAP, SLACK, span } from "./rows.js";
import { isWide, tableGrid, tableSizes, WIDE, widthOf } from "./sizes.js";

/** @import { Layout } from "./layout.js" */
/** @import { TileSet } from "#model/pieces.js" */
/** @import { Grid, Room } from "./sizes.js" */
/** @typedef {TileSet & {width: number}} Measured */

/** Between neighbours: space for one tile more, and for one each. */
const [SNUG, AMPLE] = [1 + GAP, 2 + GAP];

/**
 * @param {TileSet[]} sets
 * @param {Room} room
 * @returns {Layout}
 */
export function spreadOut(sets, room) {
  const grids = tableSizes(room).map((tile) => tableGrid(room, tile));
  const leavesARow = (/** @type {Grid} */ one) =>
    isWideEnough(sets, one, 1) && inOrder(sets, one).length < one.rows;
  const holdsAll = (/** @type {Grid} */ one) =>
    isWideEnough(sets, one, 1) && evenly(sets, one).length === one.rows;
  const grid = grids.find(room.large ? holdsAll : leavesARow) ?? grids[grids.length - 1];
  const ordered = inOrder(sets, grid);
  const rows = ordered.length < grid.rows ? ordered : evenly(sets, grid);
  const top = Math.max(0, Math.floor((grid.rows - rows.length) / 2));
  const gaps = rows.map((row) => gapIn(row, grid));
  const spare = rows.map((row, at) => grid.columns - span(row, gaps[at]) + gaps[at]);
  const places = rows.flatMap((row, at) => {
    const margin = (isWide(grid) ? spare[at] : Math.min(...spare)) / 2;
    const x = (/** @type {number} */ index) => margin + span(row.slice(0, index), gaps[at]);
    return row.map((set, index) => ({ ...set, row: top + at, x: x(index) }));
  });
  return { ...withRows(grid, rows.length), places };
}

/** @type {(sets: TileSet[], grid: Grid) => Measured[]} */
const measured = (sets, grid) => sets.map((set) => ({ ...set, width: widthOf(set, grid) }));

/**
 * Space between two sets serves both, so the ends of a row get less of it.
 * @param {Measured[]} row
 * @param {Grid} grid
 */
function gapIn(row, { columns }) {
  const free = columns - span(row, 0);
  const most = free / Math.max(1, row.length - 1);
  return Math.min(most, AMPLE, Math.max(SNUG, free / row.length));
}

/**
 * Each set in the first row where it can grow.
 * @param {TileSet[]} sets
 * @param {Grid} grid
 */
function inOrder(sets, grid) {
  const evenShare = span(measured(sets, grid), AMPLE) / Math.max(1, grid.rows - 1) + 3;
  const limit = Math.min(grid.columns + GAP, Math.max(WIDE, evenShare));
  /** @type {Measured[][]} */
  const rows = [];
  for (const set of measured(sets, grid)) {
    const row = rows.find((one) => span([...one, set], SNUG) <= limit);
    if (row) row.push(set);
    else rows.push([set]);
  }
  return rows;
}

/**
 * Each set in the emptiest row, the longest first, with more rows if they do not fit.
 * @param {TileSet[]} sets
 * @param {Grid} grid
 */
function evenly(sets, grid) {
  const width = Math.min(NEW_SET_SPOT_WIDTH, grid.columns);
  const newSetSpot = { id: NEW_SET_SPOT, tiles: [], width };
  const longestFirst = [...measured(sets, grid), newSetSpot].sort((a, b) => b.width - a.width);
  for (let count = grid.rows; ; count++) {
    /** @type {Measured[][]} */
    const rows = Array.from({ length: count }, () => []);
    for (const set of longestFirst) rows.reduce((a, b) => (span(b) < span(a) ? b : a)).push(set);
    if (rows.every((row) => span(row) - GAP <= grid.columns + SLACK)) return rows;
  }
}
