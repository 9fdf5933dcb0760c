/** One table in a round: who sits there, their scores so far, and the way to enter the next. */

import { api } from "#backend";
import { signed, t } from "#i18n";
import { isTableDone, placeKey, tableAt } from "#model/event.js";
import { stored } from "#storage";
import { Button, classes, flag, Icon, IconButton, isApp, LinkButton } from "#ui";
import { EntryDialog, mayEnter } from "./entry.jsx";
import { GameDialog } from "./game.jsx";
import { openLink } from "./links.jsx";
import { tableName } from "./wording.js";

/** @import { EventProps } from "./types.js" */

/** @param {EventProps & {round: number, table: number, heading?: string}} props */
export function TableCard({ event, open, round, table: number, heading = tableName(number) }) {
  const table = /** @type {Api.EventTable} */ (tableAt(event, { round, table: number }));
  const { is_online } = event.terms;
  const games = table.games.map((game, at) => ({
    ...game,
    place: { round, table: number, game: at + 1 },
  }));
  // Online, a cleared game's column is the only way to enter it again.
  const played = games.filter(({ result, replaced }) => result || (is_online && replaced.length));
  const next = games.find(({ result, place }) => {
    const unsent = stored.unsentResults.get(placeKey(event.id, place));
    return !result && (!unsent || unsent.refusal);
  });
  const isOwn = event.you !== null && table.seats.includes(event.you);
  const isCurrent = round === event.rounds.length && !event.is_over;
  const showCode = () =>
    openLink(tableName(number), t("event.link.table"), async () => {
      const { tables } = await api.eventLinks({ event: event.id });
      return tables[number - 1];
    });
  return (
    <section class="card event-table" aria-label={tableName(number)} data-own={flag(isOwn)}>
      <header>
        <h2>{heading}</h2>
        {games.some(({ objections }) => objections.length) ? (
          <span class="stage due">{t("event.disputed")}</span>
        ) : (
          isTableDone(event, table) && <span class="stage">{t("home.status.finished")}</span>
        )}
        {event.role && isCurrent && !is_online && !isApp && (
          <IconButton
            kind="quiet"
            icon="link"
            label={t("event.table_code", { number })}
            onClick={showCode}
          />
        )}
      </header>
      <div class="scrolls">
        <table class="figures">
          {played.length > 0 && (
            <thead>
              <tr>
                <th scope="col">{t("scores.game")}</th>
                {played.map(({ place }) => (
                  <th scope="col">
                    <Button
                      kind="small quiet"
                      aria-label={t("sheet.game", { number: place.game })}
                      onClick={() => open(GameDialog, { place })}
                    >
                      {place.game}
                      <Icon name={mayEnter(event, place) ? "edit" : "search"} />
                    </Button>
                  </th>
                ))}
              </tr>
            </thead>
          )}
          <tbody>
            {table.seats.map((entrant) => (
              <tr class={classes(entrant === event.you && "you")}>
                <th scope="row">
                  <bdi>{event.entrants[entrant].name}</bdi>{" "}
                  {isCurrent && !table.code && next?.starter === entrant && (
                    <span class="stage">{t("event.starts")}</span>
                  )}
                </th>
                {played.map(({ result }) => (
                  <td>{result ? <Score result={result} entrant={entrant} /> : "–"}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {next && !is_online && mayEnter(event, next.place) && (
        <Button
          kind={isCurrent && !event.role ? "primary large" : ""}
          icon="plus"
          label={t("sheet.add", { number: next.place.game })}
          onClick={() => open(EntryDialog, { place: next.place })}
        />
      )}
      {table.games_left > 0 &&
        !event.your_table &&
        (table.can_be_watched ? (
          <LinkButton icon="eye" label={t("event.watch")} to={`/t/${table.code}`} />
        ) : (
          <p class="muted">{t("event.no_watching")}</p>
        ))}
    </section>
  );
}

/** @param {{result: Api.GameResult, entrant: number}} props */
function Score({ result: { players, scores, winners }, entrant }) {
  const seat = players.indexOf(entrant);
  if (seat < 0) return "–";
  return winners.includes(seat) ? <strong>{signed(scores[seat])}</strong> : signed(scores[seat]);
}
