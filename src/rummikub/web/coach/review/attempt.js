/** Trying one of a reviewed game's turns again. */

import { Exercise } from "../../board/exercise.js";
import { button } from "../../lib/controls.js";
import { rich, t } from "../../lib/text.js";
import { drawTiles } from "../../lib/tile-view.js";
import { countOf } from "../../lib/tiles.js";
import { nameOf } from "./model.js";
import { isMiss } from "./verdicts.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Review, Turn } from "./model.js" */
/** @import { Verdict } from "./verdicts.js" */

/**
 * @param {HTMLElement} parent
 * @param {Review} review
 * @param {number} place
 * @param {() => Verdict | undefined} verdict which may not be known at first
 * @param {() => void} leave
 */
export function showAttempt(parent, review, place, verdict, leave) {
  const turn = review.turns[place];
  const { table, racks, seat, opened, missed } = turn;
  const better = () => {
    const known = verdict();
    return (known && isMiss(known) && known.other?.played) || "";
  };
  /** @type {Exercise} */
  const exercise = new Exercise({
    aim: () => better() || (missed ? racks[seat] : ""),
    onDone: () => exercise.board.say(wordOutcome(turn, exercise.board, better()), "good"),
    actions: button(t("review.trying.back"), leave, "", "back"),
  });
  const who = t("review.trying", { name: nameOf(review, seat), number: place + 1 });
  const goal = () => (better() ? rich("review.goal.tiles", { tiles: drawTiles(better()) }) : who);
  parent.replaceChildren(exercise.element);
  const problem = { table, rack: racks[seat], opened, rules: review.rules };
  exercise.show(problem, missed === "win" ? t("review.goal.win") : goal);
  exercise.board.focus();
}

/**
 * @param {Turn} turn
 * @param {Board} board
 * @param {string} better the tiles of the play that was missed, if one was
 */
function wordOutcome({ best }, { rack, played }, better) {
  const sorted = (/** @type {string} */ tiles) => tiles.split(" ").sort().join();
  const [count, most] = [countOf(played), countOf(best ?? "")];
  if (!rack) return t("review.tried.out");
  if (sorted(played) === sorted(better)) return t("review.tried.found");
  if (best === null) return t("review.tried.legal", { count });
  return t(count < most ? "review.tried.fewer" : "review.tried.best", { count, most });
}
