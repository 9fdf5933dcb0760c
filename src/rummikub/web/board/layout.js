/**
 * Where each set lies. Sets keep their places: one that grows nudges its neighbours, and only it
 * moves if its row is full. When room runs out tiles shrink, and at their smallest the table is
 * packed afresh or else scrolls. Across the table, everything is measured in tile widths.
 */

import { HIGHEST } from "../lib/tiles.js";
import { tableGrid, tableSizes } from "./sizes.js";

/** @import { Tile, TileSet } from "./pieces.js" */
/** @import { Room } from "./sizes.js" */
/** @typedef {{row: number, x: number}} Spot */
/** @typedef {Spot & {id: number, width: number, tiles: Tile[]}} Place */
/** @typedef {ReturnType<typeof tableGrid>} Grid */
/** @typedef {Grid & {places: Place[]}} Layout places are in reading order */
/** @typedef {Spot & {tiles: Tile[]}} Drop */

/** The id of a space that is always kept clear, to start a new set in. */
export const VACANCY = 0;

const VACANCY_WIDTH = 2;
const GAP = 1 / 3;

/** A table with more columns than this is filled from its middle. */
const WIDE = 15;

/** Past this, tiles shrink between turns, so that they need not in the middle of one. */
const FULL = 0.8;
const SLACK = 1e-6;

/** The order in which sets get their places. */
const [STAYING, GROWN, NEW] = [0, 1, 2];

/**
 * @param {TileSet[]} sets
 * @param {Room} room
 * @param {Layout} [previous]
 * @param {{drop?: Drop, betweenTurns?: boolean}} [occasion]
 * @returns {Layout}
 */
export function layOut(sets, room, previous, { drop, betweenTurns = !previous } = {}) {
  const all = tableSizes(room).map((tile) => tableGrid(room, tile));
  const tightest = all[all.length - 1];
  const roomy = all.filter(
    (grid) =>
      grid.tile <= (previous?.tile ?? Infinity) &&
      sets.every((set) => Math.min(set.tiles.length, HIGHEST) <= grid.columns) &&
      (!betweenTurns || fullness(sets, grid) <= FULL),
  );
  /** @param {Grid} grid */
  const keep = (grid) => previous && keepPlaces(sets, grid, previous, drop);
  for (const grid of [...roomy, tightest]) {
    const layout = previous ? keep(grid) : pack(sets, grid, comfort(grid));
    if (layout) return layout;
  }
  const longestFirst = [...sets].sort((a, b) => b.tiles.length - a.tiles.length);
  let layout = pack(sets, tightest, GAP) ?? pack(longestFirst, tightest, GAP);
  for (let rows = tightest.rows + 1; !layout; rows++) {
    const grid = { ...tightest, rows: Math.max(rows, previous?.rows ?? 0) };
    layout = previous ? keep(grid) : pack(sets, grid, GAP);
  }
  return layout;
}

/** @type {(sets: TileSet[], grid: Grid) => number} */
const fullness = (sets, grid) =>
  sets.reduce((sum, set) => sum + set.tiles.length + 1, 0) / (grid.rows * grid.columns);

/** @type {(grid: Grid) => number} the gap to leave between sets, where there is a choice */
const comfort = (grid) => (grid.columns > WIDE ? 1 + GAP : 2 * GAP);

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @type {(places: Place[], gap?: number) => number} with a gap after each */
const span = (places, gap = GAP) => places.reduce((sum, place) => sum + place.width + gap, 0);

/**
 * The sets and the vacancy, not yet placed. A jumble too long for a row is squeezed into one.
 * @param {TileSet[]} sets
 * @param {Grid} grid
 * @returns {Place[]}
 */
function unplaced(sets, grid) {
  return [...sets, { id: VACANCY, tiles: [] }].map(({ id, tiles }) => {
    const width = Math.min(tiles.length || VACANCY_WIDTH, grid.columns);
    return { id, tiles, width, row: 0, x: 0 };
  });
}

/**
 * Lays the sets out afresh, in the middle of the table.
 * @param {TileSet[]} sets
 * @param {Grid} grid
 * @param {number} gap
 */
function pack(sets, grid, gap) {
  const waiting = unplaced(sets, grid);
  const [vacancy] = waiting.splice(-1);
  const evenShare = span(waiting, gap) / Math.max(1, grid.rows - 1) + 3;
  const limit = Math.min(grid.columns, Math.max(WIDE, evenShare)) + SLACK;
  /** @type {Place[][]} */
  const filled = [];
  for (const place of waiting) {
    const row = filled.find((one) => span(one, gap) + place.width <= limit);
    if (row) row.push(place);
    else filled.push([place]);
  }
  if (filled.length > grid.rows) return undefined;
  const top = Math.floor((grid.rows - filled.length) / 2);
  const widest = Math.max(...filled.map((row) => span(row, gap)));
  const rows = Array.from({ length: grid.rows }, (_, number) => {
    const row = filled[number - top] ?? [];
    const margin = (grid.columns + gap - (grid.columns > WIDE ? span(row, gap) : widest)) / 2;
    const x = (/** @type {number} */ index) => margin + span(row.slice(0, index), gap);
    return row.map((place, index) => ({ ...place, row: number, x: x(index) }));
  });
  return settle(vacancy, undefined, rows, grid, true)
    ? { ...grid, places: rows.flat() }
    : undefined;
}

