/** The Done button, which lights up when the turn is legal, and the word on how the turn stands. */

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { bindKeys } from "./keyboard.js";
import { wordRefusal } from "./wording.js";

/** @import { Board } from "./board.js" */
/** @import { Refusal } from "./wording.js" */

/** Refusals that only mean that the player has not finished yet. */
const UNFINISHED = ["invalid_set", "nothing_played", "opening_too_low"];

export class Done {
  /** Whether the referee has passed the table as it now is. */
  legal = false;

  #board;
  #prompt = "";

  /** @type {number | null} */
  #needed = null;

  /**
   * @param {Board} board
   * @param {() => unknown} finish
   */
  constructor(board, finish) {
    this.#board = board;
    this.button = button(t("action.done"), finish, "done", "check");
    bindKeys(board.element, { "Ctrl+Enter": () => this.button.click() });
  }

  /**
   * @param {string} prompt what to say while there is nothing more particular
   * @param {number | null} needed the points needed to open, or null once opened
   */
  beginTurn(prompt, needed) {
    this.#prompt = prompt;
    this.#needed = needed;
    this.awaitVerdict();
  }

  awaitVerdict() {
    this.light(false);
    this.#board.advise(this.#progress(), "turn");
  }

  /** @param {Refusal | null} refusal */
  hear(refusal) {
    this.light(!refusal);
    if (!refusal) {
      this.#board.advise(t("turn.legal"), "good");
    } else if (!UNFINISHED.includes(refusal.reason)) {
      this.#board.markFaults(refusal);
      this.#board.advise(wordRefusal(refusal), "bad");
    }
  }

  /** @param {boolean} legal */
  light(legal) {
    this.legal = legal;
    this.button.classList.toggle("primary", legal);
  }

  #progress() {
    const [needed, points] = [this.#needed, this.#board.openingPoints];
    if (!needed) return this.#prompt;
    if (!this.#board.played) return t("turn.open", { prompt: this.#prompt, needed });
    const meter = h("progress", { max: needed, value: points, "aria-hidden": true });
    return [meter, t("turn.opening", { points, needed })];
  }
}
