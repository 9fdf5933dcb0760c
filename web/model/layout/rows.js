/** Making room for one set in rows of others: the fewest give way, and none leaves its row. */

/** @import { Spot } from "./layout.js" */
/** @import { TileSet } from "#model/pieces.js" */

/**
 * @typedef {object} Wish
 * @property {number} row
 * @property {number} x
 * @property {number} anchor the sets whose middles are left of this are to be on its left
 * @property {"neighbours" | "row" | "nothing"} keeps what it will not give up to spare other sets
 * @property {boolean} [touched] whether the move is about this set, so that pushing it costs little
 * @property {boolean} [fits] whether it needs no more of its row than it had
 * @property {boolean} [leftOver] whether it came out of another set, and will soon be moved again
 */

/** @typedef {TileSet & {width: number, growth: number, wish: Wish}} Claim `growth` is in tiles */
/** @typedef {Claim & Spot} Settled */
/** @typedef {{rows: Settled[][], columns: number}} Rows each from left to right */
/** @typedef {Rows & {cost: number}} Plan */

/** The least space between two sets. */
export const GAP = 1 / 3;

/** For sums of thirds, which floating point does not add exactly. */
export const SLACK = 1e-6;

/** The least share of their width at which the tiles of a full row are drawn. */
export const TIGHTEST = 0.84;

/** What a plan is charged. To move one more set is worse than anything else. */
const COST = {
  setMoved: 100_000,
  tileAway: 1,
  rowAway: 4,
  lastRow: 150,
  /** For each tile that the sets of a row might take and the row has no room for. */
  rowFull: 16,
  /** For each tile that a set might take only by pushing a neighbour. */
  hemmedIn: 40,
  /** For each tile's width that a row is too short. */
  squeezed: 8,
};

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @type {(items: number[]) => number} */
const sum = (items) => items.reduce((total, item) => total + item, 0);

/** @type {(sets: {width: number}[], gap?: number) => number} with a gap after each */
export const span = (sets, gap = GAP) => sum(sets.map((set) => set.width + gap));

/** @type {(plans: (Plan | undefined)[]) => Plan | undefined} */
const cheapest = (plans) =>
  plans.reduce((best, plan) => (plan && (!best || plan.cost < best.cost) ? plan : best), undefined);

/**
 * Puts a set as near its wish as it can go. Others slide along their row if they must. If that is
 * not enough, the row's tiles are drawn a little smaller.
 * @param {Rows} table
 * @param {Claim} claim
 * @param {number[]} inView the rows to try first, for a set that may have any
 * @returns {Rows | undefined}
 */
export function settle(table, claim, inView) {
  const { keeps, row } = claim.wish;
  // What is left over must be in view together with the set that it came from.
  const close = inView.filter((one) => Math.abs(one - row) < inView.length);
  const first = keeps === "nothing" ? close : rowsOpenTo(table, claim);
  return (
    bySliding(table, claim, first) ?? bySqueezing(table, claim, first) ?? bySliding(table, claim)
  );
}

/**
 * As `settle`, if no other set has to give way.
 * @param {Rows} table
 * @param {Claim} claim
 * @returns {Rows | undefined}
 */
export function settleInGap(table, claim) {
  const plan = bySliding(table, claim);
  return plan && plan.cost < COST.setMoved ? plan : undefined;
}

/** @type {(table: Rows, claim: Claim) => number[]} */
const rowsOpenTo = ({ rows }, { wish }) =>
  [...rows.keys()].filter((row) => wish.keeps === "nothing" || row === wish.row);

/**
 * How many of `others` belong on the left of a set. Being pushed does not change their order.
 * @param {Claim} claim
 * @param {Settled[]} others
 */
function indexAmong({ wish: { anchor } }, others) {
  const middle = (/** @type {Settled} */ { x, width, wish }) =>
    wish.keeps === "neighbours" ? wish.anchor : x + width / 2;
  return others.findLastIndex((other) => middle(other) < anchor) + 1;
}

/**
 * @param {Rows} table
 * @param {Claim} claim
 * @param {number[]} [rows] those to try
 */
function bySliding(table, claim, rows = rowsOpenTo(table, claim)) {
  const plans = rows.flatMap((row) => {
    const others = table.rows[row];
    if (span(others) + claim.width > table.columns + SLACK) return [];
    const indices =
      claim.wish.keeps === "neighbours"
        ? [indexAmong(claim, others)]
        : [...others.keys(), others.length];
    return indices.flatMap((index) =>
      choicesAt(index, others, claim, table.columns).map((x) =>
        insert(table, index, { ...claim, row, x }),
      ),
    );
  });
  return cheapest(plans);
}

