/** What the computers and their levels are called. */

import { LADDER } from "#constants";
import { t } from "./text.js";

/** @type {(level: string) => number} from 1, or 0 for a level that is not on the ladder */
export const levelNumber = (level) => Object.keys(LADDER).indexOf(level) + 1;

/** @type {(level: string) => string} "Level 4", or "Master" */
export const nameOfLevel = (level) =>
  LADDER[level] ? t("level.numbered", { number: levelNumber(level) }) : t(`level.${level}`);

/** @type {(level: string) => string} "4. Gizmo", or "Master" */
export const describeLevel = (level) =>
  LADDER[level] ? `${levelNumber(level)}. ${LADDER[level]}` : nameOfLevel(level);

/** @type {(level: string) => string} "Computer (Level 4)" */
export const describeComputer = (level) => t("history.computer", { level: nameOfLevel(level) });
