/** A puzzle's hints. The usual ones would only say what a puzzle has said: play them all. */

import { t } from "../../lib/text.js";

/** @import { Exercise } from "../../board/exercise.js" */
/** @import { Puzzle } from "./progress.js" */

export class Clues {
  gaveTheAnswer = false;
  #presses = 0;
  #exercise;
  #puzzle;

  /** @type {ReturnType<Exercise["solve"]> | undefined} */
  #answer;

  /**
   * @param {Exercise} exercise
   * @param {Puzzle} puzzle
   */
  constructor(exercise, puzzle) {
    this.#exercise = exercise;
    this.#puzzle = puzzle;
  }

  async give() {
    const [{ board }, { table, broken }] = [this.#exercise, this.#puzzle];
    const presses = ++this.#presses;
    if (presses === 1) return board.say(t("puzzle.hint.count", { count: broken }), "hint");
    this.#answer ??= this.#exercise.solve();
    const play = (await this.#answer)?.play;
    if (!play) {
      this.#answer = undefined;
      this.#presses--;
    } else if (presses === 2) {
      board.moveTo(table);
      board.highlight({ sets: changedSets(board.table, play.table) });
      board.say(t("puzzle.hint.sets"), "hint");
    } else {
      this.gaveTheAnswer = true;
      board.playOut(play.steps);
    }
  }
}

/**
 * @param {string[]} before
 * @param {string[]} after
 */
function changedSets(before, after) {
  const unmatched = [...after];
  return before.flatMap((set, place) => {
    if (!unmatched.includes(set)) return place;
    unmatched.splice(unmatched.indexOf(set), 1);
    return [];
  });
}
