/** The changes that this page has sent from the waiting room, and that the server has yet to confirm. */

import { useState } from "preact/hooks";
import { BackendError } from "#backend";
import { RULEBOOK } from "#constants";
import { useOnChange } from "#hooks";
import { isEqual } from "#model/equal.js";
import { stored } from "#storage";
import { toast } from "#ui";
import { useTableEvents } from "../session.js";

/** @import { Session } from "../session.js" */
/** @import { Room } from "../state.js" */
/** @typedef {Api.Message & {seat?: number | null, name?: string, level?: string}} SeatMessage */

/** These change one seat, and leave the room's version as it is. */
const EDITS = ["rename", "set_level"];

/** @type {(setup: Setup) => Record<string, unknown>} */
const flatten = ({ rules, ...others }) => ({ ...others, ...rules });

/** @param {Record<string, unknown>} values */
function nest(values) {
  const part = (/** @type {boolean} */ isRule) =>
    Object.fromEntries(Object.entries(values).filter(([name]) => name in RULEBOOK === isRule));
  return /** @type {Api.Settings} */ ({
    ...part(false),
    rules: /** @type {HouseRules} */ (part(true)),
  });
}

/**
 * Gives the seats and the settings as they will be, so that a control never jumps back.
 * @param {Session} session
 * @param {Room} room
 */
export function usePendingChanges(session, room) {
  const [messages, setMessages] = useState(/** @type {SeatMessage[]} */ ([]));
  const [choices, setChoices] = useState(/** @type {Record<string, unknown>} */ ({}));
  const [confirmed, expected] = [flatten(room.settings), { ...flatten(room.settings), ...choices }];
  const seats = room.seats.map((seat, at) => ({
    ...seat,
    ...messages.findLast((one) => EDITS.includes(one.type) && one.seat === at),
  }));

  useOnChange(() => {
    const unconfirmed = Object.entries(choices).filter(
      ([name, value]) => confirmed[name] !== value,
    );
    if (unconfirmed.length < Object.keys(choices).length) stored.friendsSetup.value = room.settings;
    setChoices(Object.fromEntries(unconfirmed));
    setMessages(messages.filter((message) => !isShownIn(room.seats, message)));
  }, [room]);
  useOnChange(() => setMessages([]), [room.version]);
  useTableEvents(session, (event) => {
    if (event.type === "refused") toast(new BackendError(event).message);
    else if (event.type !== "disconnected") return;
    setMessages([]);
    setChoices({});
  });

  return {
    seats,
    messages,
    settings: nest(expected),
    isWaiting: messages.length > 0 || Object.keys(choices).length > 0,

    /** @param {SeatMessage} message */
    send(message) {
      const isNeedless = isShownIn(seats, message) || messages.some((one) => isEqual(one, message));
      const others = messages.filter(
        ({ type, seat }) => type !== message.type || seat !== message.seat,
      );
      if (!isNeedless && session.send(message)) setMessages([...others, message]);
    },

    /** @param {Setup} change */
    configure(change) {
      const changed = Object.fromEntries(
        Object.entries(flatten(change)).filter(([name, value]) => expected[name] !== value),
      );
      const only = Object.keys(changed);
      if (only.length && session.send({ type: "configure", settings: nest(changed), only }))
        setChoices({ ...choices, ...changed });
    },
  };
}

/** @type {(seats: Api.Seat[], message: SeatMessage) => boolean} */
function isShownIn(seats, { type, seat, name, level }) {
  const shown = seats[seat ?? 0];
  return EDITS.includes(type) && (name ? shown?.name === name : shown?.level === level);
}
