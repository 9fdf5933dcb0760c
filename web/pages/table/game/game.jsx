/** The game screen: who is playing, the board, and the overlay in front of it. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { BackendError } from "#backend";
import { BoardView, DoneButton, HintButton } from "#board";
import { useOnChange } from "#hooks";
import { t } from "#i18n";
import { stored } from "#storage";
import {
  Button,
  Confetti,
  classes,
  holdOffTaps,
  MuteButton,
  toast,
  useTitle,
  useWakeLock,
} from "#ui";
import { ConnectionStatus, Notices } from "../notices.jsx";
import { AskForSeatButton } from "../seat-requests.jsx";
import { useTableEvents } from "../session.js";
import { hasWon, isOnFriendsDevice, isOurTurn } from "../state.js";
import { useAnnouncements } from "./announcements.js";
import { Clock, PenaltyWarning } from "./clock.jsx";
import { useLinkGuard } from "./link-guard.js";
import { LatestTurns, Picks } from "./log.jsx";
import { MenuButton } from "./menu.jsx";
import { HandOver, Paused } from "./placards.jsx";
import { Players, Pool } from "./players.jsx";
import { useRackCover } from "./rack-cover.js";
import { Reactions } from "./reactions.jsx";
import { useReplay } from "./replay.js";
import { Results } from "./results.jsx";
import { modeOf, Turn } from "./turn.js";
import { waitingMessage, withPlanNews } from "./waiting.jsx";

/** @import { GameProps } from "../session.js" */

/** @param {GameProps} props */
export function Game(props) {
  const { session, state } = props;
  const { game, you, paused } = state;
  const managed = session.managed.value;
  const root = useRef(/** @type {any} */ (null));
  /** @type {import("./turn.js").Origin} */
  const origin = (seat) => (isDrawn) =>
    root.current.querySelector(isDrawn ? ".pool" : `.players > :nth-child(${seat + 1})`);
  const turn = useMemo(() => new Turn(state, session.send, origin), []);
  const { board, planner } = turn;
  const planView = planner.view.value;
  const { isCovered, reveal } = useRackCover(session, state);
  const results = useResultsToggle(game);
  const [isTimeShort, setTimeShort] = useState(false);
  const isActive = modeOf(state, isCovered) === "play" && !turn.move.value;
  const isReplaying = Boolean(board.steps.controls.value) && board.steps.isReplaying;

  let overlay;
  if (results.areShown)
    overlay = <Results key={`results ${game.number}`} {...props} onHide={results.hide} />;
  else if (paused) overlay = <Paused key={`paused ${state.pause}`} {...props} />;
  else if (isCovered && !game.end && (isOurTurn(state) || you.seats.length < 2)) {
    overlay = (
      <HandOver
        key={`${you.seat} ${isOurTurn(state) && state.version}`}
        {...props}
        onReveal={reveal}
      />
    );
  }

  useLayoutEffect(() => turn.update(state, isCovered), [state, isCovered]);
  // The commentary may name the last player's tiles.
  useLayoutEffect(() => board.status.announce(""), [isCovered]);
  useLayoutEffect(() => {
    if ((isCovered || !isOurTurn(state)) && !board.steps.isReplaying)
      board.status.say(...withPlanNews(waitingMessage(state, session, isCovered), planner));
  }, [state, isCovered, isReplaying, planView, planner.current.value?.lost]);
  useLayoutEffect(() => {
    const card = root.current.querySelector(".overlay > *");
    if (!card) return board.focus();
    card.focus({ preventScroll: true });
    holdOffTaps(card);
  }, [overlay?.key]);
  useLayoutEffect(() => stored.turnDrafts.subscribe(() => board.loadDraft()), []);
  useLayoutEffect(() => stored.plans.subscribe(() => turn.loadPlan()), []);
  // Done comes back in the place of the button that shows the plan.
  useOnChange(
    () => isActive && holdOffTaps(root.current.querySelector(".done")),
    [Boolean(planView)],
  );
  useTableEvents(session, (event) => {
    turn.onEvent(event);
    // A stale move has been overtaken by one that is already on the screen.
    if (event.type === "refused" && !["stale", "illegal_move"].includes(event.code))
      toast(new BackendError(event).message);
  });
  const replay = useReplay(props, turn, {
    origin,
    isHidden: Boolean(overlay),
    onAsk: results.hide,
  });
  useAnnouncements(state);
  useLinkGuard(state);
  useTitle(isOurTurn(session.latest.value ?? state) ? t("turn.title") : "");
  useWakeLock(!game.end && !paused);

  return (
    <div
      ref={root}
      class={classes(
        "screen game",
        results.areFresh && "ending",
        isOnFriendsDevice(state.code) && "as-guest",
      )}
      data-state={game.end ? "over" : isActive ? "my-turn" : "waiting"}
    >
      {managed && <managed.Heading state={state} />}
      <header>
        <h1 class="visually-hidden">{t("app.name")}</h1>
        <MenuButton {...props} />
        <Players state={state} />
        <Clock {...props} onWarning={setTimeShort} />
        <Pool count={game.pool} />
        <div class="ticker">
          <LatestTurns state={state} />
          {replay && !isCovered && !paused && (
            <Button kind="small replay" icon="play" label={t("steps.replay")} onClick={replay} />
          )}
          <Reactions {...props} />
          <MuteButton />
          <PenaltyWarning {...props} isTimeShort={isTimeShort} />
          <ConnectionStatus session={session} />
        </div>
      </header>
      <main>
        <Notices session={session} />
        <div class="pick">
          {game.turns < state.seats.length && !game.end && <Picks state={state} />}
        </div>
        <BoardView board={board} inert={Boolean(overlay)}>
          {!game.end && you.seat !== null && (
            <TurnButtons turn={turn} state={state} disabled={!isActive} />
          )}
          {!game.end && !paused && <AskForSeatButton room={state} send={session.send} />}
          {game.end && (
            <Button kind="primary" icon="trophy" label={t("results.show")} onClick={results.show} />
          )}
        </BoardView>
        <div class="overlay">{overlay}</div>
      </main>
      {results.areFresh && hasWon(state) && <Confetti />}
    </div>
  );
}