/**
 * Narrows all the sets of a row alike, until one more fits.
 * @param {Rows} table
 * @param {Claim} claim
 * @param {number[]} rows those to try, which are all too full for it
 */
function bySqueezing(table, claim, rows) {
  const plans = rows.map((row) => {
    const others = table.rows[row];
    const index = indexAmong(claim, others);
    const sets = [...others.slice(0, index), claim, ...others.slice(index)];
    const tiles = sum(sets.map((set) => set.tiles.length));
    const room = table.columns - GAP * others.length;
    if (room < TIGHTEST * tiles && !claim.wish.fits) return undefined;
    const narrowed = sets.map((set) => ({ ...set, width: (set.tiles.length * room) / tiles }));
    const settled = narrowed.map((set, at) => ({ ...set, row, x: span(narrowed.slice(0, at)) }));
    const cost = COST.rowAway * Math.abs(row - claim.wish.row) + COST.squeezed * (tiles - room);
    return { ...withRow(table, row, settled), cost };
  });
  return cheapest(plans);
}

/** @type {(table: Rows, row: number, sets: Settled[]) => Rows} */
const withRow = ({ rows, columns }, row, sets) => ({ rows: rows.with(row, sets), columns });

/**
 * From where to where a set may reach, between two others or the ends of a row.
 * @param {Settled | undefined} left
 * @param {Settled | undefined} right
 * @param {number} columns
 */
const between = (left, right, columns) => [
  left ? left.x + left.width + GAP : 0,
  right ? right.x - GAP : columns,
];

/**
 * The values of `x` worth trying, for a set that goes before `others[index]`.
 * @param {number} index
 * @param {Settled[]} others
 * @param {Claim} claim
 * @param {number} columns
 */
function choicesAt(index, others, { width, growth, wish }, columns) {
  const [left, right] = [others[index - 1], others[index]];
  const [low, end] = between(left, right, columns);
  const high = end - width;
  if (low > high + SLACK) {
    const least = span(others.slice(0, index));
    const most = columns - span(others.slice(index)) - width;
    return [low, high, clamp(wish.x, high, low)].map((x) => clamp(x, least, most));
  }
  if (wish.keeps !== "nothing" || wish.leftOver) return [clamp(wish.x, low, high)];
  const spaceFor = (/** @type {Settled=} */ set) =>
    set ? Math.min(Math.max(set.growth, growth), (high - low) / 2) : 0;
  return [clamp(wish.x, low + spaceFor(left), high - spaceFor(right)), low, high];
}

/**
 * Puts a set in its row, and pushes the others apart.
 * @param {Rows} table
 * @param {number} index
 * @param {Settled} set
 * @returns {Plan}
 */
function insert(table, index, set) {
  const others = table.rows[set.row];
  let cost = 0;
  const row = others.map((other, at) => {
    const x =
      at < index
        ? Math.min(other.x, set.x - span(others.slice(at, index)))
        : Math.max(other.x, set.x + span([set, ...others.slice(index, at)]));
    const way = Math.abs(x - other.x);
    if (way < SLACK) return other;
    cost += 2 * COST.tileAway * way + (other.wish.touched ? 0 : COST.setMoved);
    return { ...other, x };
  });
  row.splice(index, 0, set);
  cost += COST.rowAway * Math.abs(set.row - set.wish.row);
  cost += COST.tileAway * Math.abs(set.x - set.wish.x);
  if (set.wish.keeps === "nothing" && !set.wish.leftOver) {
    // An empty last row can take a long run, and lets the rack grow without moving anything.
    cost += crowding(row, table.columns) + (set.row === table.rows.length - 1 ? COST.lastRow : 0);
  }
  return { ...withRow(table, set.row, row), cost };
}

/**
 * What a row is charged for the pushing that it may come to as its sets grow.
 * @param {Settled[]} row
 * @param {number} columns
 */
function crowding(row, columns) {
  const fullGrown = span(row) - GAP + sum(row.map((set) => set.growth));
  const hemmedIn = row.map(({ width, growth }, at) => {
    const [start, end] = between(row[at - 1], row[at + 1], columns);
    return Math.max(0, growth - Math.floor(end - start - width + SLACK));
  });
  return COST.rowFull * Math.max(0, fullGrown - columns) + COST.hemmedIn * sum(hemmedIn);
}
