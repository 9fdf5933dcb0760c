/** What the board says: a line for everyone, and a running commentary for screen readers. */

import { fill, h } from "../lib/dom.js";

/** @import { Child } from "../lib/dom.js" */
/** @typedef {"good" | "bad" | "hint" | "turn"} Tone */

const INTERJECTION_MS = 2500;

export class Voice {
  #line = h("p", { role: "status" });
  #commentary = h("p", { class: "visually-hidden", "aria-live": "polite" });
  element = h("div", { class: "voice" }, this.#line, this.#commentary);

  /** @type {[Child, Tone | undefined]} */
  #standing = ["", undefined];
  #timer = 0;

  /**
   * @param {Child} message
   * @param {Tone} [tone]
   */
  say(message, tone) {
    this.#standing = [message, tone];
    this.#write(message, tone);
  }

  /**
   * Says something for a moment, then goes back to what was being said.
   * @param {string} message
   */
  interject(message) {
    this.#write(message, "bad");
    this.#timer = setTimeout(() => this.#write(...this.#standing), INTERJECTION_MS);
  }

  /** @param {string} message */
  announce(message) {
    fill(this.#commentary, h("span", {}, message));
  }

  /**
   * @param {Child} message
   * @param {Tone} [tone]
   */
  #write(message, tone) {
    clearTimeout(this.#timer);
    this.#line.dataset.tone = tone ?? "plain";
    if (this.#line.contains(document.activeElement)) this.element.parentElement?.focus();
    // Writing the same words again would have them spoken again.
    if (message !== this.#line.textContent || tone === "bad") fill(this.#line, message);
  }
}
