/** Entering a rack and a table, by tapping tiles or by typing them. */

import { backend } from "../backend/backend.js";
import { readSetsBy } from "../board/sets.js";
import { button, enable, segmented, toggle } from "../lib/controls.js";
import { copy } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { fillKeepingFolds } from "../lib/redraw.js";
import { t } from "../lib/text.js";
import { parseTiles } from "../lib/tiles.js";
import { differences } from "../setup/house-rules.js";
import { ruleGroups } from "../setup/rule-fields.js";
import { wordFault } from "./faults.js";
import { Keypad, SIDES } from "./keypad.js";
import { addToRack, addToTable, EMPTY, makeGroup, setsIn, settled, typedAs } from "./pile.js";
import { Tray } from "./tray.js";
import { BLANK, entryOf } from "./work.js";

/** @import { Board, Read } from "../backend/backend.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Entry } from "./address.js" */
/** @import { Pile } from "./pile.js" */
/** @import { Side, State, Work } from "./work.js" */

const BIG_BOX = { copies: 3, jokers: 4 };

/** Those that bear on a single turn. */
const RULE_GROUPS = ["sets", "opening", "jokers"];

/** Text is read at a pause in the typing, so that half a word is not called a fault. */
const PAUSE_MS = 400;

/** A whole position in its one line, which either box takes. */
const WHOLE_POSITION = /\brack\s*:/i;

