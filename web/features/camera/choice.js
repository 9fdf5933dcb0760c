/** The tile or the gap that is being corrected. It may be chosen wherever its reading is shown. */

import { signal } from "@preact/signals";
import { tapped } from "#model/camera/photo-taps.js";

/** @import { Reading, Spot } from "#model/camera/reading.js" */

/** A tap this near to a tile on the screen is meant for it. */
const REACH_PX = 12;

/** The `ReadingEditor` of that very reading opens its dialog. An edit, which may renumber the tiles, ends it. */
export const choice = signal(
  /** @type {{reading: Reading, target: number | Spot} | null} */ (null),
);

/** @type {(reading: Reading, target: number | Spot) => void} a tile's index, or where to add one */
export function choose(reading, target) {
  choice.value = { reading, target };
}

/** @type {(reading: Reading) => (point: Point, screenPixel: number) => void} for a `Drawing` */
export const chooseByTap = (reading) => (point, screenPixel) =>
  choose(reading, tapped(reading, point, REACH_PX * screenPixel));
