/** The standings, how they are counted, and the games behind each player's figures. */

import { RuleDifferences } from "#features";
import { signed, t } from "#i18n";
import { gamesIn } from "#model/event.js";
import { Card, classes, Dialog } from "#ui";
import { GameDialog } from "./game.jsx";
import { useSearch } from "./search.jsx";
import { WholeName } from "./seating.jsx";
import { describeWins, roundName, tableName } from "./wording.js";

/** @import { EventProps } from "./types.js" */

/** @param {EventProps} props */
export function Standings({ event, open }) {
  const [searchBox, matches] = useSearch(event);
  return (
    <div class="stack">
      {searchBox}
      <Card>
        <StandingsTable
          event={event}
          rows={event.standings.filter(({ name }) => matches(name))}
          onOpen={(entrant) => open(GamesOf, { entrant })}
        />
        <p class="muted">{t("event.trace")}</p>
      </Card>
      <Card heading={t("event.counting")}>
        {describeCounting(event).map((sentence) => (
          <p>{sentence}</p>
        ))}
        <RuleDifferences rules={event.terms.rules} ifNone={t("lobby.by_the_rulebook")} />
      </Card>
    </div>
  );
}

/** @param {{event: Api.Event, rows: Api.EventStanding[], onOpen?: (entrant: number) => void, isBrief?: boolean}} props */
export const StandingsTable = ({ event, rows, onOpen, isBrief }) => (
  <table class="figures standings" aria-label={t("event.tab.standings")}>
    <thead>
      <tr>
        <th scope="col" aria-label={t("event.place")}>
          #
        </th>
        <th scope="col">{t("circle.member_name")}</th>
        {!isBrief && (
          <th scope="col" class="minor">
            {t("history.games")}
          </th>
        )}
        <th scope="col">{t("scores.wins")}</th>
        <th scope="col">{t("history.points")}</th>
        {!isBrief && (
          <th scope="col" class="minor">
            {t("event.best")}
          </th>
        )}
      </tr>
    </thead>
    <tbody>
      {rows.map((row, at) => (
        <tr
          key={row.entrant}
          class={classes(
            onOpen && row.entrant === event.you && "you",
            row.finals > rows[at + 1]?.finals && "last-finalist",
          )}
          onClick={() => onOpen?.(row.entrant)}
        >
          <td>{row.games || row.finals ? row.place : "–"}</td>
          <th scope="row">
            {onOpen ? (
              <button type="button">
                <bdi class="narrow">{row.name}</bdi>
              </button>
            ) : (
              <WholeName name={row.name} />
            )}
          </th>
          {!isBrief && <td class="minor">{row.games}</td>}
          <td>{describeWins(event, row.counted_wins)}</td>
          <td>{signed(row.counted_points)}</td>
          {!isBrief && <td class="minor">{row.best === null ? "–" : signed(row.best)}</td>}
        </tr>
      ))}
    </tbody>
  </table>
);

/** @param {Api.Event} event */
export function describeCounting(event) {
  const { order, win_bonus, is_duplicate, is_online } = event.terms;
  const final = event.rounds.findLast(({ is_final }) => is_final);
  return [
    t(`event.counting.${order}`),
    is_duplicate
      ? t("event.counting.duplicate")
      : `${describeTableSizes(event)} ${t("event.counting.points_alike")}`,
    win_bonus > 0 && t("event.counting.bonus", { points: win_bonus }),
    is_online && t("event.counting.stand_in"),
    final && t(final.carries ? "event.counting.carried" : "event.counting.afresh"),
  ].filter(Boolean);
}

/** @param {Api.Event} event */
export function describeTableSizes(event) {
  const full = event.full_table;
  const sizes = [
    ...event.rounds.flatMap(({ tables }) => tables.map(({ seats }) => seats.length)),
    ...gamesIn(event).map(({ result }) => result?.players.length ?? full),
  ];
  const others = [...new Set(sizes)].filter((size) => size !== full).sort((a, b) => b - a);
  if (!others.length) return t("event.counting.same_size", { largest: full });
  const each = others.map((size) =>
    t(size < full ? "event.counting.size" : "event.counting.larger", {
      size,
      worth: size / full,
    }),
  );
  return [t("event.counting.sizes", { largest: full }), ...each].join(" ");
}

/** @param {EventProps & {entrant: number}} props */
function GamesOf({ event, open, close, entrant }) {
  const row = event.standings.find((one) => one.entrant === entrant);
  if (!row) return null;
  const games = gamesIn(event).flatMap(({ place, result, counted }) => {
    const seat = result?.players.indexOf(entrant) ?? -1;
    return result && seat >= 0 ? { place, score: result.scores[seat], ...counted[seat] } : [];
  });
  const onBack = () => open(GamesOf, { entrant });
  /** @param {typeof games} some */
  const rowsOf = (some) =>
    some.map(({ place, score, wins, points }, at) => (
      <>
        {place.round !== some[at - 1]?.place.round && (
          <tr class="round">
            <th colSpan={3}>
              {roundName(event, place.round)} · {tableName(place.table)}
            </th>
          </tr>
        )}
        <tr onClick={() => open(GameDialog, { place, onBack })}>
          <th scope="row">
            <button type="button">{t("sheet.game", { number: place.game })}</button>{" "}
            {points !== score && (
              <span class="muted">{t("event.scored", { score: signed(score) })}</span>
            )}
          </th>
          <td>{describeWins(event, wins)}</td>
          <td>{signed(points)}</td>
        </tr>
      </>
    ));
  const earlier = games.filter(({ place }) => place.round < row.since_round);
  return (
    <Dialog title={row.name} onClose={close}>
      <table class="figures games-of">
        <thead>
          <tr>
            <th scope="col">{t("scores.game")}</th>
            <th scope="col">{t("scores.wins")}</th>
            <th scope="col">{t("history.points")}</th>
          </tr>
        </thead>
        <tbody>
          {rowsOf(games.slice(earlier.length))}
          <tr class="total">
            <th scope="row">{t("scores.total")}</th>
            <td>{describeWins(event, row.counted_wins)}</td>
            <td>{signed(row.counted_points)}</td>
          </tr>
        </tbody>
        {earlier.length > 0 && (
          <tbody>
            <tr class="group">
              <th scope="rowgroup" colSpan={3}>
                {t("event.before_final")}
              </th>
            </tr>
            {rowsOf(earlier)}
          </tbody>
        )}
      </table>
      <p class="muted">
        {t("event.plain_sums", { games: row.games, wins: row.wins, points: signed(row.points) })}{" "}
        {row.best !== null && t("event.best_game", { score: signed(row.best) })}
      </p>
    </Dialog>
  );
}
