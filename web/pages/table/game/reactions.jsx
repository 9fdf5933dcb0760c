/** Reactions and nudges. They pass over the line of the last move, in each reader's language. */

import { useState } from "preact/hooks";
import { REACTIONS } from "#constants";
import { useInterval } from "#hooks";
import { t } from "#i18n";
import { stored } from "#storage";
import { Button, bind, Dialog, Icon, notify, Toggle } from "#ui";
import { useTableEvents } from "../session.js";
import { hasCompany, isOurTurn, labelOf, nameOf } from "../state.js";

const SHOWN_MS = 4000;

/** @param {import("../session.js").GameProps} props */
export function Reactions({ session, state }) {
  const { game, seats, you, paused } = state;
  const [bubble, setBubble] = useState(/** @type {{text: string} | null} */ (null));
  const [isOpen, setOpen] = useState(false);
  useInterval(() => setBubble(null), bubble !== null && SHOWN_MS, bubble);
  useTableEvents(session, (event) => {
    if (event.type !== "reaction" && event.type !== "nudge") return;
    const [isOwn, name] = [you.seats.includes(event.seat), labelOf(state, event.seat)];
    if (stored.reactionsMuted.value && !isOwn) return;
    if (event.type === "reaction")
      setBubble({ text: t("seat.summary", { name, details: t(`reaction.${event.reaction}`) }) });
    else if (isOwn)
      setBubble({ text: t("reaction.nudge.sent", { name: nameOf(state, event.to) }) });
    else if (you.seats.includes(event.to)) {
      setBubble({ text: t("reaction.nudged", { name }) });
      notify("turn");
    }
  });

  /** @param {Api.Message} message */
  function send(message) {
    setOpen(false);
    session.send(message);
  }
  const canNudge = !(game.end || paused || isOurTurn(state) || seats[game.turn].level);
  return (
    <>
      {hasCompany(state) && (
        <button type="button" aria-label={t("reaction.title")} onClick={() => setOpen(true)}>
          <Icon name="chat" />
        </button>
      )}
      <p class="reaction" role="status">
        {bubble?.text}
      </p>
      {isOpen && (
        <Dialog title={t("reaction.title")} onClose={() => setOpen(false)}>
          <div class="pair reactions">
            {REACTIONS.map((reaction) => (
              <Button
                label={t(`reaction.${reaction}`)}
                onClick={() => send({ type: "react", reaction })}
              />
            ))}
          </div>
          {canNudge && (
            <Button
              label={t("reaction.nudge", { name: nameOf(state, game.turn) })}
              onClick={() => send({ type: "nudge" })}
            />
          )}
          <Toggle label={t("reaction.mute")} {...bind(stored.reactionsMuted)} />
        </Dialog>
      )}
    </>
  );
}
