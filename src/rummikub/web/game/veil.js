/** What stands in front of the board: the results, a pause, or the wait for the next player. */

import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { redraw } from "../lib/redraw.js";
import { holdOffTaps } from "../lib/taps.js";
import { t } from "../lib/text.js";
import { askForSeat, mayAskForSeat } from "./requests.js";
import { results, waysToPlayOn } from "./results.js";
import { isHost, isOurTurn, nameOf } from "./state.js";

/** @import { Board } from "../board/board.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Send, State } from "./state.js" */

export class Veil {
  element = h("div", { class: "veil" });
  #state;
  #send;
  #board;
  #onReveal;

  /** Names what it shows, so that it is not redrawn under a finger. */
  #shown = "";

  #isRackCovered = false;
  #waysOn = h("div", { class: "play-on" });

  /** The game whose results were put aside to look at its last table. */
  #resultsAsideFor = 0;

  /**
   * @param {State} state
   * @param {Send} send
   * @param {Board} board
   * @param {() => void} onReveal called when a player asks to see their rack
   */
  constructor(state, send, board, onReveal) {
    this.#state = state;
    this.#send = send;
    this.#board = board;
    this.#onReveal = onReveal;
  }

  /**
   * @param {State} state
   * @param {boolean} isRackCovered
   */
  update(state, isRackCovered) {
    this.#state = state;
    this.#isRackCovered = isRackCovered;
    if (state.game.end) {
      const facts = [state.version, state.you.seats, state.you.request, isHost(state)];
      redraw(this.#waysOn, facts, () => [waysToPlayOn(state, this.#send), this.#asking()]);
    }
    const [name, draw] = this.#wanted() ?? [""];
    if (name === this.#shown) return;
    const card = draw?.();
    this.#shown = name;
    fill(this.element, card);
    this.#board.element.inert = Boolean(card);
    if (!card) return this.#board.focus();
    card.focus({ preventScroll: true });
    holdOffTaps(card);
  }

  /**
   * In place of the ways to play on, once someone else has taken one.
   * @param {string} label
   * @param {() => void} goOn
   */
  offer(label, goOn) {
    const hasChanged = redraw(this.#waysOn, label, () => button(label, goOn, "primary large"));
    if (hasChanged) holdOffTaps(this.#waysOn);
  }

  /** @param {boolean} aside */
  putResultsAside(aside) {
    this.#resultsAsideFor = aside ? this.#state.game.number : 0;
    this.update(this.#state, this.#isRackCovered);
  }

  /** @returns {[name: string, draw: () => HTMLElement] | undefined} */
  #wanted() {
    const state = this.#state;
    const { game, paused, version, you } = state;
    if (game.end && game.number !== this.#resultsAsideFor) {
      return [
        `results ${game.number} ${game.void} ${you.seats} ${state.seats.map(({ name, left }) => name + left)}`,
        () => this.#results(),
      ];
    }
    if (paused)
      return [
        `paused ${state.pause} ${isHost(state)} ${you.seats} ${you.request}`,
        () => this.#pause(),
      ];
    const { seat, seats } = you;
    if (
      this.#isRackCovered &&
      seat !== null &&
      !game.end &&
      (isOurTurn(state) || seats.length < 2)
    ) {
      return [
        `curtain ${seat} ${isOurTurn(state) && version} ${you.may_cover.includes(seat)}`,
        () => this.#curtain(seat),
      ];
    }
    return undefined;
  }

  #results() {
    return results(this.#state, this.#waysOn, () => this.putResultsAside(true));
  }

  #pause() {
    const { pause, you } = this.#state;
    const mayResume = isHost(this.#state) || (pause === "time_outs" && you.seats.length > 0);
    const resume = () => this.#send({ type: "resume" });
    return placard(t("paused.title"), [
      !(mayResume && pause === "host") && h("p", {}, t(`paused.${pause}`)),
      mayResume && button(t("menu.resume"), resume, "primary large", "play"),
      this.#asking(),
    ]);
  }

  #asking() {
    const ask = () => askForSeat(this.#state, this.#send);
    return mayAskForSeat(this.#state) && button(t("request.ask"), ask, "", "person");
  }

  /** @param {number} seat */
  #curtain(seat) {
    const title = t("curtain.title", { name: nameOf(this.#state, seat) });
    const cover = () => this.#send({ type: "cover", seat });
    return placard(title, [
      button(t("curtain.reveal"), this.#onReveal, "primary large", "eye"),
      this.#state.you.may_cover.includes(seat) && button(t("turn.cover"), cover, "quiet small"),
    ]);
  }
}

/**
 * @param {string} title
 * @param {Child} content
 */
function placard(title, content) {
  const attributes = { class: "card stack placard", tabindex: -1, "aria-label": title };
  return h("section", attributes, h("h2", {}, title), content);
}
