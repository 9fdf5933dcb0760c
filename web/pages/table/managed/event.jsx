/** A table at an event. */

import { useMemo } from "preact/hooks";
import { api } from "#backend";
import { useChanges } from "#features/changes.js";
import NextTable from "#features/events/next-table.jsx";
import { useInterval, useRequest, useRerender } from "#hooks";
import { t } from "#i18n";
import { Button, go, LinkButton } from "#ui";
import { lastChanceCard } from "./last-chance.js";

/** @import { Item } from "../game/menu.jsx" */
/** @import { Card } from "../seat-requests.jsx" */
/** @import { GameProps } from "../session.js" */
/** @import { Room, State } from "../state.js" */

/** @param {Room} room */
const termsOf = ({ managed }) => /** @type {Api.Managed & {event: string}} */ (managed);

/** @param {Room} room */
const eventAddress = (room) => `/e/${termsOf(room).event}`;

/** @param {{state: State}} props */
export function Heading({ state }) {
  const { event, round, table, over } = termsOf(state);
  const { data, reload } = useRequest(() => api.event({ event }));
  // Only the organiser can give a seat back, and they may be playing.
  const isOrganiser = data?.role === "organiser";
  useChanges(isOrganiser ? `event-${event}` : null, reload);
  const [game, games] = [state.game.number, Number(state.match.games)];
  const parts = [
    t("managed.place", { round, table }),
    games > 1 && t("managed.game", { game, games }),
    data?.name,
  ];
  return (
    <>
      <p class="table-name" aria-live="polite">
        {isOrganiser && data.requests.length ? (
          <a href={eventAddress(state)}>{t("home.asking")}</a>
        ) : (
          parts.filter(Boolean).join(" · ")
        )}
      </p>
      {(over || !state.you.seats.length) && <NextTable event={event} code={state.code} />}
    </>
  );
}

export const ResultNotes = () => null;

/** @param {GameProps} props */
export function PlayOn({ session, state }) {
  const { you, version } = state;
  const { over, ready, next_in } = termsOf(state);
  const isReady = you.seats.some((seat) => ready.includes(seat));
  if (over)
    return <LinkButton kind="primary large" label={t("managed.back")} to={eventAddress(state)} />;
  return (
    <div class="stack">
      <Countdown seconds={next_in ?? 0} />
      {you.seats.length > 0 && (
        <Button
          kind="primary large"
          disabled={isReady}
          label={t(isReady ? "managed.ready.waiting" : "managed.ready")}
          onClick={() => session.send({ type: "next_game", version })}
        />
      )}
    </div>
  );
}

/** @param {{seconds: number}} props */
function Countdown({ seconds }) {
  const end = useMemo(() => performance.now() + 1000 * seconds, [seconds]);
  useInterval(useRerender(), 250);
  const left = Math.max(0, Math.ceil((end - performance.now()) / 1000));
  return (
    <p class="table-name" role="timer">
      {t("managed.next_in", { seconds: left })}
    </p>
  );
}

/** @type {(session: GameProps["session"], state: State) => (Item | false)[]} */
export function menuItems({ send }, state) {
  const { seat } = state.you;
  const isPlaying = seat !== null && !state.seats[seat].covered && !termsOf(state).over;
  return [
    ["people", t("managed.back"), eventAddress(state)],
    isPlaying && ["computer", t("managed.step_away"), () => send({ type: "leave", seat })],
  ];
}

/** @type {(room: Room, close: (key: string) => void) => Card | undefined} */
export function card(room, close) {
  if (room.you.seats.length) return lastChanceCard(room, "managed.last_chance", close);
  if (termsOf(room).over) return undefined;
  return {
    key: "watching",
    text: t("managed.watching"),
    answers: [
      [t("managed.back"), () => go(eventAddress(room))],
      [t("notice.ok"), () => close("watching")],
    ],
  };
}
