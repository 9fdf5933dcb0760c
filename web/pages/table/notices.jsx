/** What a player must be told or asked about seats. Each card stays until it has been dealt with. */

import { useState } from "preact/hooks";
import { pushState } from "#backend";
import { turnPushOn } from "#features";
import { useHoldOffTaps } from "#hooks";
import { t } from "#i18n";
import { stored } from "#storage";
import { Button, classes } from "#ui";
import { requestCard } from "./seat-requests.jsx";

/** @import { Card } from "./seat-requests.jsx" */
/** @import { Send, Session } from "./session.js" */
/** @import { Room } from "./state.js" */

/** @param {{session: Session}} props */
export const ConnectionStatus = ({ session }) => (
  <p class="connection" role="status">
    {session.connectionProblem}
  </p>
);

/** @param {{session: Session}} props */
export function Notices({ session: { latest, send, managed } }) {
  const room = /** @type {Room} */ (latest.value);
  const [closed, setClosed] = useState(/** @type {string[]} */ ([]));
  const close = (/** @type {string} */ key) => setClosed([...closed, key]);
  const offers = [
    lostSeatCard(room, send, close),
    standInCard(room, send, close),
    managed.value?.card(room, close),
    pushCard(room),
  ];
  const offer = offers.find((card) => card && !closed.includes(card.key));
  const cards = [newsCard(room), requestCard(room, send), offer].filter(
    (card) => card !== undefined,
  );
  const ref = useHoldOffTaps([cards.map(({ key, text }) => key + text).join()]);
  return (
    <div class="notices" role="status" ref={ref}>
      {cards.map(({ key, text, answers }) => (
        <div class="card" key={key + text}>
          <p>{text}</p>
          <div class="row">
            {answers.map(([label, action], at) => (
              <Button kind={classes("small", at > 0 && "primary")} label={label} onClick={action} />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

/** @type {(room: Room) => Card | undefined} one at a time, the oldest first */
function newsCard({ code, you }) {
  const lastRead = stored.noticesRead.get(code) ?? 0;
  const notice = you.notices.find((one) => one.id > lastRead && isWorthTelling(one, you));
  return (
    notice && {
      key: `notice ${notice.id}`,
      text: t(`notice.${notice.kind}${notice.yours ? ".you" : ""}`, { name: notice.name }),
      answers: [[t("notice.ok"), () => stored.noticesRead.set(code, notice.id)]],
    }
  );
}

/** @type {(notice: Api.Notice, you: Api.You) => boolean} */
function isWorthTelling({ kind, yours }, { seats, request }) {
  if (!yours) return seats.length > 0;
  if (["declined", "lapsed", "taken_back"].includes(kind)) return !seats.length && request === null;
  // They know that they left, and another card offers to undo a seat's being given.
  return !["left", "given"].includes(kind);
}

/** @type {(room: Room, send: Send, close: (key: string) => void) => Card | undefined} */
function lostSeatCard({ seats, you }, send, close) {
  const [key, [seat]] = ["lost", you.may_take_back];
  if (seat === undefined) return undefined;
  return {
    key,
    text: t("notice.given.you", { name: seats[seat].name }),
    answers: [
      [t("notice.ok"), () => close(key)],
      [t("notice.take_seat_back"), () => send({ type: "take_back", seat })],
    ],
  };
}

/** @type {typeof lostSeatCard} */
function standInCard({ seats, you }, send, close) {
  const seat = you.seats.find((one) => seats[one].covered);
  if (seat === undefined) return undefined;
  const takeBack = () => send({ type: "take_back", seat });
  if (you.seats.length === 1)
    return {
      key: "covered",
      text: t("notice.covered"),
      answers: [[t("notice.take_back"), takeBack]],
    };
  // The others play on at this device, so the card can be closed. The menu has the same.
  const [key, { name }] = [`covered ${seat}`, seats[seat]];
  return {
    key,
    text: t("notice.covered_named", { name }),
    answers: [
      [t("notice.is_back", { name }), takeBack],
      [t("notice.ok"), () => close(key)],
    ],
  };
}

/** @type {(room: Room) => Card | undefined} */
function pushCard({ you, settings }) {
  if (!settings.days_per_turn || !you.seats.length || stored.pushOffered.value) return undefined;
  const [key, push] = ["push", pushState()];
  const dismiss = () => {
    stored.pushOffered.value = true;
  };
  if (push === "needs_home_screen")
    return { key, text: t("push.needs_home_screen"), answers: [[t("notice.ok"), dismiss]] };
  if (push !== "off") return undefined;
  return {
    key,
    text: t("push.question"),
    answers: [
      [t("request.no"), dismiss],
      [t("request.yes"), () => turnPushOn().then(dismiss)],
    ],
  };
}
