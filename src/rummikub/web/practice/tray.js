/** The rack or the table, as it is being entered. */

import { belongTogether, readSet } from "../board/sets.js";
import { fill, h, setAttributes } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { drawTile, tileName } from "../lib/tile-view.js";
import { COLOURS, HIGHEST, JOKER } from "../lib/tiles.js";

export const NUMBERED = COLOURS.flatMap((colour) =>
  Array.from({ length: HIGHEST }, (_, n) => `${colour}${n + 1}`),
);
const FACES = new Set([...NUMBERED, JOKER]);

/**
 * @param {string} face
 * @param {string} label
 * @param {() => void} onclick
 */
export function tileButton(face, label, onclick) {
  return h(
    "button",
    { type: "button", class: "key", "aria-label": label, onclick },
    drawTile(face),
  );
}

/** Its text is what counts, and the tiles above are a picture of it. */
export class Tray {
  #name;
  #input;
  #heading;
  #picture = h("div", { class: "picture" });

  /**
   * @param {"rack" | "table"} name
   * @param {string} text
   * @param {() => void} choose makes this the tray that tapped tiles go to
   */
  constructor(name, text, choose) {
    const label = t(`position.${name}`);
    const tiles = name === "rack" ? "r7 b7 k11 j" : "r4 r5 r6 / k9 b9 o9";
    const example = t("position.example", { tiles });
    const plain = { autocapitalize: "off", autocomplete: "off", spellcheck: "false" };
    this.#name = name;
    this.#input = h("input", { ...plain, value: text, placeholder: example, "aria-label": label });
    this.#input.addEventListener("input", () => this.#draw());
    this.#heading = h("button", { type: "button", class: "heading" }, label);
    const attributes = { class: `tray for-${name}`, onclick: choose, onfocusin: choose };
    this.element = h("div", attributes, this.#heading, this.#picture, this.#input);
    this.#draw();
  }

  get text() {
    return this.#input.value;
  }

  /** @param {boolean} active */
  mark(active) {
    this.element.classList.toggle("active", active);
    setAttributes(this.#heading, { "aria-pressed": active });
  }

  /**
   * On the table, a tile that cannot go on a finished set begins the next.
   * @param {string} face
   */
  add(face) {
    const sets = this.#sets;
    const last = sets[sets.length - 1];
    const finished =
      this.#name === "table" && last.every((word) => FACES.has(word)) && readSet(last);
    if (finished && !readSet([...last, face])) sets.push([face]);
    else last.push(face);
    this.#write(sets);
    this.#picture.lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  endSet() {
    this.#write([...this.#sets.filter((set) => set.length), []]);
  }

  removeLast() {
    const sets = this.#sets;
    if (!sets[sets.length - 1].pop()) sets.pop();
    this.#write(sets);
  }

  get #sets() {
    const sets = this.text.toLowerCase().split(/[/|]/);
    return sets.map((set) => set.split(/[\s,]+/).filter(Boolean));
  }

  /** @param {string[][]} sets */
  #write(sets) {
    this.#input.value = sets.map((set) => set.join(" ")).join(" / ");
    this.#draw();
  }

  #draw() {
    const sets = this.#sets;
    /** @type {(set: string[]) => (word: string, place: number) => HTMLElement} */
    const drawWordOf = (set) => (word, place) => {
      const remove = () => {
        set.splice(place, 1);
        this.#heading.focus();
        this.#write(sets.filter((one) => one.length));
      };
      if (!FACES.has(word)) return h("span", { class: "word" }, word);
      return tileButton(word, t("position.remove", { tile: tileName(word) }), remove);
    };
    const rows = sets.map((set) => {
      const odd = this.#name === "table" && set.length > 0 && !belongTogether(set);
      return h("span", { class: "tiles", "data-odd": odd }, set.map(drawWordOf(set)));
    });
    fill(this.#picture, rows);
  }
}
