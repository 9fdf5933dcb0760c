/** One puzzle on the board. The referee judges it, so any legal way to empty the rack counts. */

import { useMemo, useState } from "preact/hooks";
import { Exercise, ExerciseView } from "#features/exercise.jsx";
import { t } from "#i18n";
import { countOf } from "#model/tiles.js";
import { stored } from "#storage";
import { CopyLinkButton, FullScreen, Icon, LinkButton, openDialog } from "#ui";

/** @typedef {{prize: string, next: number | string, canShare?: boolean}} Ending */

/**
 * @typedef {object} Props
 * @property {string} title
 * @property {string} id
 * @property {import("#features/exercise.jsx").Problem & {broken: number, mayBreakFewer?: boolean}} puzzle
 * @property {(isSolved: boolean) => Ending} finish it is not solved if the answer was shown
 */

const [HOW_MANY, WHICH_SETS, STEPS] = [1, 2, 3];

/** @param {Props} props */
export function Puzzle(props) {
  const [tries, setTries] = useState(0);
  const { exercise, giveHint } = useMemo(
    () => startAttempt(props, () => setTries(tries + 1)),
    [tries],
  );
  return (
    <FullScreen title={props.title}>
      <ExerciseView exercise={exercise} onHint={giveHint} autofocus={tries > 0}>
        <LinkButton label={t("puzzles.all")} to="/puzzles" />
      </ExerciseView>
    </FullScreen>
  );
}

/** @type {(props: Props, restart: () => void) => {exercise: Exercise, giveHint: () => unknown}} */
function startAttempt({ id, puzzle, finish }, restart) {
  let hints = 0;
  /** @type {Api.Play | null | undefined} */
  let answer;
  /** @type {Ending | undefined} so that Done, pressed again, counts for nothing */
  let ending;

  function shortfall() {
    const count = countOf(board.rack);
    return count > 0 && t("puzzle.more", { count });
  }

  /** Someone who comes back and starts from the beginning is solving it another time. */
  function onChange() {
    if (hints < STEPS && !board.draft.isChanged) stored.answersShown.delete(id);
  }

  /** The usual hints would only repeat what a puzzle has said: play them all. */
  async function giveHint() {
    if (hints >= HOW_MANY && !answer) {
      board.status.say(t("hint.looking"), "hint");
      answer = (await exercise.solve())?.play;
      if (!answer) return;
    }
    hints++;
    if (!answer) {
      const count = puzzle.broken;
      const key = puzzle.mayBreakFewer ? "puzzle.hint.enough" : "puzzle.hint.count";
      board.status.say(t(count ? key : "puzzle.hint.none", { count }), "hint");
    } else if (hints === WHICH_SETS) {
      board.highlight({ sets: changedSets(puzzle.table, answer.table) });
      board.status.say(t("puzzle.hint.sets"), "hint");
    } else {
      stored.answersShown.set(id, true);
      board.steps.offer(answer);
    }
  }

  function onDone() {
    const wasShown = stored.answersShown.get(id);
    exercise.savedDraft.forget();
    stored.answersShown.delete(id);
    ending ??= finish(!wasShown);
    const dialog = openDialog(
      t(wasShown ? "puzzle.shown" : "puzzle.solved"),
      wasShown ? (
        <p>{t("puzzle.shown.text")}</p>
      ) : (
        <p class="prize">
          <Icon name="trophy" />
          {ending.prize}
        </p>
      ),
      <div class="row end">
        {ending.canShare && <CopyLinkButton url={location.href} />}
        <LinkButton
          kind="primary"
          label={t("puzzles.next")}
          to={`/puzzles/${ending.next}`}
          autofocus
        />
      </div>,
    );
    if (wasShown) dialog.closed.then(restart);
  }

  const exercise = new Exercise(puzzle, {
    prompt: t("puzzle.prompt"),
    shortfall,
    onChange,
    onDone,
  });
  const { board } = exercise;
  return { exercise, giveHint };
}

/** @type {(before: string[], after: string[]) => number[]} */
function changedSets(before, after) {
  const unmatched = [...after];
  return before.flatMap((set, place) => {
    if (!unmatched.includes(set)) return place;
    unmatched.splice(unmatched.indexOf(set), 1);
    return [];
  });
}
