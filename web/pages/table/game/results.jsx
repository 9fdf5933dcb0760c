/** The end of a game: who won, every rack, and the match's scores. */

import { lastSync } from "#backend";
import { openKey } from "#features";
import { useHoldOffTaps } from "#hooks";
import { list, t } from "#i18n";
import { byRuns, parseTiles } from "#model/tiles.js";
import {
  Button,
  Card,
  confirm,
  flag,
  Icon,
  LinkButton,
  reviewAddress,
  ScoreTable,
  Tiles,
} from "#ui";
import { AskForSeatButton } from "../seat-requests.jsx";
import { hasCompany, hasWon, isHost, isYou, labelOf, nameOf } from "../state.js";
import { SeatFace, SeatName } from "./players.jsx";
import { isRated, RatingChange } from "./rating.jsx";

/** @import { GameProps } from "../session.js" */
/** @import { State } from "../state.js" */

/** So that the totals are in view on a small screen. The menu has every game. */
const GAMES_SHOWN = 3;

/** @param {GameProps & {onHide: () => unknown}} props */
export function Results({ session, state, onHide }) {
  const { game, match, code, seats } = state;
  const end = /** @type {Api.GameEnd} */ (game.end);
  // Someone else has gone on, while these results are still on this screen.
  const ahead = session.latest.value !== state && session.latest.value;
  const onward = ahead && t(ahead.game ? "results.to_game" : "results.to_room");
  const managed = session.managed.value;
  const PlayOn = managed?.PlayOn ?? PlayOnButtons;
  return (
    <Card kind="results" tabindex={-1} aria-labelledby="outcome">
      <Outcome state={state} end={end} />
      <div class="details stack">
        {match.results.length > 0 && <MatchScores state={state} latest={GAMES_SHOWN} />}
        {/* It keeps its room while it is fetched, so that no button moves under a finger. */}
        {isRated(state) && (
          <p class="rating" role="status">
            <RatingChange state={state} />
          </p>
        )}
        {managed && <managed.ResultNotes state={state} />}
        <ul class="racks">
          {seats.map((_, seat) => (
            <FinalRack state={state} end={end} seat={seat} />
          ))}
        </ul>
        {seats.map(({ name, left }) => left && <p class="muted">{t("notice.left", { name })}</p>)}
        <div class="ways-on">
          <LinkButton label={t("results.review")} to={reviewAddress(code, game.number)} />
          <Button label={t("results.table")} onClick={onHide} />
          <LinkButton kind="round" icon="home" aria-label={t("page.home")} to="/" />
        </div>
        {/* A guest may never see the home page, where it is offered too. */}
        {hasCompany(state) && lastSync.value?.has_key === false && (
          <Button kind="quiet small" icon="key" label={t("my_key.offer")} onClick={openKey} />
        )}
      </div>
      <div class="play-on" ref={useHoldOffTaps([onward])}>
        {onward ? (
          <Button kind="primary large" label={onward} onClick={() => session.showLatest()} />
        ) : (
          <PlayOn session={session} state={state} />
        )}
      </div>
    </Card>
  );
}

/** @param {{state: State, end: Api.GameEnd}} props */
function Outcome({ state, end }) {
  const { match, you } = state;
  const [title, text] = describeOutcome(state, end);
  const isChampion = match.leaders.some((seat) => you.seats.includes(seat));
  return (
    <div id="outcome">
      {end.winners.length === 1 && <SeatFace state={state} seat={end.winners[0]} />}
      <div>
        <h2 class={hasWon(state) && wentOut(end) ? "fanfare" : undefined}>{title}</h2>
        {text && <p>{text}</p>}
      </div>
      {match.over && match.games !== 1 && (
        <p class="champion" data-ours={flag(isChampion)}>
          {isChampion && <Icon name="trophy" />}
          {announce(state, "results.match", match.leaders)}
        </p>
      )}
    </div>
  );
}

