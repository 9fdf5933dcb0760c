/** Runs of consecutive days. A day is written as in 2026-01-31. */

const DAY_MS = 24 * 3600 * 1000;

/** @param {string} day */
const dayBefore = (day) => new Date(Date.parse(day) - DAY_MS).toISOString().split("T")[0];

/**
 * How many of `days` lead up to today without a gap. Today may yet be added, so it is no gap.
 * @param {string[]} days
 * @param {string} today
 */
export function streakOf(days, today) {
  const all = new Set(days);
  let count = Number(all.has(today));
  for (let day = dayBefore(today); all.has(day); day = dayBefore(day)) count++;
  return count;
}
