/**
 * `/puzzles` offers the puzzles. `/puzzles/N` is one of them, `/puzzles/CODE-GAME-TURN` a player's
 * own missed win, and `/puzzles/suited` or `/puzzles/PATTERN` leads to one chosen for them.
 */

import { BackendError } from "../backend/problem.js";
import { chooseSuited } from "../coach/puzzles/progress.js";
import { showMissedWin, showPuzzle } from "../coach/puzzles/puzzle.js";
import { showShelf } from "../coach/puzzles/shelf.js";
import { here, rewrite } from "../lib/address.js";
import { notice } from "../lib/frame.js";
import { t } from "../lib/text.js";
import { PUZZLE_PATTERNS, SUITED } from "../options.js";

const SERIES = [SUITED, ...PUZZLE_PATTERNS];

/** @param {HTMLElement} root */
export async function show(root) {
  const name = here().pathname.split("/")[2];
  try {
    if (!name) await showShelf(root);
    else if (/^[A-Z]+-\d+-\d+$/.test(name)) await showMissedWin(root, name);
    else await showNumbered(root, name);
  } catch (error) {
    if (!(error instanceof BackendError)) throw error;
    const isMissing = ["not_found", "malformed", "no_table"].includes(error.code);
    const message = isMissing ? t("puzzle.missing") : error.message;
    root.replaceChildren(notice(t("puzzles.title"), message));
  }
}

/**
 * @param {HTMLElement} root
 * @param {string} name
 */
async function showNumbered(root, name) {
  const isSeries = SERIES.includes(name);
  const number = isSeries ? await chooseSuited(name === SUITED ? "" : name) : Number(name);
  if (isSeries) rewrite(`/puzzles/${number}?next=${name}`);
  const series = SERIES.find((one) => one === here().searchParams.get("next"));
  await showPuzzle(root, number, series ?? null);
}
