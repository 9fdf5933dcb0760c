/** The tiles that have been given for each question, and the way from an answer back to them. */

import { useSavedReading } from "#features/camera/index.js";
import { rowsOf } from "#model/camera/reading.js";

/** @import { Reading } from "#model/camera/reading.js" */
/** @import { Mark } from "#features/camera/reading-view.jsx" */

/** `lastLegal` is a copy of the latest table that was found legal, to be used again. */
const NAMES = /** @type {const} */ ([
  "table",
  "rack",
  "checked",
  "before",
  "after",
  "mess",
  "earlier",
  "lastLegal",
]);

/**
 * @typedef {{value: Reading | null, onChange: (reading: Reading | null) => void, isLoaded: boolean}} Slot
 * @typedef {Record<(typeof NAMES)[number], Slot>} Readings
 */

export function useReadings() {
  const slots = NAMES.map((name) => {
    const [value, onChange, isLoaded] = useSavedReading(`real tiles ${name}`);
    return [name, { value, onChange, isLoaded }];
  });
  return /** @type {Readings} */ (Object.fromEntries(slots));
}

/** @type {(reading: Reading | null) => string[]} */
export const rowsIn = (reading) => (reading ? rowsOf(reading) : []);

/**
 * An answer counts the tiles row by row, and a reading in the order in which it found them.
 * @type {(reading: Reading, places: number[]) => number[]}
 */
export function indicesAt(reading, places) {
  const indices = reading.rows.flat();
  return places.filter((place) => place in indices).map((place) => indices[place]);
}

/** @type {(reading: Reading, places: number[], kind: Mark["kind"], badge?: string) => Mark[]} the first has the badge */
export const marksAt = (reading, places, kind, badge) =>
  indicesAt(reading, places).map((tile, at) => ({ tile, kind, badge: at ? undefined : badge }));
