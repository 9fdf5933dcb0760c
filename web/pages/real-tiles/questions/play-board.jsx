/** The real table and rack on the board, for hints, for the best play, or to try things out. */

import { useLayoutEffect, useMemo } from "preact/hooks";
import { Exercise, ExerciseView } from "#features/exercise.jsx";
import { t } from "#i18n";
import { stored } from "#storage";
import { FullScreen } from "#ui";
import { BackButton } from "../navigation.jsx";
import { TimerBar } from "../timer.jsx";
import { Play } from "./play.jsx";

/** @param {{readings: import("./readings.js").Readings}} props */
export function PlayBoard({ readings }) {
  // Another tab may ask about another table.
  const asked = useMemo(() => !stored.isRackHidden.value && stored.realTilesBoard.value, []);
  return asked ? <BoardScreen {...asked} /> : <Play readings={readings} />;
}

/** @param {NonNullable<typeof stored.realTilesBoard.value>} props */
function BoardScreen({ problem, first }) {
  const onDone = () => exercise.board.status.say(t("real.play.done"), "good");
  /** @type {Exercise} */
  const exercise = useMemo(() => new Exercise(problem, { objective: "tiles", onDone }), []);
  useLayoutEffect(() => {
    if (first === "best") exercise.showBest();
    else exercise.hints.giveTiles();
  }, []);
  return (
    <FullScreen title={t("real.play.title")} lead={<BackButton to="play" />}>
      <TimerBar />
      <ExerciseView exercise={exercise} />
    </FullScreen>
  );
}
