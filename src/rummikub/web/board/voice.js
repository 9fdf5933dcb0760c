/** What the board says: a line for everyone, and a running commentary for screen readers. */

import { fill, h, setAttributes } from "../lib/dom.js";

/** @import { Child } from "../lib/dom.js" */
/** @typedef {"good" | "bad" | "hint" | "turn"} Tone */

const INTERJECTION_MS = 2500;
const SQUEEZES = [0, 0.25, 0.5, 0.75, 1];

export class Voice {
  #words = h("span", { class: "words", onclick: () => this.#turnPage() });
  #line = h("p", { role: "status" }, this.#words);
  #commentary = h("p", { class: "visually-hidden", "aria-live": "polite" });
  element = h("div", { class: "voice" }, this.#line, this.#commentary);

  /** @type {[Child, Tone | undefined]} */
  #standing = ["", undefined];
  #timer = 0;

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.element);
  }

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
    if (message === this.#line.textContent && tone !== "bad") return;
    fill(this.#words, message);
    // A button stands beside the words, where it cannot be scrolled away.
    fill(this.#line, this.#words, this.#words.querySelector("button"));
    this.#fit();
  }

  /** A long message is set smaller. If it is too long even then, it scrolls. See voice.css. */
  #fit() {
    const words = this.#words;
    setAttributes(words, { tabindex: null });
    const fits = SQUEEZES.some((squeeze) => {
      this.#line.style.setProperty("--squeeze", `${squeeze}`);
      return words.scrollHeight <= words.clientHeight + 1;
    });
    if (!fits) words.tabIndex = 0;
  }

  #turnPage() {
    const { scrollTop, scrollHeight, clientHeight } = this.#words;
    const atEnd = scrollTop + clientHeight >= scrollHeight - 1;
    this.#words.scrollTop = atEnd ? 0 : scrollTop + 0.6 * clientHeight;
  }
}
