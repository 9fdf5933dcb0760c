/** The days on which the player has solved that day's puzzle. */

import { t } from "#i18n";
import { streakOf } from "#model/streak.js";
import { stored } from "#storage";

const { dailySolved } = stored;

/** @param {string} day */
export const isDailySolved = (day) => dailySolved.value.includes(day);

/** @param {string} day */
export function markDailySolved(day) {
  if (!isDailySolved(day)) dailySolved.value = [...dailySolved.value, day];
}

/** @type {(day: string) => string} "3 days in a row", or nothing */
export function describeStreak(day) {
  const count = streakOf(dailySolved.value, day);
  return count ? t("puzzles.streak", { count }) : "";
}
