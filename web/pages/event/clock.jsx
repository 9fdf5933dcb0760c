/** The round's clock. It counts down from the round's minutes, or up if there is no limit. */

import { useMemo } from "preact/hooks";
import { useInterval, useRerender } from "#hooks";
import { t } from "#i18n";
import { isRoundDone } from "#model/event.js";
import { flag } from "#ui";

const TICK_MS = 250;

/** @param {{event: Api.Event}} props */
export function RoundClock({ event }) {
  const round = event.rounds.at(-1);
  const limit = (event.terms.minutes ?? 0) * 60;
  const isShown = round && (round.began || limit) && !event.is_over && !isRoundDone(event, round);
  // This device's clock may be wrong by minutes, and every screen in the room must agree.
  const ahead = useMemo(() => event.now - Date.now() / 1000, [event]);
  useInterval(useRerender(), Boolean(isShown && round.began) && TICK_MS);
  if (!isShown) return null;
  const passed = round.began ? Math.max(0, Math.floor(Date.now() / 1000 + ahead - round.began)) : 0;
  const isUp = limit > 0 && passed >= limit;
  return (
    <span class="round-clock" role="timer" data-up={flag(isUp)} data-stopped={flag(!round.began)}>
      {isUp ? t("event.time_up") : asTime(limit ? limit - passed : passed)}
    </span>
  );
}

/** @param {number} seconds "7:05", or "1:07:05" */
function asTime(seconds) {
  const [first, ...rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map(Math.floor)
    .slice(seconds < 3600 ? 1 : 0);
  return [first, ...rest.map((part) => `${part}`.padStart(2, "0"))].join(":");
}
