/** Trying a position, and stepping through its best play at one's own pace. */

import { useMemo } from "preact/hooks";
import { openHelp } from "#board";
import { RULEBOOK } from "#constants";
import { Exercise, ExerciseView } from "#features/exercise.jsx";
import { t } from "#i18n";
import { countOf, numberOf, parseTiles } from "#model/tiles.js";
import { copyLink, FullScreen, IconButton } from "#ui";

const VERDICTS = {
  tiles: ["position.perfect", "position.could_do_more"],
  points: ["position.perfect_points", "position.could_shed_more"],
};

/** @param {{problem: import("#features/exercise.jsx").Problem, objective: "tiles" | "points", prompt?: string, onEdit: () => void}} props */
export function Trial({ problem, objective, prompt, onEdit }) {
  const exercise = useMemo(() => new Exercise(problem, { prompt, objective, onDone: compare }), []);
  const { board } = exercise;

  async function compare() {
    const count = worth(board.played);
    const play = (await exercise.solve())?.play;
    if (!play) return;
    const [most, [best, lesser]] = [worth(play.played), VERDICTS[objective]];
    board.status.say(t(count < most ? lesser : best, { count, most }), "good");
  }

  /** @param {string} tiles */
  function worth(tiles) {
    if (objective === "tiles") return countOf(tiles);
    const joker = problem.rules?.joker_penalty ?? RULEBOOK.joker_penalty;
    return parseTiles(tiles).reduce((sum, face) => sum + (numberOf(face) || joker), 0);
  }

  const tools = [
    <IconButton icon="edit" label={t("position.edit")} onClick={onEdit} />,
    <IconButton icon="link" label={t("position.share")} onClick={() => copyLink(location.href)} />,
    <IconButton icon="keyboard" label={t("help.title")} onClick={openHelp} />,
  ];
  return (
    <FullScreen title={t("position.title")} tools={tools}>
      <ExerciseView exercise={exercise} />
    </FullScreen>
  );
}
