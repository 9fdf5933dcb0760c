/** Which size of tile and how many rows a table gets, and what becomes of its places when they change. */

import { HIGHEST } from "#model/tiles.js";
import { NEW_SET_SPOT } from "./claims.js";
import { middleOf, rowHeightOf, tableGrid, tableSizes } from "./sizes.js";

/** @import { Change, Layout, Spot } from "./layout.js" */
/** @import { TileSet } from "#model/pieces.js" */
/** @import { Grid, Room } from "./sizes.js" */

/** How full a table may be just after shrinking, which should last many turns. */
const ROOMY = 0.4;
const CROWDED = 0.55;

/** For a player who wants large tiles, they shrink in smaller steps, and later. */
const FULLER_IF_LARGE = 0.2;

/** @type {(sets: TileSet[], grid: Grid) => number} */
const fullness = (sets, { rows, columns }) =>
  sets.reduce((sum, set) => sum + set.tiles.length + 1, 0) / (rows * columns);

/** @type {(sets: TileSet[], grid: Grid, more?: number) => boolean} for each to take `more` tiles */
export const isWideEnough = (sets, { columns }, more = 0) =>
  sets.every((set) => Math.min(set.tiles.length + more, HIGHEST) <= columns);

/** @type {(grid: Grid, rows: number) => Grid} with at least so many */
export const withRows = (grid, rows) =>
  rows > grid.rows ? { ...grid, rows, scrolls: true } : grid;

/** @type {(layout: Layout) => number} down to the last that has a set */
const rowsInUse = ({ places }) =>
  Math.max(0, ...places.map(({ id, row }) => (id === NEW_SET_SPOT ? 0 : row + 1)));

/**
 * A layout whose rows close up if the room has become too short for them, as when the rack has
 * grown. If the smallest tiles would not be enough, it is left to scroll.
 * @param {Layout} layout
 * @param {Room} room
 * @returns {Layout}
 */
export function fitted(layout, room) {
  const rowHeight = Math.floor(room.height / rowsInUse(layout));
  if (layout.scrolls || rowHeight >= layout.rowHeight) return layout;
  const sizes = [layout.tile, ...tableSizes(room).filter((size) => size < layout.tile)];
  const tile = sizes.find((size) => rowHeightOf(size, room) <= rowHeight);
  if (!tile) return layout;
  return regrid({ ...layout, rowHeight }, {}, tableGrid(room, tile, rowHeight)).layout;
}

/**
 * The grids to try before adding rows to scroll to, the least disturbing first: the same, and then
 * smaller tiles.
 * @param {Layout} previous
 * @param {TileSet[]} sets
 * @param {Room} room
 */
export function gridsAfter(previous, sets, room) {
  const inSameRows = (/** @type {number} */ tile) =>
    withRows(tableGrid(room, tile, previous.rowHeight), rowsInUse(previous));
  // These fill the room, so that every old row has a new one at about its height.
  const inMoreRows = (/** @type {number} */ tile) => {
    const rowHeight = Math.floor(room.height / tableGrid(room, tile).rows);
    const isDenser = rowHeight < previous.rowHeight && rowHeight >= rowHeightOf(tile, room);
    return isDenser ? tableGrid(room, tile, rowHeight) : inSameRows(tile);
  };
  const smaller = tableSizes(room).filter((tile) => tile < previous.tile);
  const denser = (smaller.length ? smaller : [previous.tile]).map(inMoreRows);
  const isRoomy = (/** @type {Grid} */ grid) =>
    grid === denser.at(-1) ||
    (isWideEnough(sets, grid, 2) && fullness(sets, grid) <= ROOMY + allowance(room));
  // Smaller tiles allow more rows, but the rows should not move under a set that is being added to.
  const shrunk = denser
    .filter(isRoomy)
    .map((grid) => (onlyGrows(previous, sets) ? inSameRows(grid.tile) : grid));
  const same = inSameRows(previous.tile);
  return [...(isWideEnough(sets, same) ? [same] : []), ...shrunk];
}

/** @type {(room: Room) => number} */
const allowance = ({ large }) => (large ? FULLER_IF_LARGE : 0);

/**
 * Whether the first of `grids` is filling up, and the next has more room without scrolling.
 * @param {TileSet[]} sets
 * @param {Grid[]} grids
 * @param {Room} room
 */
export function isCrowded(sets, [grid, next = grid], room) {
  const isRoomier = next.tile < grid.tile || next.rowHeight < grid.rowHeight;
  return isRoomier && fullness(sets, grid) > CROWDED + allowance(room);
}

/**
 * @param {Layout} previous
 * @param {TileSet[]} sets
 */
export function onlyGrows({ places }, sets) {
  const lengths = new Map(places.map(({ id, tiles }) => [id, tiles.length]));
  const hasGrown = (/** @type {TileSet} */ set) => set.tiles.length > (lengths.get(set.id) ?? 0);
  return sets.every(({ id }) => lengths.has(id)) && sets.some(hasGrown);
}

/**
 * A layout, and a change to it, on another grid. Each set shrinks where it lies on the screen, as
 * near as the rows allow, so that room opens all around it.
 * @param {Layout} layout
 * @param {Change} change
 * @param {Grid} grid
 * @returns {{layout: Layout, change: Change}}
 */
export function regrid(layout, { drop, former, ...change }, grid) {
  const across = grid.columns / layout.columns;
  /** @type {(spot: Spot, width: number) => Spot} */
  const move = ({ row, x }, width) => ({
    row: Math.max(0, Math.round((middleOf(row, layout) - middleOf(0, grid)) / grid.rowHeight)),
    x: x + (x + width / 2) * (across - 1),
  });
  const places = layout.places.map((place) => ({ ...place, ...move(place, place.width) }));
  const finger = drop?.finger && drop.finger * across;
  const moved = {
    drop: drop && { ...drop, ...move(drop, drop.tiles.length), finger },
    former: former && regrid(former, {}, grid).layout,
  };
  const rows = rowsInUse({ ...grid, places });
  return { layout: { ...withRows(grid, rows), places }, change: { ...change, ...moved } };
}
