/** Where each set would lie, given where its tiles lay and what has just been done to it. */

import { facesOf } from "#model/pieces.js";
import { oneNumber } from "#model/sets.js";
import { COLOURS, HIGHEST, JOKER } from "#model/tiles.js";
import { GAP } from "./rows.js";
import { isWide, widthOf } from "./sizes.js";

/** @import { Change, Drop, Layout, Place } from "./layout.js" */
/** @import { Tile, TileSet } from "#model/pieces.js" */
/** @import { Claim, Wish } from "./rows.js" */
/** @import { Grid } from "./sizes.js" */

/** The id of a space that is kept clear while there is room, to start a new set in. */
export const NEW_SET_SPOT = 0;

export const NEW_SET_SPOT_WIDTH = 2;

/** The tiles that a run is left room for. */
const RUN_GROWTH = 3;

/**
 * The claims in the order that they are met: of the sets that need no more room than they had, of
 * those that want a certain row, and of those that may go anywhere.
 * @param {TileSet[]} sets
 * @param {Layout} previous
 * @param {Change} change
 * @returns {Claim[]}
 */
export function claimsOf(sets, previous, change) {
  const placeOf = (/** @type {TileSet=} */ set) => previous.places.find(({ id }) => id === set?.id);
  const oldFirst = [...sets.filter(placeOf), ...sets.filter((set) => !placeOf(set))];
  const claims = oldFirst.map((set) => {
    const [was, before] = [placeOf(set), placeOf(sets[sets.indexOf(set) - 1])];
    const width = widthOf(set, previous);
    const wish =
      wishOfReturning(set, previous, change) ??
      (was ? wishOfOld(set.tiles, was, change) : wishOfNew(set.tiles, before, previous, change)) ??
      anywhere(width, previous);
    return { ...set, width, growth: growthOf(set.tiles), wish };
  });
  const turn = (/** @type {Claim} */ { wish }) =>
    wish.keeps === "nothing" ? 3 : !wish.fits ? 2 : wish.touched ? 1 : 0;
  return claims.sort((a, b) => turn(a) - turn(b));
}

/** @type {(claim: Claim) => Claim} for a set whose row has no room for it */
export const inAnyRow = (claim) => ({ ...claim, wish: near(claim.wish) });

/**
 * @param {Grid} grid
 * @param {boolean} alone
 * @returns {Claim}
 */
export function newSetSpotClaim(grid, alone) {
  const width = Math.min(NEW_SET_SPOT_WIDTH, grid.columns);
  return {
    id: NEW_SET_SPOT,
    tiles: [],
    width,
    growth: RUN_GROWTH,
    wish: anywhere(width, grid, alone),
  };
}

/**
 * When a turn is given up, a set that is still whole stays where it has been moved to, and one
 * that was broken up returns to where it lay.
 * @param {TileSet} set
 * @param {Layout} previous
 * @param {Change} change
 * @returns {Wish | undefined}
 */
function wishOfReturning({ id, tiles }, { places }, { former }) {
  const was = former?.places.find((place) => place.id === id);
  if (!was) return undefined;
  const whole = places.find((place) => isSameTiles(place.tiles, tiles));
  return { ...over(whole ?? was, tiles), keeps: "neighbours", fits: !!whole, touched: !whole };
}

/** @type {(a: Tile[], b: Tile[]) => boolean} */
const isSameTiles = (a, b) => a.length === b.length && a.every((tile) => b.includes(tile));

/**
 * @param {Tile[]} tiles
 * @param {Place} was
 * @param {Change} change
 * @returns {Wish}
 */
function wishOfOld(tiles, was, { theirs }) {
  const spot = over(was, tiles);
  const taken = tiles.filter((tile) => !was.tiles.includes(tile)).length;
  const longer = tiles.length - was.tiles.length;
  if (longer <= 0) {
    const x = Math.max(was.x, Math.min(spot.x, was.x - longer));
    return { ...spot, x, keeps: "neighbours", fits: true, touched: taken > 0 };
  }
  if (!theirs) return { ...spot, keeps: "neighbours", touched: true };
  // A set that someone else has rebuilt is watched less than those around it, so it gives way.
  return taken === 1 ? { ...spot, keeps: "row", touched: true } : near(spot);
}

/**
 * @param {Tile[]} tiles
 * @param {Place | undefined} before the place of the set that is listed before this one
 * @param {Layout} previous
 * @param {Change} change
 * @returns {Wish | undefined}
 */
function wishOfNew(tiles, before, { places }, { drop, theirs }) {
  if (drop?.tiles.includes(tiles[0])) return whereDropped(tiles, drop);
  const source = places.find((place) => tiles.every((tile) => place.tiles.includes(tile)));
  if (source) {
    const spot = over(source, tiles);
    if (theirs) return near(spot);
    const isFreed = tiles.length === 1 && tiles[0].face === JOKER;
    return isFreed ? leftOver(spot) : { ...spot, keeps: "neighbours", touched: true };
  }
  // Dropped on a run that already ends in it, a tile lies by itself.
  const isTwin = (/** @type {Tile} */ tile) => before?.tiles.some(({ face }) => face === tile.face);
  return before && !theirs && tiles.every(isTwin) ? leftOver(over(before, tiles)) : undefined;
}

/**
 * @param {Tile[]} tiles all that were dropped, or one of the sets that they make
 * @param {Drop} drop
 * @returns {Wish}
 */
function whereDropped(tiles, drop) {
  const x = drop.x + Math.min(...tiles.map((tile) => drop.tiles.indexOf(tile)));
  const finger = tiles.length === drop.tiles.length ? drop.finger : undefined;
  return {
    row: drop.row,
    x,
    anchor: finger ?? x + tiles.length / 2,
    keeps: "neighbours",
    touched: true,
  };
}

/**
 * Where `tiles` lie if those of them that were in a place stay still.
 * @param {Place} place
 * @param {Tile[]} tiles
 */
function over({ row, x, width, tiles: old }, tiles) {
  const staying = tiles.filter((tile) => old.includes(tile));
  if (!staying.length) return { row, x, anchor: x + width / 2 };
  const pitch = width / old.length;
  const first = x + pitch * Math.min(...staying.map((tile) => old.indexOf(tile)));
  const anchor = first + (pitch * staying.length) / 2;
  return { row, x: first - tiles.indexOf(staying[0]), anchor };
}

/** @type {(spot: Omit<Wish, "keeps">) => Wish} */
const near = ({ row, x, anchor }) => ({ row, x, anchor, keeps: "nothing" });

/** @type {(spot: Omit<Wish, "keeps">) => Wish} */
const leftOver = (spot) => ({ ...near(spot), leftOver: true });

/**
 * Toward the middle. But in the middle of a narrow row, a set would leave room for no other.
 * @param {number} width
 * @param {Grid} grid
 * @param {boolean} [centred]
 */
function anywhere(width, grid, centred) {
  const x = centred || isWide(grid) ? (grid.columns - width) / 2 : GAP;
  return near({ row: (grid.rows - 1.5) / 2, x, anchor: x });
}

/** @param {Tile[]} tiles */
function growthOf(tiles) {
  const longest = oneNumber(facesOf(tiles)) ? COLOURS.length : HIGHEST;
  return Math.max(0, Math.min(RUN_GROWTH, longest - tiles.length));
}
