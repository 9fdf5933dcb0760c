/** What the player must be shown after a change, and how far to scroll for it. */

import { JOKER } from "#model/tiles.js";
import { bandOf, SEAM } from "./sizes.js";

/** @import { Tile } from "#model/pieces.js" */
/** @import { Layout, Place } from "./layout.js" */

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box in the table's pixels */

/**
 * The tiles that have just been laid, moved or freed, the newest first. The parts of a split run do
 * not count while they stay in its row.
 * @param {Layout} before
 * @param {Layout} after
 */
export function arrivals(before, after) {
  const tiles = after.places.flatMap((place) => {
    const source = before.places.find((was) => place.tiles.every((t) => was.tiles.includes(t)));
    const isFreed = place.tiles.length === 1 && place.tiles[0].face === JOKER;
    if (source?.row === place.row && !isFreed) return [];
    const was = before.places.find(({ id }) => id === place.id);
    return place.tiles.filter((tile) => !was?.tiles.includes(tile));
  });
  return tiles.sort((a, b) => b.id - a.id);
}

/**
 * Where a set's tiles are drawn. In a squeezed row they are smaller, about the same middle.
 * @param {Place} place
 * @param {Layout} layout
 * @returns {Box}
 */
export function boxOf({ row, x, width, tiles }, layout) {
  const pitch = layout.tile + SEAM;
  const { top, bottom } = bandOf(row, layout);
  const inset = tiles.length ? ((bottom - top) * (1 - width / tiles.length)) / 2 : 0;
  const left = Math.round(x * pitch);
  return { left, top: top + inset, right: left + width * pitch - SEAM, bottom: bottom - inset };
}

/**
 * What to show of these tiles, the most needed first: each of them, then its set with its label.
 * @param {Tile[]} tiles
 * @param {Layout} layout
 * @returns {{needed: Box[], wanted: Box[]}}
 */
export function boxesOf(tiles, layout) {
  const [needed, wanted] = /** @type {Box[][]} */ ([[], []]);
  for (const tile of tiles) {
    const place = layout.places.find((one) => one.tiles.includes(tile));
    if (!place) continue;
    const box = boxOf(place, layout);
    const width = (box.right - box.left) / place.tiles.length;
    const left = box.left + width * place.tiles.indexOf(tile);
    needed.push({ ...box, left, right: left + width });
    wanted.push({ ...box, bottom: (place.row + 1) * layout.rowHeight });
  }
  return { needed, wanted };
}

/** @type {(a: Box, b: Box) => Box} */
export const union = (a, b) => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

/**
 * The view, moved by the least that shows as many of `boxes` as fit together, the first first.
 * @param {Box} view
 * @param {Box[]} boxes
 * @returns {Box}
 */
export function movedToShow(view, boxes) {
  const [width, height] = [view.right - view.left, view.bottom - view.top];
  const fits = (/** @type {Box} */ box) =>
    box.right - box.left <= width && box.bottom - box.top <= height;
  const shown = boxes.reduce((all, box) => (fits(union(all, box)) ? union(all, box) : all));
  const left = Math.min(shown.left, Math.max(view.left, shown.right - width));
  const top = Math.min(shown.top, Math.max(view.top, shown.bottom - height));
  return { left, top, right: left + width, bottom: top + height };
}
