/** What the computers and their levels are called. */

import { LADDER } from "#constants";
import { t } from "./text.js";

/** @type {(level: string) => number} from 1, or 0 for a level that is not on the ladder */
export const levelNumber = (level) => Object.keys(LADDER).indexOf(level) + 1;

/** @type {(level: string) => boolean} a bot of the server's own, as "module:Class" */
export const isCustom = (level) => level.includes(":");

/** @type {(level: string | null) => boolean} any other computer is "Computer 2" */
export const hasOwnName = (level) => !level || level in LADDER || isCustom(level);

/** @type {(level: string) => string} "Level 4", "Master", or a bot's class */
export function nameOfLevel(level) {
  if (isCustom(level)) return level.replace(/.*[:.]/, "");
  return LADDER[level] ? t("level.numbered", { number: levelNumber(level) }) : t(`level.${level}`);
}

/** @type {(level: string) => string} "4. Gizmo", or "Master" */
export const describeLevel = (level) =>
  LADDER[level] ? `${levelNumber(level)}. ${LADDER[level]}` : nameOfLevel(level);

/** @type {(level: string) => string} "Computer (Level 4)" */
export const describeComputer = (level) => t("history.computer", { level: nameOfLevel(level) });