export class Editor {
  #work;
  #submit;
  #trays = { table: this.#tray("table"), rack: this.#tray("rack") };
  #error = h("p", { class: "error", role: "alert" });
  #options = h("div", { class: "stack" });
  #clear = button(t("position.clear"), () => this.#step(() => this.#work.change(BLANK)), "small");
  #copy = button(t("position.copy"), () => this.#whenRead(copyAsText), "small");
  #redo = button(t("board.redo"), () => this.#step(() => this.#work.redo()), "small", "redo");
  #keypad = new Keypad({
    add: (face) => this.#add(face),
    makeGroup: (group) => this.#change("table", makeGroup(this.#work.now.table, group)),
    choose: (side) => this.#turnTo(side),
    undo: () => this.#step(() => this.#work.undo()),
    go: () =>
      this.#whenRead(async (entry) => (entry.rack ? this.#submit(entry) : this.#turnTo("rack"))),
  });

  /** Taps that wait, in order, for typed text to be read. */
  #waiting = /** @type {Promise<void> | undefined} */ (undefined);
  #isGoing = false;
  #pause = 0;

  /**
   * @param {Work} work
   * @param {(entry: Entry) => Promise<unknown>} submit fails with the back end's refusal
   * @param {Child} [problem] what is wrong with the entry
   */
  constructor(work, submit, problem) {
    this.#work = work;
    this.#submit = submit;
    const trays = SIDES.map((side) => this.#trays[side].element);
    const tools = h("div", { class: "row" }, this.#clear, this.#copy, this.#redo);
    const card = h("div", { class: "card stack" }, this.#error, trays, tools, this.#options);
    this.elements = [card, this.#keypad.element];
    fill(this.#error, problem);
    this.#drawOptions();
    this.#draw();
    this.#readTyping();
  }

  /** @param {Side} side */
  #tray(side) {
    return new Tray(side, {
      choose: () => this.#choose(side),
      change: (pile) => this.#change(side, pile),
      type: (text) => this.#type(side, text),
      stopTyping: () => this.#work.endSpell(),
    });
  }

  /** @param {Side} side */
  #turnTo(side) {
    this.#choose(side);
    this.#trays[side].reveal();
  }

  /** @param {Side} side */
  #choose(side) {
    if (side === this.#work.now.side) return;
    this.#work.amend({ side });
    this.#draw();
  }

  /**
   * @param {Side} side
   * @param {Pile} pile
   */
  #change(side, pile) {
    this.#work.change({ [side]: pile, side });
    fill(this.#error);
    this.#draw();
  }

  /** @param {string} face */
  #add(face) {
    const { side } = this.#work.now;
    const add = () => {
      const pile = this.#work.now[side];
      if (pile.unread) return;
      this.#change(side, (side === "rack" ? addToRack : addToTable)(pile, face));
      this.#trays[side].reveal();
    };
    if (!this.#waiting && !this.#work.now[side].unread) return add();
    const turn = (this.#waiting ?? this.#readTyping()).then(() => {
      if (this.#waiting === turn) this.#waiting = undefined;
      add();
    });
    this.#waiting = turn;
  }

  /**
   * Something that may change any part of the entry.
   * @param {() => void} action
   */
  #step(action) {
    action();
    fill(this.#error);
    this.#drawOptions();
    this.#draw();
    this.#readTyping();
  }

  /**
   * @param {Side} side
   * @param {string} text
   */
  #type(side, text) {
    this.#work.change({ [side]: typedAs(text, this.#work.now[side]) }, side);
    fill(this.#error);
    this.#draw();
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#readTyping(), PAUSE_MS);
  }

  async #readTyping() {
    clearTimeout(this.#pause);
    await Promise.all(SIDES.map((side) => this.#read(side)));
  }

  /** @param {Side} side */
  async #read(side) {
    const pile = this.#work.now[side];
    const isCurrent = () => this.#work.now[side] === pile && this.#error.isConnected;
    if (!pile.unread) return;
    try {
      if (WHOLE_POSITION.test(pile.typed ?? "")) {
        const whole = await backend.readBoard({ text: pile.typed });
        return isCurrent() ? this.#takeWhole(whole) : undefined;
      }
      const { rules } = this.#work.now;
      const board = { rack: "", table: "", [side]: pile.typed, rules, unfinished: true };
      const { rack, table } = await backend.readBoard(board);
      if (!isCurrent()) return;
      const sets = rack ? [parseTiles(rack)] : setsIn(table);
      this.#work.amend({ [side]: { ...EMPTY, sets, typed: pile.typed } });
      this.#draw();
    } catch (error) {
      if (isCurrent()) this.#trays[side].showFault(wordFault(error));
    }
  }

  /** @param {Required<Board> & Read} whole */
  #takeWhole({ rack, table, opened, rules }) {
    const piles = { rack: settled([parseTiles(rack)]), table: settled(table.map(parseTiles)) };
    this.#work.endSpell();
    this.#step(() => this.#work.amend({ ...piles, opened, rules: differences(rules) }));
  }

  /** @param {(entry: Entry) => Promise<unknown>} action fails with the back end's refusal */
  async #whenRead(action) {
    if (this.#isGoing) return;
    this.#isGoing = true;
    try {
      await (this.#waiting ?? this.#readTyping());
      const { now } = this.#work;
      if (!now.rack.unread && !now.table.unread) await action(entryOf(now));
    } catch (error) {
      fill(this.#error, wordFault(error));
      this.#error.scrollIntoView({ block: "nearest" });
    } finally {
      this.#isGoing = false;
    }
  }

  #draw() {
    const { now, canRedo } = this.#work;
    readSetsBy(now.rules);
    for (const side of SIDES) this.#trays[side].show(now[side], side === now.side, now.rules);
    this.#keypad.show(this.#work);
    this.#redo.hidden = !canRedo;
    const { rack, table } = entryOf(now);
    enable(this.#clear, Boolean(rack || table));
    this.#copy.hidden = !(rack || table);
  }

  #drawOptions() {
    const { opened, objective, rules } = this.#work.now;
    /** @param {Partial<State>} changes */
    const change = (changes) => {
      this.#work.change(changes);
      fill(this.#error);
      this.#draw();
    };
    /** @param {boolean} on */
    const useBigBox = (on) => {
      const { copies, jokers, ...others } = this.#work.now.rules;
      change({ rules: on ? { ...others, ...BIG_BOX } : others });
    };
    /** @type {[Entry["objective"], string][]} */
    const objectives = [
      ["tiles", t("position.most_tiles")],
      ["points", t("position.most_points")],
    ];
    /** @param {Entry["rules"]} rule */
    const setRule = (rule) => change({ rules: differences({ ...this.#work.now.rules, ...rule }) });
    const { copies, jokers, ...others } = rules;
    fillKeepingFolds(this.#options, [
      toggle(t("position.opened"), opened, (opened) => change({ opened })),
      toggle(t("position.big_box"), rules.copies === BIG_BOX.copies, useBigBox),
      segmented(t("position.objective"), objectives, objective, (objective) =>
        change({ objective }),
      ),
      h(
        "details",
        { open: Object.keys(differences(others)).length > 0 },
        h("summary", {}, t("setup.house_rules")),
        h("div", { class: "stack" }, ruleGroups(RULE_GROUPS, rules, setRule)),
      ),
    ]);
  }
}

/** @param {Entry} entry */
async function copyAsText({ rack, table, opened, rules }) {
  const { text } = await backend.readBoard({ rack, table, opened, rules });
  await copy(text, t("position.copy"), t("position.copied"));
}
