/** Requests for a seat: making one, and its card for whoever made it or must answer it. */

import { duration } from "../lib/dates.js";
import { later } from "../lib/later.js";
import { list, t } from "../lib/text.js";

/** @import { Card } from "./notices.js" */
/** @import { Room, SeatRequest, Send } from "./state.js" */

/** @type {(room: Room) => boolean} */
export const mayAskForSeat = ({ you }) => !you.seats.length && you.request === null;

/** @type {(room: Room, send: Send) => unknown} */
export const askForSeat = (room, send) =>
  later(import("./asking.js"), (it) => it.openAsking(room, send));

/**
 * @param {Room} room
 * @param {Send} send
 * @returns {Card | undefined}
 */
export function requestCard(room, send) {
  const { requests, you } = room;
  const own = requests.find(({ id }) => id === you.request);
  const request = own ?? requests.find(({ id }) => you.to_answer.includes(id));
  if (!request) return undefined;
  const { id, name, seat, code } = request;
  const answer = (/** @type {boolean} */ grant) => () =>
    send({ type: "answer", request: id, grant });
  const key = `request ${id}`;
  if (own)
    return { key, text: wordOwn(room, own), answers: [[t("request.cancel"), answer(false)]] };
  const kind = seat === null ? "next" : you.seats.includes(seat) ? "yours" : "seat";
  /** @type {Card["answers"]} */
  const answers = [
    [t("request.no"), answer(false)],
    [t("request.yes"), answer(true)],
  ];
  const text = t(`request.${kind}`, { name, code });
  // Whoever reads this has not lost their device, and unless it is shared they want no other.
  if (kind !== "yours" || you.seats.length > 1) return { key, text, answers };
  return { key, text: `${text} ${t("request.yours.silence")}`, answers: answers.reverse() };
}

/** @type {(room: Room, request: SeatRequest) => string} */
function wordOwn({ seats }, { name, seat, granted, code, awaits, ready_in }) {
  if (granted) return t("request.granted.you");
  const names = list(awaits.map((one) => seats[one].name));
  const sentences = [
    seat === null ? t("request.next.you") : t("request.seat.you", { name, code }),
    awaits.length > 0 && t("request.awaits", { names }),
    ready_in > 0 && t("request.awaits_owner", { name, time: duration(ready_in) }),
  ];
  return sentences.filter(Boolean).join(" ");
}
