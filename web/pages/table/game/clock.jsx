/** The turn's clock. The server keeps the time; this counts down from what it last said. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useInterval, useRerender } from "#hooks";
import { duration, t } from "#i18n";
import { classes, flag, isDialogOpen, notify, toast } from "#ui";
import { useTableEvents } from "../session.js";
import { isOurTurn } from "../state.js";

/** @import { GameProps } from "../session.js" */

const WARNING_SECONDS = 10;
const [TICK_MS, DAYS_TICK_MS] = [200, 30_000];
const DAY = 24 * 3600;

/** @param {GameProps & {onWarning: (isOn: boolean) => void}} props */
export function Clock({ session, state, onWarning }) {
  const { game, settings } = state;
  const days = Number(settings.days_per_turn) || 0;
  const [limit, told] = days
    ? [days * DAY, game.due_in]
    : [game.rules.turn_seconds, game.seconds_left];
  // With no connection, the page cannot know whether the server's clock runs or has stopped.
  const isUnsure = session.isOffline.value;
  const isRunning = told !== null && (days > 0 || game.clock_running) && !isUnsure;
  const toldAt = useMemo(Date.now, [state]);
  const left = Math.max(0, (told ?? limit ?? 0) - (isRunning ? (Date.now() - toldAt) / 1000 : 0));
  const count = Math.ceil(left);
  const isLow = !days && count <= WARNING_SECONDS;
  const isWarning = isLow && isRunning && isOurTurn(state);
  const warning = useMemo(() => isWarning && t("clock.left", { count }), [isWarning]);
  useInterval(useRerender(), isRunning && (days ? DAYS_TICK_MS : TICK_MS));
  useLayoutEffect(() => {
    onWarning(isWarning);
    if (isWarning) notify("warning");
    if (isWarning && isDialogOpen()) toast(warning);
  }, [isWarning]);
  if (!limit) return null;
  const [text, label] = days
    ? [duration(left, "narrow"), duration(left)]
    : [count, t("clock.left", { count })];
  // It keeps its room while a computer moves, so that the seats beside it hold still.
  return (
    <div
      class={classes("clock", told === null && "stopped", isUnsure && "unsure")}
      data-low={flag(isLow)}
      data-warning={flag(isWarning)}
    >
      <div
        class="dial"
        role="timer"
        aria-label={isUnsure ? t("connection.lost") : label}
        data-days={flag(days)}
        style={{ "--left": left / limit }}
      >
        {isUnsure ? "?" : text}
      </div>
      <span class="visually-hidden" role="alert">
        {warning}
      </span>
    </div>
  );
}

/**
 * Says so if a time-out is about to cost more than the usual tile.
 * @param {GameProps & {isTimeShort: boolean}} props
 */
export function PenaltyWarning({ session, state, isTimeShort }) {
  const [verdict, setVerdict] = useState(/** @type {Api.VerdictMessage | undefined} */ (undefined));
  useTableEvents(session, (event) => event.type === "verdict" && setVerdict(event));
  const count = verdict?.version === state.version ? verdict.timeout_cost : 0;
  return (
    <p class="penalty" aria-live="assertive">
      {isTimeShort && count > 1 && t("clock.penalty", { count })}
    </p>
  );
}
