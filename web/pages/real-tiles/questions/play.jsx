/** Can I play? That is answered at once. Anything more is shown on the board, when it is asked for. */

import { api } from "#backend";
import { t } from "#i18n";
import { stored } from "#storage";
import { Button, bind, Toggle } from "#ui";
import { showView } from "../navigation.jsx";
import { currentTerms, rulesOf } from "../terms.js";
import { useAnswer } from "./answering.js";
import { excessAnswer } from "./faults.jsx";
import { Given, offerOf, Question } from "./question.jsx";
import { rowsIn } from "./readings.js";
import { faultsAnswer } from "./table-check.jsx";

/** @import { Answer } from "./answering.js" */
/** @import { Readings } from "./readings.js" */

/** @param {{readings: Readings}} props */
export function Play({ readings }) {
  const [{ table, rack, lastLegal }, rules] = [readings, rulesOf(currentTerms())];
  // Nobody has opened while the table is empty.
  const opened = Boolean(table.value) && stored.hasOpened.value;
  const answering = useAnswer(
    rack.value && (() => answer(readings, opened, rules)),
    [table.value, rack.value, opened, JSON.stringify(rules)],
    readings,
  );
  return (
    <Question view="play" slots={[table, rack]} answering={answering}>
      <Toggle label={t("position.opened")} {...bind(stored.hasOpened)} />
      <Given
        slot={table}
        label={t("position.table")}
        help={t("real.if_empty")}
        offer={offerOf(lastLegal)}
      />
      <Given slot={rack} kind="rack" label={t("real.play.rack")} />
    </Question>
  );
}

/** @type {(readings: Readings, opened: boolean, rules: HouseRules) => Promise<Answer>} */
async function answer(readings, opened, rules) {
  const [table, rack] = [readings.table.value, rowsIn(readings.rack.value).join(" ")];
  const check = await api.checkTable({ rows: rowsIn(table), rack, rules });
  const obstacle =
    excessAnswer(check, table, readings.rack.value) ?? faultsAnswer(check, table, readings);
  if (obstacle) return obstacle;

  const problem = { table: check.sets, rack, opened, rules };
  const { play } = await api.hint(problem);
  if (!play)
    return { headline: t(opened ? "hint.none" : "real.play.no_opening"), legalTable: table };
  /** @param {"hint" | "best"} first */
  function openBoard(first) {
    stored.realTilesBoard.value = { problem, first };
    showView("board");
  }
  return {
    headline: t(opened ? "real.play.yes" : "real.play.opening"),
    tone: "good",
    actions: (
      <>
        <Button
          kind="primary"
          icon="hint"
          label={t("action.hint")}
          onClick={() => openBoard("hint")}
        />
        <Button icon="search" label={t("position.best")} onClick={() => openBoard("best")} />
      </>
    ),
    legalTable: table,
  };
}
