/** A table, at /t/CODE: its waiting room and its games, in turn. */

import { useLayoutEffect, useMemo } from "preact/hooks";
import { BackendError } from "#backend";
import { useWindowEvent } from "#hooks";
import { t } from "#i18n";
import { stored } from "#storage";
import {
  closeDialogs,
  confirm,
  ErrorPage,
  fragmentParam,
  here,
  replaceAddress,
  useWakeLock,
} from "#ui";
import { Arrival } from "./arrival.jsx";
import { Game } from "./game/game.jsx";
import { LinkAlert } from "./link-alert.jsx";
import { Lobby } from "./lobby/lobby.jsx";
import { ConnectionStatus } from "./notices.jsx";
import { Session } from "./session.js";
import { isDealt, isOnFriendsDevice } from "./state.js";

export default function TablePage() {
  const code = here().pathname.split("/")[2];
  const session = useMemo(() => new Session(code), []);
  const [room, refusal] = [session.shown.value, session.refusal.value];
  useLayoutEffect(() => () => session.close(), []);
  useLayoutEffect(closeDialogs, [room && isDealt(room), refusal]);
  useLayoutEffect(() => void claimLinkedSeat(session), [room]);
  useWindowEvent("hashchange", () => claimLinkedSeat(session));
  useEasyModeReport(session);
  // If the host's phone sleeps, everyone waits.
  useWakeLock(Boolean(room && stored.hostedTables.get(room.code)));
  if (refusal)
    return (
      <ErrorPage
        title={t(refusal === "deal_in_use" ? "event.duplicate" : "table.unavailable")}
        message={new BackendError({ code: refusal }).message}
      />
    );
  if (!room && isOnFriendsDevice(code)) return <Arrival session={session} />;
  if (room?.managed && !session.managed.value) return null;
  return (
    <>
      {room &&
        (isDealt(room) ? (
          <Game session={session} state={room} />
        ) : (
          <Lobby session={session} room={room} />
        ))}
      {!room?.game && <ConnectionStatus session={session} />}
      <LinkAlert code={code} session={session} />
    </>
  );
}

/**
 * Tells the table of the player's large print, so that its host can give them time.
 * @param {Session} session
 */
function useEasyModeReport({ latest: { value: room }, isOffline, send }) {
  const isOn = stored.easy.value;
  const isUntold = room?.you.seats.some((seat) => room.seats[seat].easy_mode !== isOn);
  useLayoutEffect(() => {
    if (isUntold && !isOffline.value) send({ type: "easy_mode", is_on: isOn });
  }, [isUntold, isOn, isOffline.value]);
}

/**
 * A program can make a private link that moves a seat to another device.
 * @param {Session} session
 */
async function claimLinkedSeat({ latest: { value: room }, send }) {
  const key = fragmentParam("key");
  if (!key || !room) return;
  replaceAddress(here().pathname);
  if (!room.you.seats.length || (await confirm("seat_link.second"))) send({ type: "claim", key });
}
