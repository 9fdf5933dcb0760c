/** Is this table legal? */

import { api } from "#backend";
import { ShortTiles } from "#board";
import { rich, t } from "#i18n";
import { currentTerms, rulesOf } from "../terms.js";
import { useAnswer } from "./answering.js";
import { excessAnswer, Faults, PutBackButton } from "./faults.jsx";
import { Given, Question } from "./question.jsx";
import { rowsIn } from "./readings.js";

/** @import { Reading } from "#model/camera/reading.js" */
/** @import { Answer } from "./answering.js" */
/** @import { Readings } from "./readings.js" */

/** @param {{readings: Readings}} props */
export function TableCheck({ readings }) {
  const [table, rules] = [readings.checked.value, rulesOf(currentTerms())];
  const answering = useAnswer(
    table && (() => answer(table, rules, readings)),
    [table, JSON.stringify(rules)],
    readings,
  );
  return (
    <Question view="table" slots={[readings.checked]} answering={answering}>
      <Given slot={readings.checked} label={t("position.table")} help={t("real.table.help")} />
    </Question>
  );
}

/** @type {(table: Reading, rules: HouseRules, readings: Readings) => Promise<Answer>} */
async function answer(table, rules, readings) {
  const check = await api.checkTable({ rows: rowsIn(table), rules });
  return excessAnswer(check, table) ?? faultsAnswer(check, table, readings) ?? legal(check, table);
}

/** @type {(check: Api.TableCheck, table: Reading | null, readings: Readings) => Answer | undefined} */
export function faultsAnswer({ faults }, table, readings) {
  if (!table || !faults.length) return;
  return {
    headline: t("real.table.faulty", { count: faults.length }),
    tone: "bad",
    details: (
      <>
        <Faults reading={table} faults={faults} />
        <PutBackButton readings={readings} mess={table} />
      </>
    ),
  };
}

/** @type {(check: Api.TableCheck, table: Reading) => Answer} */
function legal({ sets, touching, out_of_order }, table) {
  const notes = Object.entries({ touching, out_of_order }).flatMap(([kind, rows]) =>
    rows.map(({ tiles }) => (
      <p>{rich(`real.table.${kind}`, { set: <ShortTiles of={tiles} /> })}</p>
    )),
  );
  return {
    headline: t("real.table.legal", { count: sets.length }),
    tone: "good",
    details: notes.length > 0 && notes,
    legalTable: table,
  };
}
