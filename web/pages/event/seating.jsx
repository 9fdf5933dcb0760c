/** Who sits where, for the wall and for paper: table by table, or name by name. */

import { language, t } from "#i18n";
import { countResults, entrantsByName, namesOf, tableNumberOf } from "#model/event.js";
import { tableName } from "./wording.js";

/** @param {{event: Api.Event, round: Api.Round, showsProgress?: boolean}} props */
export const SeatsByTable = ({ event, round, showsProgress }) => (
  <div class="by-table" data-tables={round.tables.length}>
    {round.tables.map((table, at) => (
      <section>
        <h3>
          {tableName(at + 1)}
          {showsProgress && (
            <small>
              {countResults(table)}/{table.games.length}
            </small>
          )}
        </h3>
        <ol>
          {namesOf(event, table.seats).map((name) => (
            <li>{name}</li>
          ))}
        </ol>
      </section>
    ))}
  </div>
);

/** @type {(event: Api.Event, round?: Api.Round) => {name: string, table: number}[]} */
export const seatsByName = (event, round) =>
  entrantsByName(event, language())
    .map(({ id, name, status }) => ({ name, status, table: tableNumberOf(round, id) }))
    .filter(({ status, table }) => table || status !== "left");

/** @param {{seats: ReturnType<typeof seatsByName>, isSeated?: boolean}} props */
export const SeatsByName = ({ seats, isSeated = true }) => (
  <ul class="by-name" aria-label={t("event.tab.players")}>
    {seats.map(({ name, table }) => (
      <li>
        <span>{name}</span> {isSeated && <b>{table || "–"}</b>}
      </li>
    ))}
  </ul>
);
