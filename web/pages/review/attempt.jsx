/** Trying one of a reviewed game's turns again. Its goal, hints and grade are all the review's. */

import { useLayoutEffect, useMemo } from "preact/hooks";
import { api, ifRefused } from "#backend";
import { Exercise, ExerciseView } from "#features/exercise.jsx";
import { t } from "#i18n";
import { countOf } from "#model/tiles.js";
import { Button, IconButton } from "#ui";
import { drawOrPass, nameOf, percent, withTiles } from "./wording.jsx";

/** @typedef {{game: import("./opened-game.js").Game, place: number, verdict?: Api.Verdict}} Props */

const [WHETHER, WHICH_TILES] = [1, 2];

/** @param {Props & {onLeave: () => void}} props */
export function Attempt({ onLeave, ...props }) {
  const { exercise, fetchRetry, giveHint, layNothing } = useMemo(() => startAttempt(props), []);
  useLayoutEffect(() => void fetchRetry(), []);
  return (
    <ExerciseView exercise={exercise} onHint={giveHint} autofocus>
      <IconButton kind="leave" icon="back" label={t("review.trying.back")} onClick={onLeave} />
      <Button
        aria-keyshortcuts="D"
        label={t(`action.${exercise.board.otherwise}`)}
        onClick={layNothing}
      />
    </ExerciseView>
  );
}

/** @param {Api.Verdict | undefined} verdict */
const isAboutKeeping = (verdict) => ["keep_joker", "hold"].includes(`${verdict?.pattern}`);

/** @param {Props} props */
function startAttempt({ game: { file, review }, place, verdict }) {
  const turn = review.turns[place];
  const [{ table, opened, seat }, rack] = [turn, turn.racks[turn.seat]];
  let hints = 0;
  /** A turn that cannot be weighed still has the usual hints. */
  let isTooHard = false;
  /** @type {Promise<Api.Retry | void> | undefined} */
  let retry;

  function prompt() {
    if (turn.missed === "win") return t("review.goal.win");
    if (verdict?.mark === "good_hold") return t("review.goal.keep");
    if (isAboutKeeping(verdict)) return withTiles("review.goal.better", turn.played);
    if (verdict?.mark && verdict.best) return withTiles("review.goal.tiles", verdict.best.played);
    return t("review.trying", { name: nameOf(review, seat), number: place + 1 });
  }

  /** A request that has failed is made again when it is next needed. */
  function fetchRetry() {
    retry ??= api.retry({ file, turn: place }).then(
      (reply) => {
        verdict = reply.verdict;
        if (!board.draft.isChanged) board.status.advise(prompt(), "turn");
        return reply;
      },
      (error) => {
        [retry, isTooHard] = [undefined, error.code === "too_hard"];
        sayError(error);
      },
    );
    return retry;
  }

  async function giveHint() {
    if (isTooHard) return exercise.hints.giveNext();
    board.status.say(t("hint.looking"), "hint");
    const press = ++hints;
    const reply = await fetchRetry();
    if (!reply) hints = 0;
    else if (press === hints) showHint(reply.hint);
  }

  /** @param {Api.Play | null} play the review's choice, or null if that is to lay nothing */
  function showHint(play) {
    const [count, most] = [countOf(play?.played ?? ""), countOf(turn.best ?? "")];
    const biggest = count < most &&
      !verdict?.mark && { label: t("hint.biggest"), onClick: showBiggest };
    if (turn.best === "") {
      board.status.say(t(`hint.none.${board.otherwise}`), "hint");
    } else if (hints === WHETHER) {
      const isKeeping = !play || isAboutKeeping(verdict);
      board.status.say(t(isKeeping ? "review.hint.keep" : "hint.exists"), "hint");
    } else if (!play) {
      board.status.say(t(`review.hint.${board.otherwise}`), "hint", biggest);
    } else if (hints === WHICH_TILES) {
      const key = count === countOf(rack) ? "hint.biggest_tiles" : "review.hint.tiles";
      board.highlight({ tiles: play.played });
      board.status.say(withTiles(key, play.played), "hint", biggest);
    } else {
      board.steps.offer(play);
    }
  }

  async function showBiggest() {
    const play = (await exercise.solve())?.play;
    if (play) board.steps.offer(play, withTiles("hint.biggest_tiles", play.played));
  }

  function layNothing() {
    board.steps.close();
    if (board.draft.isChanged) board.takeStep("reset");
    return grade([]);
  }

  /** @param {string[]} after the table that the attempt leaves, or none for a draw or a pass */
  async function grade(after) {
    const { edit } = board;
    board.status.say(t("review.tried.weighing"));
    const reply = await api.grade({ file, turn: place, after: after.join(" / ") }).catch(sayError);
    if (!reply || edit !== board.edit) return;
    exercise.savedDraft.forget();
    board.status.say(describeGrade(reply), reply.is_praised ? "good" : "hint");
  }

  /** @type {Exercise} */
  const exercise = new Exercise(
    { table, rack, opened, rules: review.rules },
    { prompt, onDone: () => grade(board.table) },
  );
  const { board } = exercise;
  const sayError = ifRefused(({ message }) => board.status.say(message, "bad"));
  board.otherwise = drawOrPass(turn);
  return { exercise, fetchRetry, giveHint, layNothing };
}

/** @param {Api.Grade} reply */
function describeGrade({ grade, chance, as_played, best }) {
  const figures = { chance: percent(chance), played: percent(as_played), best: percent(best) };
  const key = grade === "won" ? "review.tried.out" : `review.tried.${grade}`;
  return `${t(key)} ${t("review.tried.chances", figures)}`;
}