/**
 * Leaves each set where it was, then finds room for those that grew and those that are new.
 * @param {TileSet[]} sets
 * @param {Grid} grid
 * @param {Layout} previous
 * @param {Drop} [drop]
 */
function keepPlaces(sets, grid, previous, drop) {
  const shift = grid.columns > WIDE ? (grid.columns - previous.columns) / 2 : 0;
  const wishes = unplaced(sets, grid).map((place) => {
    const was = previous.places.find((old) => old.id === place.id);
    const wish = wishFor(place, previous, drop);
    const rank = !was || !wish ? NEW : place.width > was.width ? GROWN : STAYING;
    return { place, rank, wish: wish && { row: wish.row, x: wish.x + shift } };
  });
  /** @type {Place[][]} */
  const rows = Array.from({ length: grid.rows }, () => []);
  for (const { place, wish, rank } of wishes.sort((a, b) => a.rank - b.rank)) {
    if (rank === STAYING && wish && wish.row >= grid.rows) return undefined;
    if (!settle(place, wish, rows, grid, rank === NEW)) return undefined;
  }
  return { ...grid, places: rows.flat() };
}

/**
 * Where a set would lie if it could: where it was dropped, or with its tiles where they were.
 * @param {Place} place
 * @param {Layout} previous
 * @param {Drop} [drop]
 * @returns {Spot | undefined}
 */
function wishFor({ id, tiles }, previous, drop) {
  if (id === VACANCY) return undefined;
  const was = previous.places.find((old) => old.id === id);
  if (was?.tiles.length === tiles.length) return was;
  if (!was && drop?.tiles.includes(tiles[0])) return drop;
  const source = was ?? previous.places.find((old) => splitFrom(old, tiles));
  const anchor = tiles.find((tile) => source?.tiles.includes(tile));
  if (!source || !anchor) return was;
  return { row: source.row, x: source.x + source.tiles.indexOf(anchor) - tiles.indexOf(anchor) };
}

/** @type {(old: Place, tiles: Tile[]) => boolean} */
const splitFrom = (old, tiles) => tiles.every((tile) => old.tiles.includes(tile));

/**
 * Puts a set where it is nearest its wish and disturbs least. One with no wish makes for the
 * middle, and goes far rather than nudge anything.
 * @param {Place} place
 * @param {Spot | undefined} wish
 * @param {Place[][]} rows
 * @param {Grid} grid
 * @param {boolean} isNew if so, it keeps a comfortable distance where it can
 */
function settle(place, wish, rows, grid, isNew) {
  // In the middle of a narrow row, a set would leave room for no other.
  const alone = place.id === VACANCY && rows.every((row) => !row.length);
  const middle = grid.columns / (grid.columns > WIDE || alone ? 2 : 4);
  const aim = wish ?? { row: (grid.rows - 1) / 2, x: middle - place.width / 2 };
  const weight = wish ? { row: 6, nudge: 1 } : { row: 4, nudge: 1000 };
  const elbowRoom = isNew ? comfort(grid) - GAP : 0;
  let best;
  for (const [number, row] of rows.entries()) {
    if (span(row) + place.width > grid.columns + SLACK) continue;
    for (let index = 0; index <= row.length; index++) {
      const { x, nudge } = squeezeIn(row, index, place.width, aim.x, elbowRoom, grid.columns);
      const cost = Math.hypot(weight.row * (number - aim.row), x - aim.x) + weight.nudge * nudge;
      if (!best || cost < best.cost) best = { cost, index, place: { ...place, row: number, x } };
    }
  }
  if (best) insert(rows[best.place.row], best.index, best.place);
  return Boolean(best);
}

/**
 * Where a set would go between two of a row, and how far they would have to part.
 * @param {Place[]} row
 * @param {number} index
 * @param {number} width
 * @param {number} wish
 * @param {number} elbowRoom
 * @param {number} columns
 */
function squeezeIn(row, index, width, wish, elbowRoom, columns) {
  const [left, right] = [row[index - 1], row[index]];
  const low = left ? left.x + left.width + GAP : 0;
  const high = (right ? right.x - GAP : columns) - width;
  if (low <= high + SLACK) {
    const spare = Math.min(elbowRoom, Math.max(0, high - low) / 2);
    return { x: clamp(wish, low + (left ? spare : 0), high - (right ? spare : 0)), nudge: 0 };
  }
  const limits = [span(row.slice(0, index)), columns - span(row.slice(index)) - width];
  return { x: clamp(clamp(wish, high, low), limits[0], limits[1]), nudge: low - high };
}

/**
 * @param {Place[]} row
 * @param {number} index
 * @param {Place} place
 */
function insert(row, index, place) {
  row.splice(index, 0, place);
  for (let i = index + 1; i < row.length; i++) {
    row[i].x = Math.max(row[i].x, row[i - 1].x + row[i - 1].width + GAP);
  }
  for (let i = index - 1; i >= 0; i--) {
    row[i].x = Math.min(row[i].x, row[i + 1].x - GAP - row[i].width);
  }
}
