/** A round's tables, with the player's own first. */

import { useState } from "preact/hooks";
import { Stepper } from "#features/stepper.jsx";
import { language, list, t } from "#i18n";
import { entrantsByName, namesOf, tableNumberOf } from "#model/event.js";
import { isApp } from "#ui";
import { useSearch } from "./search.jsx";
import { TableCard } from "./table-card.jsx";
import { roundName, tableName } from "./wording.js";

/** @import { EventProps } from "./types.js" */

/** @param {EventProps} props */
export function Tables(props) {
  const { event } = props;
  const latest = event.rounds.length;
  const [number, setNumber] = useState(latest);
  const [searchBox, matches] = useSearch(event);
  const round = event.rounds[number - 1];
  // An official goes round the room by the tables' numbers.
  const own = event.role || isApp ? 0 : tableNumberOf(round, event.you);
  const tables = round.tables
    .map(({ seats }, at) => ({ table: at + 1, names: namesOf(event, seats) }))
    .filter(({ table, names }) => [tableName(table), ...names].some(matches))
    .sort((a, b) => +(b.table === own) - +(a.table === own));
  const unseated = entrantsByName(event, language())
    .filter(({ id, status }) => status !== "left" && !tableNumberOf(round, id))
    .map(({ name }) => name);
  return (
    <>
      {searchBox}
      {latest > 1 && (
        <Stepper
          label={roundName(event, number)}
          earlier={number - 1}
          later={number < latest ? number + 1 : null}
          onChange={setNumber}
        />
      )}
      <div class="tables">
        {tables.map(({ table }) => (
          <TableCard key={`${number} ${table}`} {...props} round={number} table={table} />
        ))}
      </div>
      {number === latest && !round.is_final && unseated.length > 0 && (
        <p class="muted">{t("event.unseated", { names: list(unseated) })}</p>
      )}
    </>
  );
}
