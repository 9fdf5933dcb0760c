/** This page's connection to a table, and the state that it shows. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { connect } from "#backend";
import { useLatest } from "#hooks";
import { loadText, t } from "#i18n";
import { isApp, toast } from "#ui";
import { isOnFriendsDevice, isOurTurn } from "./state.js";

/** @import { partsFor } from "./managed/index.jsx" */
/** @import { Room, State } from "./state.js" */
/** @typedef {{session: Session, state: State}} GameProps */
/** @typedef {Session["send"]} Send */
/** @typedef {Exclude<Api.Reply, Room> | {type: "disconnected"}} TableEvent */

/** What the game sends again by itself once the connection is back. */
const SENT_AGAIN = ["draft", "play", "draw", "hint", "reveal", "linger", "easy_mode"];

export class Session {
  latest = signal(/** @type {Room | undefined} */ (undefined));

  /** The latest state, except that results stay on each screen until its player leaves them. */
  shown = signal(/** @type {Room | undefined} */ (undefined));

  isOffline = signal(false);

  /** Why play between phones has stopped, once that is known. */
  trouble = signal(/** @type {import("#backend").Trouble | undefined} */ (undefined));

  /** The code with which the table has refused this page for good. */
  refusal = signal("");

  /** What a table with no host adds to the page. It is there before such a table is shown. */
  managed = signal(/** @type {ReturnType<typeof partsFor> | undefined} */ (undefined));

  /** @type {Set<(event: TableEvent) => unknown>} */
  listeners = new Set();

  #connection;

  /** Whether the server knows that results are on this screen, and so has the clock wait. */
  #isLingering = false;

  /** The version at which this player asked to go on from the results. */
  #leftAt = -1;

  /** @param {string} code */
  constructor(code) {
    this.#connection = connect(code, {
      onMessage: (message) =>
        message.type === "state" ? this.#onState(message) : this.#emit(message),
      onConnectionChange: (isConnected) => {
        this.isOffline.value = !isConnected;
        this.#isLingering &&= isConnected;
        if (!isConnected) this.#emit({ type: "disconnected" });
      },
      onRefused: (refusal) => {
        this.refusal.value = refusal;
      },
      onTrouble: (trouble) => {
        this.trouble.value = trouble;
      },
    });
  }

  /** @param {Api.Message} message */
  send = (message) => {
    if (message.type === "next_game" || message.type === "reopen") this.#leftAt = message.version;
    const isSent = this.#connection.send(message);
    if (!isSent && !SENT_AGAIN.includes(message.type))
      toast(isApp ? (this.connectionProblem ?? t("error.restarted")) : t("error.offline"));
    return isSent;
  };

  /** What to tell the player. A table on this device is back too soon to need a word. */
  get connectionProblem() {
    const [trouble, room] = [this.trouble.value, this.latest.value];
    if (trouble) return t(`connection.${trouble}`);
    const isRemote = !isApp || (room && isOnFriendsDevice(room.code));
    return this.isOffline.value && isRemote ? t("connection.lost") : undefined;
  }

  showLatest() {
    const state = this.latest.value;
    const lingering = Boolean(state?.game?.end);
    this.shown.value = state;
    if (lingering !== this.#isLingering)
      this.#isLingering = this.send({ type: "linger", lingering }) && lingering;
  }

  close() {
    this.#connection.close?.();
  }

  /** @param {Room} state */
  #onState(state) {
    const shown = this.shown.value?.game;
    const hasAskedToGoOn = this.latest.value?.version === this.#leftAt;
    // The others are not kept waiting for ever, and nobody loses a turn by reading on.
    const isOnTheClock = isOurTurn(state) && Boolean(state.game?.clock_running);
    if (state.managed && !this.latest.value) this.#loadManaged(state);
    this.latest.value = state;
    this.#connection.watch?.(isOnTheClock);
    const mustGoOn = hasAskedToGoOn || isOnTheClock || state.managed;
    if (!shown?.end || shown.number === state.game?.number || mustGoOn) this.showLatest();
  }

  /** @param {Room} room */
  async #loadManaged(room) {
    try {
      const [{ partsFor }] = await Promise.all([import("./managed/index.jsx"), loadText()]);
      this.managed.value = partsFor(room);
    } catch {
      this.close();
      this.refusal.value = "offline";
    }
  }

  /** @param {TableEvent} event */
  #emit(event) {
    for (const listener of this.listeners) listener(event);
  }
}

/** @type {(session: Session, listener: (event: TableEvent) => unknown) => void} */
export function useTableEvents({ listeners }, listener) {
  const latest = useLatest(listener);
  useLayoutEffect(() => {
    listeners.add(latest);
    return () => void listeners.delete(latest);
  }, []);
}
