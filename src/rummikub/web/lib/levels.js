/** What the computers' levels are called. */

import { LADDER } from "../options.js";
import { t } from "./text.js";

/** @type {(level: string) => number} from 1, or 0 for a level that is not on the ladder */
export const rungOf = (level) => Object.keys(LADDER).indexOf(level) + 1;

/** @type {(level: string) => string} "Level 4", or "Master" */
export const nameOfLevel = (level) =>
  LADDER[level] ? t("level.numbered", { number: rungOf(level) }) : t(`level.${level}`);

/** @type {(level: string) => string} "4. Gizmo", or "Master" */
export const describeLevel = (level) =>
  LADDER[level] ? `${rungOf(level)}. ${LADDER[level]}` : nameOfLevel(level);
