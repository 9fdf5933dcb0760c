/** The turn timer for a real table: one big face, tapped to pass the turn on. */

import { useRef, useState } from "preact/hooks";
import { useInterval, useOnChange, useRerender } from "#hooks";
import { t } from "#i18n";
import { stored } from "#storage";
import { Button, chime, classes, flag, unlockSound, useWakeLock } from "#ui";
import { currentSheet } from "./store.js";

/** @import { Sheet, Terms } from "#model/sheet.js" */

/** The deadline is by the wall clock, so that a turn runs on through a reload or a locked screen. */
const NOT_STARTED = { seat: 0, deadline: null, left: null };
const TICK_MS = 200;
const HURRY_SECONDS = 10;

/** @param {Sheet} sheet */
export function pauseTimer({ id }) {
  const { seat, deadline } = stored.sheetTimers.get(id) ?? NOT_STARTED;
  if (deadline)
    stored.sheetTimers.set(id, { seat, deadline: null, left: Math.max(0, deadline - Date.now()) });
}

/** @type {(sheet: Sheet, seat: number, time?: number) => void} by default, with a whole turn's time */
export function startTurn({ id, rules }, seat, time = rules.turn_seconds * 1000) {
  unlockSound();
  stored.sheetTimers.set(id, { seat, deadline: Date.now() + time, left: null });
}

/** @type {(sheet: Sheet, seat: number) => void} unless a turn is being timed */
export function setFirstPlayer({ id }, seat) {
  if (!stored.sheetTimers.get(id)?.deadline) stored.sheetTimers.set(id, { ...NOT_STARTED, seat });
}

/** @param {Terms & Partial<Sheet>} match it may not have started */
export const hasTimer = ({ tally, rules }) => !tally?.over && rules.turn_seconds > 0;

/** The timer in one line, above a question, once it has been started. */
export function TimerBar() {
  const sheet = currentSheet();
  const { deadline, left } = stored.sheetTimers.get(sheet?.id ?? "") ?? NOT_STARTED;
  return sheet && hasTimer(sheet) && (deadline ?? left) !== null ? (
    <Timer sheet={sheet} isBar />
  ) : null;
}

/** @param {{sheet: Sheet, isBar?: boolean}} props */
export function Timer({ sheet, isBar }) {
  const [{ id, names }, length] = [sheet, sheet.rules.turn_seconds * 1000];
  const { seat, deadline, left: paused } = stored.sheetTimers.get(id) ?? NOT_STARTED;
  const left = deadline ? Math.max(0, deadline - Date.now()) : (paused ?? length);
  const phase = deadline ? (left ? "running" : "out") : paused === null ? "ready" : "paused";
  const seconds = Math.ceil(left / 1000);
  const isHurry = seconds <= HURRY_SECONDS;
  const [news, setNews] = useState("");
  const face = useRef(/** @type {any} */ (null));

  /** @type {(next: number, time?: number) => void} without a time, it waits to be started */
  function giveTurn(next, time) {
    if (time === undefined) return setFirstPlayer(sheet, next);
    startTurn(sheet, next, time);
    setNews(t("timer.turn", { name: names[next] }));
  }
  function pause() {
    pauseTimer(sheet);
    face.current.focus();
  }

  useInterval(useRerender(), phase === "running" && TICK_MS);
  useWakeLock(phase === "running");
  useOnChange(() => isHurry && phase === "running" && chime("warning"), [isHurry]);
  useOnChange(() => {
    if (phase !== "out") return;
    chime("time_up");
    setNews(t("timer.out"));
  }, [phase]);

  return (
    <section
      class={classes("timer", isBar && "bar")}
      aria-label={t("timer.title")}
      data-phase={phase}
      data-hurry={flag(isHurry)}
    >
      <button
        type="button"
        class="timer-face"
        ref={face}
        style={{ "--left": left / length }}
        onClick={() =>
          deadline ? giveTurn((seat + 1) % names.length, length) : giveTurn(seat, left)
        }
      >
        <span class="dial">
          <span class="seconds" role="timer">
            {seconds}
          </span>
        </span>
        <span class="mover">
          <bdi>{names[seat]}</bdi>
        </span>
        <span class="prompt" data-longest={t("timer.out")}>
          <span>{t(`timer.${phase}`)}</span>
        </span>
      </button>
      <div class="controls">
        <div class="row" role="group" aria-label={t("timer.whose_turn")} hidden={isBar}>
          {names.map((name, one) => (
            <Button
              kind="small"
              aria-pressed={one === seat}
              label={name}
              onClick={() => giveTurn(one, deadline ? length : undefined)}
            />
          ))}
        </div>
        <Button
          kind="small"
          icon="pause"
          disabled={phase !== "running"}
          label={t("timer.pause")}
          onClick={pause}
        />
      </div>
      <p class="visually-hidden" role="status">
        {news}
      </p>
    </section>
  );
}
