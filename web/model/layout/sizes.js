/** How large tiles are drawn, in pixels, for the room there is. */

import { HIGHEST } from "#model/tiles.js";

/** @import { TileSet } from "#model/pieces.js" */
/** @import { Band } from "./layout.js" */
/** @typedef {{width: number, height: number, large?: boolean}} Room `large` lifts the limits on size */

/**
 * `scrolls` if it has more rows than the room shows.
 * @typedef {{tile: number, columns: number, rows: number, rowHeight: number, scrolls: boolean}} Grid
 */

/** A tile's height over its width, as in ui/tile.css. */
export const TALL = 1.32;

/** Between tiles that touch. */
export const SEAM = 1;

/** Between rows of the table, in tile widths. */
const ROW_GAP = 0.31;

/** A large label's height, and how far up its own set it may reach, in tile widths. See felt.css. */
const LARGE_LABEL = 22;
const LABEL_OVERLAP = 0.18;

/** A table with more columns than this is filled from its middle. */
export const WIDE = 15;

const SMALLEST_ON_TABLE = 28;
const LARGEST_ON_TABLE = 56;
const SMALLEST_ON_RACK = 24;
const LARGEST_ON_RACK = 54;
const RACK_SEAM = 2;
const SHELF = TALL + 0.16;

/** The share of their width that the rack's tiles give up before it grows a shelf. */
const RACK_GIVE = 0.2;
const RACK_SHARE_OF_HEIGHT = 0.29;
const SHORT_BOARD = 420;
const WIDE_BOARD = 980;

/**
 * Which arrangement of the buttons suits the board: see board.css.
 * @param {Room} room
 */
export function shapeOf({ width, height }) {
  if (height < SHORT_BOARD && width > 1.5 * height) return "short";
  return width >= WIDE_BOARD ? "wide" : "tall";
}

/**
 * The tile widths that a table may use, largest first. Below the last, it scrolls instead.
 * @param {Room} room
 */
export function tableSizes({ width, height, large }) {
  const smallest = Math.max(1, Math.min(SMALLEST_ON_TABLE, Math.floor(width / HIGHEST) - SEAM));
  const largest = Math.min(large ? width : LARGEST_ON_TABLE, width / 8.6, height / 5.2);
  const count = Math.max(0, Math.floor((largest - smallest) / 2)) + 1;
  return Array.from({ length: count }, (_, step) => smallest + 2 * step).reverse();
}

/**
 * The grid that tiles of this width make of the room. Rows are not stretched to fill it, so that
 * they stay where they are when the rack changes height.
 * @param {Room} room
 * @param {number} tile
 * @param {number} [rowHeight]
 * @returns {Grid}
 */
export function tableGrid(room, tile, rowHeight = rowHeightOf(tile, room)) {
  const rows = Math.max(1, Math.floor(room.height / rowHeight));
  return { tile, columns: room.width / (tile + SEAM), rows, rowHeight, scrolls: false };
}

/**
 * The least that leaves space for a set's grip or label.
 * @param {number} tile
 * @param {Room} room
 */
export function rowHeightOf(tile, { large }) {
  const forLabel = large ? LARGE_LABEL - LABEL_OVERLAP * tile : 0;
  return Math.round(tile * TALL + Math.max(tile * ROW_GAP, forLabel));
}

/** @type {(row: number, grid: Grid) => Band} what the tiles of a row take up */
export function bandOf(row, { tile, rowHeight }) {
  const top = Math.round(row * rowHeight + Math.min(0.3 * (rowHeight - tile * TALL), 0.1 * tile));
  return { top, bottom: top + tile * TALL };
}

/** @type {(row: number, grid: Grid) => number} */
export const middleOf = (row, grid) => bandOf(row, grid).top + (grid.tile * TALL) / 2;

/** @type {(view: Band, grid: Grid) => number[]} the rows whose tiles are wholly in it */
export const rowsIn = (view, grid) =>
  [...Array(grid.rows).keys()].filter((row) => {
    const { top, bottom } = bandOf(row, grid);
    return top >= view.top && bottom <= view.bottom;
  });

/** @type {(grid: Grid) => boolean} */
export const isWide = (grid) => grid.columns > WIDE;

/** @type {(set: TileSet, grid: Grid) => number} a jumble too long for a row is squeezed into one */
export const widthOf = (set, grid) => Math.min(set.tiles.length, grid.columns);

/**
 * The fewest shelves that hold so many `tiles` in the rack's share of the board, and on them the
 * largest tiles that leave `slots` for them and their gaps. A shelf takes its room from the table, so tiles shrink
 * a little first, and gaps alone never make one. Large tiles do not shrink for gaps.
 * @param {Room} room the rack's width and the whole board's height
 * @param {number} tiles
 * @param {number} slots
 */
export function rackGrid({ width, height, large }, tiles, slots) {
  const fewestRows = height < SHORT_BOARD ? 1 : 2;
  const usual = Math.min(LARGEST_ON_RACK, width / 9 - RACK_SEAM, height / 9);
  const limit = large ? Math.max(usual, Math.min(width / 8 - RACK_SEAM, height / 12)) : usual;
  const largest = Math.max(SMALLEST_ON_RACK, Math.floor(limit));
  const grids = Array.from({ length: largest - SMALLEST_ON_RACK + 1 }, (_, step) => {
    const tile = largest - step;
    const columns = Math.max(1, Math.floor(width / (tile + RACK_SEAM)));
    const rows = Math.max(fewestRows, Math.ceil(tiles / columns));
    // While no shelf is added the rack keeps its height, and so does the table.
    const rowHeight = Math.round((rows === fewestRows ? largest : tile) * SHELF);
    return { tile, columns, rows, rowHeight };
  });
  const fitting = grids.filter(
    ({ rows, rowHeight }) => rows * rowHeight <= height * RACK_SHARE_OF_HEIGHT,
  );
  const choices = fitting.filter(({ tile }) => tile >= (1 - RACK_GIVE) * largest);
  const fewest = choices.filter(({ rows }) => rows === choices.at(-1)?.rows);
  const roomy = fewest.find(({ rows, columns }) => large || rows * columns >= slots);
  return roomy ?? fewest.at(-1) ?? fitting[0] ?? grids[grids.length - 1];
}
