/** Who sits where, for the wall and for paper: table by table, or name by name. */

import { language, t } from "#i18n";
import { countResults, entrantsByName, namesOf, tableNumberOf } from "#model/event.js";
import { tableName } from "./wording.js";

/** Hangul and the other East Asian scripts are about twice as wide as Latin letters. */
const WIDE = /[\u1100-\u11ff\u2e80-\ud7ff]/g;

/** @param {{name: string}} props On the wall a long one shrinks, as its end may be what tells two apart. */
export const WholeName = ({ name }) => (
  <span class="fitted">
    <span style={{ "--letters": name.replace(WIDE, "xx").length }}>
      <bdi>{name}</bdi>
    </span>
  </span>
);

/** @param {{event: Api.Event, round: Api.Round, isOnWall?: boolean}} props */
export function SeatsByTable({ event, round, isOnWall }) {
  const Heading = isOnWall ? "h2" : "h3";
  return (
    <div class="by-table" data-tables={round.tables.length}>
      {round.tables.map((table, at) => (
        <section>
          <Heading>
            {tableName(at + 1)}
            {isOnWall && (
              <small>
                {countResults(table)}/{table.games.length}
              </small>
            )}
          </Heading>
          <ol>
            {namesOf(event, table.seats).map((name) => (
              <li>
                <WholeName name={name} />
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}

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
        <WholeName name={name} /> {isSeated && <b>{table || "–"}</b>}
      </li>
    ))}
  </ul>
);
