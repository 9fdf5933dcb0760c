/** Can I play? That is answered at once. Anything more is shown on the board, when it is asked for. */

import { useMemo } from "preact/hooks";
import { api } from "#backend";
import { t } from "#i18n";
import { isEqual } from "#model/equal.js";
import { stored } from "#storage";
import { Button, bind, Toggle } from "#ui";
import { showView } from "../navigation.jsx";
import { currentTerms, rulesOf } from "../terms.js";
import { useAnswer } from "./answering.js";
import { excessAnswer } from "./faults.jsx";
import { Given, offerOf, Question } from "./question.jsx";
import { rowsIn } from "./readings.js";
import { faultsAnswer } from "./table-check.jsx";

/** @import { Reading } from "#model/camera/reading.js" */
/** @import { Answer } from "./answering.js" */
/** @import { Readings } from "./readings.js" */

/** @param {{readings: Readings}} props */
export function Play({ readings }) {
  const [{ table, lastLegal }, rules] = [readings, rulesOf(currentTerms())];
  // The phone goes round the table, so a rack from an earlier visit shows only if it is asked for.
  const rack = {
    ...readings.rack,
    value: stored.isRackHidden.value ? null : readings.rack.value,
    onChange(/** @type {Reading | null} */ changed) {
      readings.rack.onChange(changed);
      stored.isRackHidden.value = false;
    },
  };
  // The game may have gone on since an earlier visit's table was given.
  const isOld = useMemo(() => table.value, [table.isLoaded]) === table.value;
  const isNewer = isOld && !isEqual(rowsIn(table.value), rowsIn(lastLegal.value));
  // Nobody has opened while the table is empty.
  const opened = Boolean(table.value) && stored.hasOpened.value;
  const answering = useAnswer(
    rack.value && (() => answer(readings, opened, rules, isOld)),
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
        offer={{ ...offerOf(lastLegal), isNewer }}
      />
      <Given
        slot={rack}
        kind="rack"
        label={t("real.play.rack")}
        offer={{ reading: readings.rack.value, label: t("real.play.last_rack") }}
      />
    </Question>
  );
}

/** @type {(readings: Readings, opened: boolean, rules: HouseRules, isOld: boolean) => Promise<Answer>} */
async function answer(readings, opened, rules, isOld) {
  const [table, rack] = [readings.table.value, rowsIn(readings.rack.value).join(" ")];
  const check = await api.checkTable({ rows: rowsIn(table), rack, rules });
  const obstacle =
    excessAnswer(check, table, readings.rack.value) ?? faultsAnswer(check, table, readings);
  if (obstacle) return obstacle;

  const problem = { table: check.sets, rack, opened, rules };
  const { play } = await api.hint(problem);
  const legalTable = isOld ? null : table;
  if (!play) return { headline: t(opened ? "hint.none" : "real.play.no_opening"), legalTable };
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
    legalTable,
  };
}