/** @param {{turn: Turn, state: GameProps["state"], disabled: boolean}} props */
const TurnButtons = ({ turn, state, disabled }) => (
  <>
    {state.hints && (
      <HintButton board={turn.board} disabled={disabled} onClick={() => turn.hints.giveNext()} />
    )}
    <Button
      aria-keyshortcuts="D"
      disabled={disabled}
      label={t(state.game.pool ? "action.draw" : "action.pass")}
      onClick={() => turn.drawOrPass()}
    />
    {turn.planner.view.value ? (
      <Button
        kind="done"
        icon={turn.planner.view.value === "plan" ? "eye" : "edit"}
        aria-keyshortcuts="P"
        label={t(turn.planner.view.value === "plan" ? "plan.hide" : "plan.show")}
        onClick={() => turn.togglePlan()}
      />
    ) : (
      <DoneButton turn={turn.status} disabled={disabled} onClick={() => turn.finish()} />
    )}
  </>
);

/**
 * The results can be put aside, to look at the last table. They are fresh if the game ended on this screen.
 * @param {Api.Game} game
 */
function useResultsToggle({ number, end }) {
  const [choice, setChoice] = useState({ number: 0, isShown: true });
  const lastInPlay = useRef(0);
  if (!end) lastInPlay.current = number;
  return {
    areShown: Boolean(end) && (choice.number !== number || choice.isShown),
    areFresh: Boolean(end) && choice.number !== number && lastInPlay.current === number,
    show: () => setChoice({ number, isShown: true }),
    hide: () => end && setChoice({ number, isShown: false }),
  };
}
