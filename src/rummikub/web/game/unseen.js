/** In a game over days, what has happened since the player last looked, on any of their devices. */

import { meApi } from "../backend/people.js";
import { isOurTurn, sinceLastTurn } from "./state.js";

/** @import { LogEntry, State } from "./state.js" */

export class Unseen {
  /** The version of the table that the server knows has been seen. */
  #noted = -1;

  /** How many turns were new when the player came, and at which version that was. */
  #onArrival = { version: -1, count: 0 };

  /**
   * Tells the server how far the player has seen.
   * @param {State} state
   * @param {boolean} isArrival whether they have only now come to look
   */
  async note({ code, version, game, settings, you }, isArrival) {
    if (!settings.days_per_turn || !you.seats.length || document.hidden) return;
    if (version === this.#noted) return;
    this.#noted = version;
    const { number, turns, end } = game;
    try {
      if (end) await meApi.noteSeen({ code, number });
      const before = await meApi.noteSeen({ code, number, turns });
      if (isArrival) this.#onArrival = { version, count: turns - before.turns };
    } catch {
      this.#noted = -1;
    }
  }

  /**
   * @param {State} state
   * @returns {LogEntry[]}
   */
  entries({ version, game }) {
    const { count } = this.#onArrival;
    return version === this.#onArrival.version && count > 0 ? game.log.slice(-count) : [];
  }

  /**
   * Those, and for the mover at least the turns since their own.
   * @param {State} state
   */
  worthReplaying(state) {
    const [unseen, round] = [this.entries(state), isOurTurn(state) ? sinceLastTurn(state) : []];
    return unseen.length > round.length ? unseen : round;
  }
}
