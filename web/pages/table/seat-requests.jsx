/** A watcher's request for a seat: their own, if the table no longer knows them, or one in the next match. */

import { EnterKeyButton, OwnNameField, ownName } from "#features";
import { duration, list, t } from "#i18n";
import { Button, Form, isApp, openDialog } from "#ui";

/** @import { Send } from "./session.js" */
/** @import { Room } from "./state.js" */

/**
 * @typedef {object} Card
 * @property {string} key
 * @property {string} text
 * @property {[label: string, action: () => unknown][]} answers of two, the second is the expected one
 */

/** @param {{room: Room, send: Send}} props */
export function AskForSeatButton({ room, send }) {
  if (room.managed || room.you.seats.length || room.you.request !== null) return null;
  return (
    <Button icon="person" label={t("request.ask")} onClick={() => openSeatRequest(room, send)} />
  );
}

/** @type {(room: Room, send: Send) => void} */
function openSeatRequest(room, send) {
  /** @type {Send} */
  const sendAndClose = (message) => {
    dialog.close();
    return send(message);
  };
  const names = room.seats.map((seat) => seat.name);
  const dialog = openDialog(
    t("request.ask"),
    <OwnSeatChoice room={room} send={sendAndClose} />,
    <Form
      label={t("request.ask_next")}
      onSubmit={() => sendAndClose({ type: "ask_seat", name: ownName(names) })}
    >
      <OwnNameField others={names} />
    </Form>,
  );
}

/** @param {{room: Room, send: Send}} props */
export function OwnSeatChoice({ room: { seats, games, you }, send }) {
  const choices = [...new Set([...you.may_take_back, ...you.may_ask_for])];
  if (!choices.length && !games) return null;
  const buttons = choices.map((seat) => {
    const [{ name }, wasOurs] = [seats[seat], you.may_take_back.includes(seat)];
    const claim = () =>
      send(wasOurs ? { type: "take_back", seat } : { type: "ask_seat", name, seat });
    return (
      <Button
        kind="small"
        label={t(wasOurs ? "request.take_back" : "request.i_am", { name })}
        onClick={claim}
      />
    );
  });
  return (
    <>
      <p class="muted">{t(isApp ? "request.lost_seat.app" : "request.lost_seat")}</p>
      <div class="row">
        {!isApp && <EnterKeyButton />}
        {buttons}
      </div>
    </>
  );
}

/** @type {(room: Room, send: Send) => Card | undefined} for whoever made a request or must answer it */
export function requestCard(room, send) {
  const { requests, you } = room;
  const own = requests.find(({ id }) => id === you.request);
  const request = own ?? requests.find(({ id }) => you.to_answer.includes(id));
  if (!request) return undefined;
  const { id, name, seat, code } = request;
  /** @type {(label: string, grant: boolean) => Card["answers"][0]} */
  const answer = (label, grant) => [t(label), () => send({ type: "answer", request: id, grant })];
  const key = `request ${id}`;
  if (own) return { key, text: describeOwn(room, own), answers: [answer("request.cancel", false)] };
  const kind = seat === null ? "next" : you.seats.includes(seat) ? "yours" : "seat";
  const answers = [answer("request.no", false), answer("request.yes", true)];
  const text = t(`request.${kind}`, { name, code });
  // Whoever reads this has not lost their device, and unless it is shared they want no other.
  if (kind !== "yours" || you.seats.length > 1) return { key, text, answers };
  return { key, text: `${text} ${t("request.yours.silence")}`, answers: answers.reverse() };
}

/** @type {(room: Room, request: Api.SeatRequest) => string} */
function describeOwn({ seats }, { name, seat, granted, code, awaits, ready_in }) {
  if (granted) return t("request.granted.you");
  const sentences = [
    seat === null ? t("request.next.you") : t("request.seat.you", { name, code }),
    awaits.length > 0 && t("request.awaits", { names: list(awaits.map((one) => seats[one].name)) }),
    ready_in > 0 && t("request.awaits_owner", { name, time: duration(ready_in) }),
  ];
  return sentences.filter(Boolean).join(" ");
}
