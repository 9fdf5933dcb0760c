/** While Python is starting, a game is shown from its stored preview, and messages to it wait. */

import { connectToWorker } from "./connection.js";
import { engine } from "./engine.js";
import { storedPreview } from "./worker/storage.js";

/** Each tells the table that the mover is looking. The page sends them again if need be. */
const TURN_MESSAGES = ["draft", "hint", "reveal"];

/** What a draft makes void: the draft before it and, as on the page, a move not yet sent. */
const REPLACED_BY_DRAFT = ["draft", "play", "draw"];

/** @type {Set<string>} tables that were left with a command waiting, so that their preview is stale */
const staleCodes = new Set();

/** @type {import("#backend").Backend["connect"]} */
export function connectWithPreview(code, listener) {
  if (engine.isReady.value || staleCodes.has(code)) return connectToWorker(code, listener);

  /** @type {Api.Message[]} */
  let outbox = [];
  let [isPreviewing, hasAnswered, isClosed] = [false, false, false];

  /** @param {string[]} types */
  function discard(types) {
    outbox = outbox.filter(({ type }) => !types.includes(type));
  }

  function onAnswer() {
    [isPreviewing, hasAnswered] = [false, true];
    for (const message of outbox.splice(0)) connection.send(message);
    if (isClosed) connection.close?.();
  }

  const connection = connectToWorker(code, {
    ...listener,
    onConnectionChange(isConnected) {
      listener.onConnectionChange(isConnected);
      if (isConnected) onAnswer();
      // The page is out of sight, and these would start the clock behind a covered rack.
      else discard(TURN_MESSAGES);
    },
  });

  storedPreview(code.toUpperCase()).then((state) => {
    if (!state || hasAnswered || isClosed) return;
    isPreviewing = true;
    listener.onMessage(state);
  });

  return {
    ...connection,
    send(message) {
      if (!isPreviewing) return connection.send(message);
      if (message.type === "draft") discard(REPLACED_BY_DRAFT);
      outbox.push(message);
      return true;
    },
    /** A move made just before leaving counts, so it stays open until that has been sent. */
    close() {
      isClosed = true;
      discard(TURN_MESSAGES);
      if (outbox.length) staleCodes.add(code);
      else connection.close?.();
    },
  };
}
