/** A puzzle's hints. The usual ones would only say what a puzzle has said: play them all. */

import { t } from "../../lib/text.js";

/** @import { Exercise, Problem } from "../../board/exercise.js" */

const [HOW_MANY, WHICH_SETS] = [1, 2];

export class Clues {
  #depth = 0;
  #isLooking = false;
  #exercise;
  #puzzle;
  #onAnswer;

  /** @type {import("../../board/wording.js").Play | null | undefined} */
  #answer;

  /**
   * @param {Exercise} exercise
   * @param {Problem & {broken: number}} puzzle
   * @param {() => void} onAnswer called when the answer is given away
   */
  constructor(exercise, puzzle, onAnswer) {
    this.#exercise = exercise;
    this.#puzzle = puzzle;
    this.#onAnswer = onAnswer;
  }

  async give() {
    const [{ board }, { table, broken }] = [this.#exercise, this.#puzzle];
    if (this.#isLooking || (this.#depth >= HOW_MANY && !(await this.#findAnswer()))) return;
    this.#depth++;
    if (!this.#answer) {
      board.say(t(broken ? "puzzle.hint.count" : "puzzle.hint.none", { count: broken }), "hint");
    } else if (this.#depth === WHICH_SETS) {
      board.highlight({ sets: changedSets(table, this.#answer.table) });
      board.say(t("puzzle.hint.sets"), "hint");
    } else {
      this.#onAnswer();
      board.steps.offer(this.#answer);
    }
  }

  async #findAnswer() {
    if (this.#answer) return true;
    this.#isLooking = true;
    this.#exercise.board.say(t("hint.looking"), "hint");
    this.#answer = (await this.#exercise.solve())?.play;
    this.#isLooking = false;
    return Boolean(this.#answer);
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
