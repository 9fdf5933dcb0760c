/**
 * Where each set lies. Sets keep their places from one table to the next: `claims.js` says where each
 * would lie, `rows.js` makes room for it, and `grids.js` says what to try when there is none. Only a
 * table that has not been seen before is laid out as a whole, by `spread.js`.
 *
 * A set leaves its row only if it has itself been moved or added to.
 *
 * Across the table, everything is measured in tile widths.
 */

import { claimsOf, inAnyRow, NEW_SET_SPOT, newSetSpotClaim } from "./claims.js";
import { fitted, gridsAfter, isCrowded, onlyGrows, regrid } from "./grids.js";
import { settle, settleInGap } from "./rows.js";
import { rowsIn } from "./sizes.js";
import { spreadOut } from "./spread.js";

/** @import { Tile, TileSet } from "#model/pieces.js" */
/** @import { Rows } from "./rows.js" */
/** @import { Grid, Room } from "./sizes.js" */

/** @typedef {{row: number, x: number, finger?: number}} Spot a left edge, and where a drop touched */
/** @typedef {Spot & {id: number, width: number, tiles: Tile[]}} Place */
/** @typedef {Grid & {places: Place[]}} Layout places are in reading order */
/** @typedef {Spot & {tiles: Tile[]}} Drop */
/** @typedef {{top: number, bottom: number}} Band a stretch of the table, in pixels from its top */

/**
 * @typedef {object} Change
 * @property {Drop} [drop]
 * @property {boolean} [theirs] if it was not made on this screen
 * @property {Band} [view] what the screen shows, where a set that needs a new place is put
 * @property {Layout} [former] how the sets lay before a turn that has been given up
 */

/**
 * What a layout may do to make room. `gaps` moves no set that was not touched, `rows` slides and
 * squeezes them, and `anywhere` also lets a touched set go to another row.
 * @typedef {"gaps" | "rows" | "anywhere"} Freedom
 */

/**
 * @param {TileSet[]} sets
 * @param {Room} room
 * @param {Layout} [previous]
 * @param {Change} [change]
 * @returns {Layout}
 */
export function layOut(sets, room, previous, change = {}) {
  const { drop, theirs } = change;
  const carriesOn = previous && (drop || previous.places.some(({ id }) => id !== NEW_SET_SPOT));
  const before = carriesOn ? fitted(previous, room) : spreadOut(sets, room);
  const grids = gridsAfter(before, sets, room);
  const densest = /** @type {Grid} */ (grids.at(-1));
  /** @type {(grid: Grid, freedom: Freedom) => Layout | undefined} */
  const attempt = (grid, freedom) => {
    // To shrink once is better than to have every move of the others push some set about.
    const gently = theirs && grid === grids[0] && isCrowded(sets, grids, room);
    // The others' sets may go anywhere. A row is squeezed for them only to put off scrolling.
    const isLastToFit = grid === densest && !grid.scrolls;
    const whole = isLastToFit ? { top: 0, bottom: room.height } : undefined;
    const next = regrid(before, { ...change, view: theirs ? whole : change.view }, grid);
    const layout = arrange(sets, next.layout, next.change, gently ? "gaps" : freedom);
    const isRoomy = layout?.places.some(({ id }) => id === NEW_SET_SPOT) && !layout.scrolls;
    return isRoomy || grid.tile === densest.tile ? layout : undefined;
  };
  /** @type {Freedom[]} Tiles shrink before a set moves from under the finger that adds to it. */
  const freedoms = onlyGrows(before, sets) ? ["rows", "anywhere"] : ["anywhere"];
  let layout;
  for (const freedom of freedoms) for (const grid of grids) layout ??= attempt(grid, freedom);
  for (let rows = densest.rows + 1; !layout; rows++) {
    layout = attempt({ ...densest, rows, scrolls: true }, "anywhere");
  }
  return layout;
}

/**
 * Gives each set its place on the grid of `previous`, and then looks for a spot for a new set.
 * @param {TileSet[]} sets
 * @param {Layout} previous
 * @param {Change} change
 * @param {Freedom} freedom
 * @returns {Layout | undefined}
 */
function arrange(sets, previous, change, freedom) {
  const inView = change.view ? rowsIn(change.view, previous) : [];
  /** @type {Rows} */
  let table = { columns: previous.columns, rows: Array.from({ length: previous.rows }, () => []) };
  for (const claim of claimsOf(sets, previous, change)) {
    /** @type {Rows | undefined} */
    let next =
      freedom === "gaps" && !claim.wish.fits
        ? settleInGap(table, claim)
        : settle(table, claim, inView);
    if (freedom === "anywhere") next ??= settle(table, inAnyRow(claim), inView);
    if (!next) return undefined;
    table = next;
  }
  const { rows } = settleInGap(table, newSetSpotClaim(previous, !sets.length)) ?? table;
  const places = rows.flat().map(({ id, tiles, width, row, x }) => ({ id, tiles, width, row, x }));
  return { ...previous, places };
}
