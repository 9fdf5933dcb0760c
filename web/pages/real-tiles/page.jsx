/** For the box on the kitchen table: a turn timer, a score sheet, and questions about the table. */

import { useLayoutEffect } from "preact/hooks";
import { t } from "#i18n";
import { stored } from "#storage";
import { Page } from "#ui";
import { useView } from "./navigation.jsx";
import { FirstPlayer } from "./questions/first-player.jsx";
import { QuestionMenu } from "./questions/menu.jsx";
import { MoveCheck } from "./questions/move-check.jsx";
import { Play } from "./questions/play.jsx";
import { PlayBoard } from "./questions/play-board.jsx";
import { PutBack } from "./questions/put-back.jsx";
import { useReadings } from "./questions/readings.js";
import { TableCheck } from "./questions/table-check.jsx";
import { ScoreSheet } from "./sheet/sheet.jsx";

/** @type {Record<string, import("preact").FunctionComponent<{readings: import("./questions/readings.js").Readings}>>} */
const VIEWS = {
  play: Play,
  board: PlayBoard,
  table: TableCheck,
  move: MoveCheck,
  "put-back": PutBack,
  first: FirstPlayer,
};

export default function RealTilesPage() {
  const [view, readings] = [useView(), useReadings()];
  useLayoutEffect(() => {
    if (!view) stored.isRackHidden.value = true;
  }, [view]);
  if (Object.hasOwn(VIEWS, view)) {
    const View = VIEWS[view];
    return <View readings={readings} />;
  }
  return (
    <Page title={t("real.title")}>
      <ScoreSheet menu={(scoreRacks) => <QuestionMenu onScore={scoreRacks} />} />
    </Page>
  );
}
