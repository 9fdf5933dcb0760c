/** One puzzle on the board. The referee judges it, so any legal way to empty the rack counts. */

import { backend } from "../../backend/backend.js";
import { BackendError } from "../../backend/problem.js";
import { attemptAt, Exercise } from "../../board/exercise.js";
import { href } from "../../lib/address.js";
import { button } from "../../lib/controls.js";
import { copyLink, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { screen } from "../../lib/frame.js";
import { icon } from "../../lib/icons.js";
import { remembered, rememberedEach } from "../../lib/memory.js";
import { t } from "../../lib/text.js";
import { countOf } from "../../lib/tiles.js";
import { SUITED } from "../../options.js";
import { findMissedWin } from "../past-games.js";
import { Clues } from "./clues.js";
import {
  fetchIndex,
  linkTo,
  markFound,
  nextOf,
  noteAttempt,
  solvedAmong,
  winsToFind,
} from "./progress.js";

/** @import { Problem } from "../../board/exercise.js" */

/** @typedef {{prize: string, next: string, canShare: boolean}} Ending */

/**
 * The puzzles whose present attempt has had the answer shown.
 * @type {ReturnType<typeof rememberedEach<true>>}
 */
const answered = rememberedEach("answered");

/** Earlier versions kept one attempt, for whichever puzzle was tried last. */
const oldAttempt = remembered(
  "puzzle-attempt",
  /** @type {{number: number, table: string[], wasShown: boolean} | null} */ (null),
);

/**
 * @param {HTMLElement} root
 * @param {number} number
 * @param {string | null} series `SUITED` or a pattern, if the next is to be chosen for the player
 */
export async function showPuzzle(root, number, series) {
  const [puzzle, { levels }] = await Promise.all([backend.puzzle(number), fetchIndex()]);
  const old = oldAttempt.get();
  if (old?.number === number) {
    attemptAt(puzzle).save({ steps: [old.table], at: 1 });
    if (old.wasShown) answered.set(`${number}`, true);
    oldAttempt.set(null);
  }
  const title = t("puzzle.heading", { number, level: t(`level.${puzzle.level}`) });
  setPuzzle(root, title, `${number}`, puzzle, (isSolved) => {
    const peers = levels[puzzle.level];
    noteAttempt(number, isSolved);
    const prize = t("puzzles.progress", { count: solvedAmong(peers).length, total: peers.length });
    return { prize, next: linkTo(series ?? nextOf(peers, number)), canShare: true };
  });
}

/**
 * @param {HTMLElement} root
 * @param {string} name
 */
export async function showMissedWin(root, name) {
  const win = await findMissedWin(name);
  if (!win) throw new BackendError({ code: "not_found" });
  setPuzzle(root, t("puzzles.own"), name, win, (isSolved) => {
    if (isSolved) markFound(name);
    const next = linkTo(winsToFind().find((other) => other !== name) ?? SUITED);
    return { prize: t("review.tried.out"), next, canShare: false };
  });
}

/**
 * @param {HTMLElement} root
 * @param {string} title
 * @param {string} key
 * @param {Problem & {broken: number}} puzzle
 * @param {(isSolved: boolean) => Ending} finish it is not solved if the answer was shown
 */
function setPuzzle(root, title, key, puzzle, finish) {
  let wasShownHere = false;
  /** @type {Ending | undefined} so that Done, pressed again, counts for nothing */
  let ending;
  const exercise = new Exercise({
    shortfall() {
      const count = countOf(exercise.board.rack);
      return count > 0 && t("puzzle.more", { count });
    },
    onChange: forgiveIfAfresh,
    onDone() {
      const wasShown = Boolean(answered.get(key));
      exercise.forget();
      answered.delete(key);
      ending ??= finish(!wasShown);
      const dialog = congratulate(ending, wasShown);
      if (wasShown) dialog.addEventListener("close", begin);
    },
    onHint: () => clues.give(),
    actions: h("a", { class: "button", href: href("/puzzles") }, t("puzzles.all")),
  });
  /** @type {Clues} */
  let clues;

  /** Someone who comes back and starts from the beginning is solving it another time. */
  function forgiveIfAfresh() {
    if (!wasShownHere && !exercise.board.isChanged && answered.get(key)) answered.delete(key);
  }

  function begin() {
    [wasShownHere, ending] = [false, undefined];
    clues = new Clues(exercise, puzzle, () => {
      wasShownHere = true;
      answered.set(key, true);
    });
    exercise.show(puzzle, t("puzzle.prompt"));
    forgiveIfAfresh();
  }

  root.replaceChildren(screen(title, exercise.element));
  begin();
}

/**
 * @param {Ending} ending
 * @param {boolean} wasShown
 */
function congratulate({ prize, next, canShare }, wasShown) {
  const onward = h("a", { class: "button primary", href: next }, t("puzzles.next"));
  const share = canShare && button(t("copy.button"), () => copyLink(location.href), "", "link");
  const dialog = openDialog(
    t(wasShown ? "puzzle.shown" : "puzzle.solved"),
    wasShown
      ? h("p", {}, t("puzzle.shown.text"))
      : h("p", { class: "prize" }, icon("trophy"), prize),
    h("div", { class: "row end" }, share, onward),
  );
  onward.focus();
  return dialog;
}
