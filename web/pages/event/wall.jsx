/** The wall display. Nobody scrolls it, so whatever is too long for it is shown a page at a time. */

import { useState } from "preact/hooks";
import { ignoreRefusal } from "#backend";
import { useAccess } from "#features";
import { useInterval, useRequest } from "#hooks";
import { t } from "#i18n";
import { flag, IconButton, isApp, LinkButton, useTitle, useWakeLock } from "#ui";
import { RoundClock } from "./clock.jsx";
import { linkTo } from "./links.jsx";
import { describeStage } from "./round-card.jsx";
import { SeatsByName, SeatsByTable, seatsByName } from "./seating.jsx";
import { describeTableSizes, StandingsTable } from "./standings.jsx";

const PAGE_MS = 10_000;
/** These fit wall.css. */
const [MOST_TABLES, FEW_NAMES, NAMES_ON_A_PAGE, LEADERS, OTHERS_ON_A_PAGE] = [9, 20, 45, 3, 13];

/** @param {{event: Api.Event, warning: Children}} props */
export function Wall({ event, warning }) {
  const round = event.rounds.at(-1);
  const [turn, setTurn] = useState(0);
  const [isPaused, setPaused] = useState(false);
  useTitle(event.name);
  useWakeLock(true);
  useInterval(() => setTurn(turn + 1), !isPaused && PAGE_MS, turn);
  // The door's code is shown only on an official's screen, since anyone can open this page.
  const showsDoor = Boolean(event.role) && !isApp && !round && !event.is_over;
  const access = useAccess(({ state }) => showsDoor && state !== "open");
  const { data: door } = useRequest(
    async () => showsDoor && linkTo(event, "door")().catch(ignoreRefusal),
    [showsDoor, access?.url],
  );
  const hasResults = event.standings.some(({ games }) => games);
  const isByTable = round && round.tables.length <= MOST_TABLES;
  const names = pageOf(isByTable ? [] : seatsByName(event, round), NAMES_ON_A_PAGE, turn);
  // The leaders are on every page.
  const standings = pageOf(
    hasResults ? event.standings.slice(LEADERS) : [],
    OTHERS_ON_A_PAGE,
    turn,
  );
  return (
    <div class="wall">
      <header>
        <div>
          <h1>{describeStage(event)}</h1>
          <p>
            <bdi>{event.name}</bdi>
          </p>
        </div>
        {warning}
        <RoundClock event={event} />
      </header>
      <main>
        {!event.is_over &&
          (isByTable ? (
            <SeatsByTable event={event} round={round} isOnWall />
          ) : (
            <section class="card" data-few={flag(!names.label && names.items.length <= FEW_NAMES)}>
              <h2>
                {t(round ? "event.find_table" : "event.tab.players")} <small>{names.label}</small>
              </h2>
              <SeatsByName seats={names.items} isSeated={Boolean(round)} />
            </section>
          ))}
        {door && !door.loopback_only && (
          <section class="card door">
            <h2>{t("event.scan_to_join")}</h2>
            <img src={door.qr} alt={t("copy.qr")} />
          </section>
        )}
        {hasResults && (
          <section class="card" data-skips={flag(standings.page)}>
            <h2>
              {t("event.tab.standings")} <small>{standings.label}</small>
            </h2>
            <StandingsTable
              event={event}
              rows={[...event.standings.slice(0, LEADERS), ...standings.items]}
              isBrief
            />
          </section>
        )}
      </main>
      <footer>
        <LinkButton
          kind="round"
          icon="back"
          aria-label={t("event.overview")}
          to={`/e/${event.id}`}
        />
        {(names.label || standings.label) && (
          <>
            <IconButton
              icon={isPaused ? "play" : "pause"}
              label={t(isPaused ? "menu.resume" : "menu.pause")}
              onClick={() => setPaused(!isPaused)}
            />
            <IconButton
              icon="next"
              label={t("event.next_page")}
              repeats
              onClick={() => setTurn(turn + 1)}
            />
          </>
        )}
        {hasResults && !event.terms.is_duplicate && <p>{describeTableSizes(event)}</p>}
      </footer>
    </div>
  );
}

/** @type {<T>(all: T[], size: number, turn: number) => {items: T[], page: number, label: string}} */
function pageOf(all, size, turn) {
  const pages = Math.max(1, Math.ceil(all.length / size));
  const page = turn % pages;
  const items = all.slice(page * size, (page + 1) * size);
  return { items, page, label: pages > 1 ? `${page + 1}/${pages}` : "" };
}
