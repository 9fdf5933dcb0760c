/** One puzzle on the board. The referee judges it, so any legal way to empty the rack counts. */

import { Exercise } from "../../board/exercise.js";
import { bindKeys } from "../../board/keyboard.js";
import { button } from "../../lib/controls.js";
import { copyLink, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { screen } from "../../lib/frame.js";
import { icon } from "../../lib/icons.js";
import { remembered } from "../../lib/memory.js";
import { t } from "../../lib/text.js";
import { parseTiles } from "../../lib/tiles.js";
import { addressOf, fetchIndex, fetchPuzzle, markSolved, nextOf, solvedAmong } from "./progress.js";

/** @import { Puzzle } from "./progress.js" */

/** The latest attempt, so that a reload or a slip of the finger does not lose it. */
const attempt = remembered(
  "puzzle-attempt",
  /** @type {{number: number, table: string[], wasShown: boolean} | null} */ (null),
);

/**
 * @param {HTMLElement} root
 * @param {number} number
 */
export async function showPuzzle(root, number) {
  const [puzzle, { levels }] = await Promise.all([fetchPuzzle(number), fetchIndex()]);
  const peers = levels[puzzle.level];
  const exercise = new Exercise({
    shortfall() {
      const count = parseTiles(exercise.board.rack).length;
      return count > 0 && t("puzzle.more", { count });
    },
    onChange() {
      attempt.set({ number, table: exercise.board.table, wasShown: clues.gaveTheAnswer });
    },
    onDone() {
      attempt.set(null);
      if (!clues.gaveTheAnswer) markSolved(number);
      congratulate(number, peers, clues.gaveTheAnswer);
    },
  });
  const clues = new Clues(exercise, puzzle);
  const all = h("a", { class: "button", href: "/puzzles" }, t("puzzles.all"));
  exercise.board.setActions(clues.button, all, exercise.done.button);
  const title = t("puzzle.heading", { number, level: t(`level.${puzzle.level}`) });
  root.replaceChildren(screen(title, exercise.element));
  exercise.show({ ...puzzle, name: `puzzle/${number}` }, t("puzzle.prompt"));
  const earlier = attempt.get();
  if (earlier?.number === number) {
    clues.gaveTheAnswer = earlier.wasShown;
    exercise.board.moveTo(earlier.table);
  }
}

/** Stands in for the usual hint, which would only say what a puzzle has said: play them all. */
class Clues {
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
    this.button = button(t("action.hint"), () => this.#give(), "hint", "hint");
    exercise.hint.button.hidden = true;
    bindKeys(exercise.element, { h: () => this.button.click() });
  }

  async #give() {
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

/**
 * @param {number} number
 * @param {number[]} peers the puzzles of its level
 * @param {boolean} wasShown
 */
function congratulate(number, peers, wasShown) {
  const tally = t("puzzles.progress", { count: solvedAmong(peers).length, total: peers.length });
  const href = addressOf(nextOf(peers, number));
  const next = h("a", { class: "button primary", href }, t("puzzles.next"));
  const share = button(t("puzzle.share"), () => copyLink(location.href), "", "link");
  openDialog(
    t(wasShown ? "puzzle.shown" : "puzzle.solved"),
    wasShown
      ? h("p", {}, t("puzzle.shown.text"))
      : h("p", { class: "prize" }, icon("trophy"), tally),
    h("div", { class: "row end" }, share, next),
  );
  next.focus();
}