/** @param {Api.GameEnd} end */
const wentOut = ({ racks }) => racks.includes("");

/** @type {(state: State, end: Api.GameEnd) => [title: string, text?: string]} */
function describeOutcome(state, end) {
  const { game, you } = state;
  if (game.void) return [t("results.void"), t("results.void.text")];
  if (end.abandoned) return [t("results.abandoned"), t("results.unscored")];
  if (!end.winners.length) return [t("history.nobody_won")];
  const winners = announce(state, "results.game", end.winners);
  if (!wentOut(end)) {
    const title = game.rules.empty_pool === "last_round" ? "results.last_round" : "results.blocked";
    return [t(title), `${t("results.lowest")} ${winners}`];
  }
  if (hasWon(state) && !end.racks[end.winners[0]]) return [t("results.out"), winners];
  if (you.seats.length !== 1) return [winners];
  return [winners, t("results.tiles_left", { count: game.rack_sizes[you.seats[0]] })];
}

/** @param {GameProps} props */
function PlayOnButtons({ session: { send }, state }) {
  const { game, match, you, version } = state;
  const label = match.over
    ? "results.rematch"
    : game.end?.abandoned
      ? "results.deal"
      : "results.next";
  // A lone player chooses their computers on the home page.
  const isAlone = isRated(state) && !state.watchers;
  const next = () => send({ type: "next_game", version });
  async function reopen() {
    const isRunning = !match.over && match.games !== 1;
    if (!isRunning || (await confirm("results.reopen"))) send({ type: "reopen", version });
  }
  return (
    <>
      {you.seats.length > 0 && <Button kind="primary large" label={t(label)} onClick={next} />}
      {isHost(state) && !isAlone && (match.over || game.end?.abandoned) && (
        <Button label={t("results.reopen")} onClick={reopen} />
      )}
      <AskForSeatButton room={state} send={send} />
    </>
  );
}

/** @param {{state: State, latest?: number}} props */
export function MatchScores({ state, latest }) {
  const { results, games } = state.match;
  const progress = games
    ? t("scores.progress", { played: results.length, count: games })
    : t("setup.to_points", { points: Number(state.game.rules.match_target) });
  return (
    <>
      <ScoreTable
        names={state.seats.map((_, seat) => [
          <SeatFace state={state} seat={seat} />,
          <SeatName state={state} seat={seat} />,
        ])}
        match={state.match}
        // At an event, all of a table's games are one round.
        latest={latest ?? (state.managed && results.length)}
      />
      {games !== 1 && <p class="muted">{progress}</p>}
    </>
  );
}

/** @type {(state: State, key: string, winners: number[]) => string} */
function announce(state, key, winners) {
  if (winners.length === 1 && isYou(state, winners[0])) return t(`${key}.you`);
  const names = list(winners.map((seat) => nameOf(state, seat)));
  return t(`${key}.${winners.length > 1 ? "shared" : "won"}`, { names });
}

/**
 * Where the lowest rack decides, each shows what it counts.
 * @param {{state: State, end: Api.GameEnd, seat: number}} props
 */
function FinalRack({ state, end, seat }) {
  const tiles = parseTiles(end.racks[seat]).sort(byRuns).join(" ");
  const { opened, rules } = state.game;
  const [penalty, total] = [!opened[seat] && rules.unopened_penalty, end.totals[seat]];
  return (
    <li data-won={flag(end.winners.includes(seat))}>
      <b>
        <bdi class="narrow">{labelOf(state, seat)}</bdi>
      </b>
      {tiles ? <Tiles of={tiles} /> : <span class="muted">{t("results.no_tiles")}</span>}
      {!wentOut(end) && <b class="total">{total}</b>}
      {penalty && !end.abandoned && (
        <span class="muted why">
          {t(total > penalty ? "results.unopened.doubled" : "results.unopened", { penalty, total })}
        </span>
      )}
    </li>
  );
}
