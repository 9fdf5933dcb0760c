/**
 * Entering a rack and a table, by tapping tiles or by typing them.
 *
 * The entry is saved with this place in the tab's history, so that a reload or Back finds it and no
 * other tab can write over it. A fresh visit takes up the latest from any tab.
 */

import { signal } from "@preact/signals";
import { api, ifRefused } from "#backend";
import { EDITOR } from "#model/entry/address.js";
import {
  entryOf,
  isSamePosition,
  mergeHistories,
  stateOf,
  withStep,
} from "#model/entry/history.js";
import {
  addToRack,
  addToTable,
  EMPTY,
  endSet,
  setsIn,
  setsOf,
  settled,
  textOf,
  typedAs,
} from "#model/entry/tray.js";
import { differences } from "#model/rules.js";
import { parseTiles } from "#model/tiles.js";
import { stored } from "#storage";
import { replaceAddress } from "#ui";
import { describeFault } from "./faults.jsx";

/** @import { Entry } from "#model/entry/address.js" */
/** @import { EditorHistory, EditorState, Side } from "#model/entry/history.js" */

/** @type {Side[]} */
export const SIDES = ["table", "rack"];

/** Text is read at a pause in the typing, so that half a word is not called a fault. */
const PAUSE_MS = 400;

/** A whole position in its one line, which either box takes. */
const WHOLE_POSITION = /\brack\s*:/i;

export class Editor {
  /** What is wrong with the whole entry, and with the text in each box. */
  faults = signal(/** @type {Partial<Record<Side | "whole", Children>>} */ ({}));

  /** Counts the tiles tapped, so that the view can keep the latest in sight. */
  taps = signal(0);

  /** The box that is being typed in. What is typed there in one go is undone as one. */
  #typingIn = "";

  isClosed = false;

  #submit;

  /** @type {EditorHistory | undefined} the stored one, as this tab last read or wrote it */
  #saved;

  /** Taps wait, in order, for typed text to be read. */
  #queue = Promise.resolve();
  #pause = 0;

  /**
   * @param {Entry | undefined} entry Undo then leads back to what was entered before it
   * @param {Children} problem what is wrong with it
   * @param {(entry: Entry) => Promise<unknown>} submit fails with the back end's refusal
   */
  constructor(entry, problem, submit) {
    /** @type {EditorHistory} */
    const before = history.state?.position ?? stored.editor.value;
    this.#saved = before;
    const isNew = entry && !isSamePosition(stateOf(entry), before.now);
    this.history = signal(isNew ? withStep(before, stateOf(entry)) : before);
    this.faults.value = { whole: problem };
    this.#submit = submit;
    this.#saveInTab();
    this.#readTyping();
  }

  get now() {
    return this.history.value.now;
  }

  /** @param {Partial<EditorState>} change */
  change(change) {
    this.step((before) => withStep(before, { ...before.now, ...change }));
  }

  /** @param {(before: EditorHistory) => EditorHistory} move */
  step(move) {
    this.#typingIn = "";
    this.faults.value = {};
    this.#save(move(this.history.value));
    this.#readTyping();
  }

  /** @param {Side} side the one that tapped tiles go to */
  choose(side) {
    if (side === this.now.side) return;
    // Taps whose meaning waits for the next one are shown as they will be tried.
    const { table, rules } = this.now;
    const ended = endSet(table, rules);
    const isInDoubt = textOf(ended.sets) !== textOf(setsOf(table, rules));
    this.#amend({ side, table: isInDoubt ? ended : table });
  }

  /** @param {Side} side */
  turnTo(side) {
    this.choose(side);
    this.taps.value++;
  }

  /** @param {Face} face */
  add(face) {
    const { side } = this.now;
    this.#queue = this.#queue.then(async () => {
      await this.#read(side);
      const { [side]: tray, rules } = this.now;
      if (tray.unread) return;
      this.change({
        [side]: side === "rack" ? addToRack(tray, face) : addToTable(tray, face, rules),
      });
      this.turnTo(side);
    });
  }

  /** @type {(side: Side, text: string) => void} */
  type(side, text) {
    const before = this.history.value;
    const now = { ...this.now, [side]: typedAs(text, this.now.rules, this.now[side]) };
    this.#save(this.#typingIn === side ? { ...before, now } : withStep(before, now));
    this.#typingIn = side;
    this.faults.value = {
      ...this.faults.value,
      whole: null,
      ...(!text.trim() && { [side]: null }),
    };
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#readTyping(), PAUSE_MS);
  }

  endTyping() {
    this.#typingIn = "";
  }

  close() {
    this.isClosed = true;
  }

  tryIt() {
    return this.whenRead(async (entry) => (entry.rack ? this.#submit(entry) : this.turnTo("rack")));
  }

  /** @param {(entry: Entry) => Promise<unknown>} action fails with the back end's refusal */
  async whenRead(action) {
    await this.#queue;
    await this.#readTyping();
    if (this.now.rack.unread || this.now.table.unread) return;
    await action(entryOf(this.now)).catch(
      ifRefused((error) => this.#setFault("whole", describeFault(error))),
    );
  }

  #readTyping() {
    clearTimeout(this.#pause);
    return Promise.all(SIDES.map((side) => this.#read(side)));
  }

  /** @param {Side} side */
  async #read(side) {
    const { [side]: tray, rules } = this.now;
    const { typed = "", unread } = tray;
    if (!unread) return;
    const isCurrent = () => this.now[side] === tray && !this.isClosed;
    const isWhole = WHOLE_POSITION.test(typed);
    const read = await api
      .readPosition(isWhole ? { text: typed } : { [side]: typed, rules, unfinished: true })
      .catch(
        ifRefused((error) => void (isCurrent() && this.#setFault(side, describeFault(error)))),
      );
    if (!read || !isCurrent()) return;
    const rack = [parseTiles(read.rack)];
    this.#setFault(side, null);
    if (!isWhole)
      return this.#amend({
        [side]: { ...EMPTY, sets: read.rack ? rack : setsIn(read.table, rules), typed },
      });
    this.#typingIn = "";
    this.faults.value = {};
    this.#amend({
      rack: settled(rack),
      table: settled(read.table.map(parseTiles)),
      opened: read.opened,
      rules: differences(read.rules),
    });
  }

  /** @type {(part: Side | "whole", fault: Children) => void} */
  #setFault(part, fault) {
    this.faults.value = { ...this.faults.value, [part]: fault };
  }

  /** @param {Partial<EditorState>} change that is no step of its own */
  #amend(change) {
    this.#save({ ...this.history.value, now: { ...this.now, ...change } });
  }

  /** @param {EditorHistory} changed */
  #save(changed) {
    const latest = stored.editor.value;
    this.history.value =
      stored.editor.value =
      this.#saved =
        latest === this.#saved ? changed : mergeHistories(changed, latest);
    this.#saveInTab();
  }

  #saveInTab() {
    replaceAddress(EDITOR, { position: this.history.value });
  }
}
