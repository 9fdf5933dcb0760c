/** The player's tables and circles, and notes about the player themselves. */

import { useState } from "preact/hooks";
import { api } from "#backend";
import { needsPlayer, Outcome, OwnGames, playersOf, TableRow } from "#features";
import { moment, t } from "#i18n";
import { stored } from "#storage";
import { Alert, Button, classes, Fold, go, href, IconButton, RowLink, toastRefusal } from "#ui";

/** @typedef {{home?: Api.Home, hasFailed: boolean, reload: () => unknown}} Props */

const SHOWN_AT_FIRST = 4;
/** The newest. Organisers often forget to finish the older ones. */
const EVENTS_SHOWN = 2;

/** @type {(home?: Api.Home) => string} differs whenever rows have come, gone or moved */
export const layoutOf = (home) =>
  [
    home?.has_history || "",
    home?.results?.length || "",
    ...[...(home?.events ?? []), ...(home?.circles ?? [])].map(({ id }) => id),
    ...inOrder(home?.tables).map(({ code }) => code),
  ].join("");

/** @param {Api.ListedTable[]} [tables] */
const inOrder = (tables = []) =>
  tables.toSorted((a, b) => +needsPlayer(b) - +needsPlayer(a) || b.updated - a.updated);

/** @param {Props} props */
export function YourGames(props) {
  const {
    tables = [],
    circles = [],
    events = [],
    invited = [],
    has_history,
    has_key,
  } = props.home ?? {};
  const isWorthAKey =
    has_history ||
    circles.some((one) => one.standing === "member") ||
    tables.some((one) => one.over_days && one.is_seated);
  return (
    <div class="games stack">
      {(tables.length > 0 || has_history || props.hasFailed) && <GamesCard {...props} />}
      {events.slice(0, EVENTS_SHOWN).map(({ id, name, created }) => (
        <Note
          key={id}
          id={id}
          to={`/e/${id}`}
          text={
            <>
              <h2>
                <bdi>{name}</bdi>
              </h2>
              <p class="muted">{moment(created)}</p>
            </>
          }
        />
      ))}
      {circles.map((circle) => (
        <CircleCard key={circle.id} {...circle} />
      ))}
      {invited.map(({ id, label }) => (
        <Note
          id={id}
          to="/me"
          text={t("home.invited", { device: label || t("me.unknown_device") })}
        />
      ))}
      {has_key === false && isWorthAKey && <Note id="key" to="/me#key" text={t("my_key.offer")} />}
    </div>
  );
}

/** @param {Props} props */
function GamesCard({ home, hasFailed, reload }) {
  const [showsFinished, setShowsFinished] = useState(false);
  const { results = [], has_history } = home ?? {};
  const first = inOrder(home?.tables);
  const rest = first.splice(Math.max(SHOWN_AT_FIRST, first.findLastIndex(({ news }) => news) + 1));
  const rows = (/** @type {Api.ListedTable[]} */ tables) => (
    <ul class="rows">
      {tables.map((table) => (
        <TableRow key={`${table.code} ${table.updated}`} table={table} canDrop />
      ))}
    </ul>
  );
  return (
    <section class="card your-games">
      <header>
        <h2>{t("home.your_games")}</h2>
        {has_history && <a href={href("/history")}>{t("history.title")}</a>}
      </header>
      {hasFailed && (
        <div class="row failure">
          <Alert message={t("home.games_failed")} />
          <Button kind="small" label={t("app.retry")} onClick={reload} />
        </div>
      )}
      {results.length > 0 && (
        <ul class="rows">
          {results.map((game) => (
            <ResultRow game={game} reload={reload} />
          ))}
        </ul>
      )}
      {first.length > 0 && rows(first)}
      {rest.length > 0 && (
        <Fold summary={t("home.more_games", { count: rest.length })}>{rows(rest)}</Fold>
      )}
      {has_history && (
        <Fold
          summary={t("home.finished_games")}
          onToggle={(/** @type {any} */ event) => setShowsFinished(event.currentTarget.open)}
        >
          {showsFinished && <OwnGames />}
        </Fold>
      )}
    </section>
  );
}

/**
 * A game over days that has ended, until the player has seen how.
 * @param {{game: Api.EndedGame, reload: () => unknown}} props
 */
function ResultRow({ game, reload }) {
  const { code, number } = game;
  const markSeen = () => api.markSeen({ code, number }).catch(toastRefusal);
  const open = (/** @type {Event} */ event) => {
    event.preventDefault();
    markSeen().then(() => go(`/t/${code}`));
  };
  return (
    <li>
      <a href={href(`/t/${code}`)} onClick={open}>
        <Outcome game={game} />
      </a>
      <IconButton
        icon="close"
        label={t("home.drop", { players: playersOf(game) })}
        onClick={() => markSeen().then(reload)}
      />
    </li>
  );
}

/** @param {Api.ListedCircle} circle */
function CircleCard({ id, name, standing, requests, tables }) {
  const news = {
    member: requests > 0 && t("home.status.must_answer"),
    displaced: t("circle.displaced"),
    has_asked: t("home.status.has_asked"),
    refused: t("home.status.refused"),
  }[standing ?? "member"];
  return (
    <section class="card circle">
      <ul class="rows">
        <li>
          <RowLink to={`/c/${id}`}>
            {" "}
            <h2>
              <bdi>{name}</bdi>
            </h2>
            {news && (
              <span class={classes("stage", standing !== "has_asked" && "due")}>{news}</span>
            )}
          </RowLink>
        </li>
        {tables.map((table) => !table.is_seated && <TableRow table={table} />)}
      </ul>
    </section>
  );
}

/** @param {{id: string, to: string, text: Children}} props */
function Note({ id, to, text }) {
  const closed = stored.homeNotesClosed;
  const close = () => {
    closed.value = [...closed.value, id];
  };
  return (
    !closed.value.includes(id) && (
      <section class="card home-note">
        <ul class="rows">
          <li>
            <RowLink to={to}>
              {" "}
              <div>{text}</div>
            </RowLink>
            <IconButton icon="close" label={t("dialog.close")} onClick={close} />
          </li>
        </ul>
      </section>
    )
  );
}
