/** Entering a rack and a table, by tapping tiles or by typing them. */

import { belongTogether, readSet } from "../board/sets.js";
import { button, field, iconButton, picker, segmented, toggle } from "../lib/controls.js";
import { fill, h, setAttributes } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { drawTile, tileName } from "../lib/tile-view.js";
import { COLOURS, HIGHEST, JOKER } from "../lib/tiles.js";

/** @import { Entry } from "./address.js" */

const ROWS = COLOURS.map((colour) =>
  Array.from({ length: HIGHEST }, (_, n) => `${colour}${n + 1}`),
);
const FACES = new Set([...ROWS.flat(), JOKER]);
const BIG_BOX = { copies: 3, jokers: 4 };
const JOKER_RULES = ["new_set", "with_rack_tile", "free"];

/**
 * @param {Entry} initial
 * @param {(entry: Entry) => Promise<string | undefined>} submit gives the reason if it is refused
 * @param {string} [problem] what was wrong with `initial`
 */
export function editor(initial, submit, problem = "") {
  const entry = { ...initial, rules: { ...initial.rules } };
  const rack = new Tray("rack", entry.rack, () => choose(rack));
  const table = new Tray("table", entry.table, () => choose(table));
  const nextSet = button(t("position.next_set"), () => table.endSet(), "small");
  let active = rack;
  /** @param {Tray} tray */
  function choose(tray) {
    active = tray;
    for (const one of [rack, table]) one.mark(one === tray);
    nextSet.hidden = tray !== table;
  }
  choose(rack);

  const error = h("p", { class: "error", role: "alert" }, problem);
  const go = async () => {
    error.textContent = (await submit({ ...entry, rack: rack.text, table: table.text })) ?? "";
    error.scrollIntoView({ block: "center" });
  };
  /** @param {string} face */
  const key = (face) => tileButton(face, tileName(face), () => active.add(face));
  const keypad = h(
    "section",
    { class: "keypad", "aria-label": t("position.keypad") },
    h("div", { class: "faces" }, ROWS.flat().map(key)),
    h(
      "div",
      { class: "row" },
      key(JOKER),
      iconButton("erase", t("position.erase"), () => active.removeLast()),
      nextSet,
      button(t("position.go"), go, "primary"),
    ),
  );
  const intro = h("p", { class: "muted" }, t("position.intro"));
  const card = h(
    "div",
    { class: "card stack" },
    error,
    intro,
    rack.element,
    table.element,
    options(entry),
  );
  return [card, keypad];
}

/** @param {Entry} entry changed in place */
function options(entry) {
  const { rules } = entry;
  /** @param {boolean} on */
  const useBigBox = (on) => {
    for (const [name, value] of Object.entries(BIG_BOX)) {
      if (on) rules[name] = value;
      else delete rules[name];
    }
  };
  const jokerRule = picker(
    JOKER_RULES,
    (value) => t(`setup.joker_reuse.${value}`),
    JOKER_RULES.find((value) => value === rules.joker_reuse) ?? JOKER_RULES[0],
    (joker_reuse) => Object.assign(rules, { joker_reuse }),
  );
  /** @type {[Entry["objective"], string][]} */
  const objectives = [
    ["tiles", t("position.most_tiles")],
    ["points", t("position.most_points")],
  ];
  return [
    toggle(t("position.opened"), entry.opened, (opened) => Object.assign(entry, { opened })),
    toggle(t("position.big_box"), rules.copies === BIG_BOX.copies, useBigBox),
    segmented(t("position.objective"), objectives, entry.objective, (objective) =>
      Object.assign(entry, { objective }),
    ),
    field(t("setup.joker_reuse"), jokerRule),
  ];
}

/**
 * @param {string} face
 * @param {string} label
 * @param {() => void} onclick
 */
function tileButton(face, label, onclick) {
  return h(
    "button",
    { type: "button", class: "key", "aria-label": label, onclick },
    drawTile(face),
  );
}

/** The rack or the table. Its text is what counts, and the tiles above are a picture of it. */
class Tray {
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
