/** The table and the rack, as one widget. Games, practice, puzzles and review all play on it. */

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { Draft } from "./draft.js";
import { focusBoard } from "./focus.js";
import { Hand } from "./hand.js";
import { bindKeys, listenToKeys } from "./keyboard.js";
import { Marks } from "./marks.js";
import { facesOf, notation } from "./pieces.js";
import { listenToPointer } from "./pointer.js";
import { Rack } from "./rack.js";
import { RackView } from "./rack-view.js";
import { wordRefusal } from "./refusals.js";
import { SavedRack } from "./saved-rack.js";
import { savedAttempts, savedTurns } from "./saved-work.js";
import { Scene } from "./scene.js";
import { readSetsBy } from "./sets.js";
import { Spotlight } from "./spotlight.js";
import { Sprites } from "./sprites.js";
import { StepPlayer } from "./step-player.js";
import { TableView } from "./table-view.js";
import { Tools } from "./tools.js";
import { Voice } from "./voice.js";
import { describeMove } from "./wording.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Mode, Target } from "./hand.js" */
/** @import { Tile } from "./pieces.js" */
/** @import { Occasion } from "./scene.js" */
/** @import { Tone } from "./voice.js" */
/** @import { Otherwise, Refusal } from "./refusals.js" */
/** @import { SavedWork } from "./saved-work.js" */
/** @import { Frame } from "./step-player.js" */

/**
 * @typedef {object} Position
 * @property {string[]} table
 * @property {string | null} rack null for someone who has none
 * @property {Mode} [mode]
 * @property {boolean} [opened] if not, each set laid shows what it is worth
 * @property {Record<string, any>} [rules] any left out are the rulebook's
 * @property {string} [name] names the table, whose sets then keep their places through reloads
 * @property {string} [owner] names the rack, which is then remembered through turns and reloads
 * @property {Occasion["origin"]} [origin]
 */

const OWN_MOVE_MS = 170;
const SHOWN_MOVE_MS = 520;

export class Board {
  /** @type {Otherwise} */
  otherwise;

  #draft = new Draft();
  steps = new StepPlayer(this.#draft, {
    show: (frame) => this.#showStep(frame),
    layOut: () => this.#scene.draw(),
  });
  #rack = new Rack();
  #marks = new Marks(this.#draft);
  #savedRack = new SavedRack(this.#draft, this.#rack, this.#marks);
  #voice = new Voice();
  #actions = h("div", { class: "actions" });
  #parts;
  #scene;
  #spotlight;
  #tools;
  #onChange;

  /** @type {SavedWork | undefined} */
  #work;

  /** @type {Mode} */
  #mode = "view";

  /** Whether something has been said of the table as it now is, which advice must not replace. */
  #spokenOf = false;

  /** @param {() => void} [onChange] called whenever the player changes the table, or a step does */
  constructor(onChange = () => {}) {
    const root = h("section", { class: "board", tabindex: -1, "aria-label": t("board.name") });
    const sprites = new Sprites();
    const hand = new Hand(this.#draft, this.#rack, {
      selected: () => this.#scene.mark(),
      moved: (tiles, target) => this.#moved(tiles, target),
      refused: (why) => {
        this.#scene.draw({ glide: OWN_MOVE_MS });
        this.#voice.interject(t(`board.${why}`));
      },
    });
    const [table, rack] = [new TableView(sprites), new RackView(sprites, this.#rack)];
    this.element = root;
    this.#onChange = onChange;
    this.#parts = { root, hand, sprites, table, rack };
    this.#scene = new Scene(this.#parts, this.#draft, this.#rack, this.#marks);
    this.#spotlight = new Spotlight(this.#parts, this.#scene, this.#draft, this.#marks);
    this.#tools = new Tools(root, {
      undo: () => this.#retrace("undo"),
      redo: () => this.#retrace("redo"),
      reset: () => this.#retrace("reset"),
      sort: (order) => this.#sort(order),
    });
    root.append(
      table.element,
      this.#voice.element,
      rack.element,
      this.#actions,
      this.#tools.element,
      this.steps.element,
    );
    listenToPointer(this.#parts);
    listenToKeys(this.#parts, this.#rack);
    bindKeys(root, { Escape: () => (hand.selected.length ? hand.select([]) : this.steps.close()) });
    // Whoever reaches for their rack has seen enough of a replay.
    rack.element.addEventListener("click", () => this.steps.isReplaying && this.steps.close());
    for (const shelf of [savedTurns, savedAttempts])
      shelf.watch(() => root.isConnected && this.#takeUpWork());
    const resize = () => requestAnimationFrame(() => this.#scene.resize());
    new ResizeObserver(resize).observe(table.element);
  }

  /** The table as it is shown, in notation. */
  get table() {
    return notation(this.#draft.sets);
  }

  /** The table as the player has made it, which steps may hide. */
  get ownTable() {
    return notation(this.#draft.made);
  }

  get isPreviewing() {
    return this.#draft.isPreviewing;
  }

  /** Whether the player has laid or rearranged anything. */
  get isChanged() {
    return this.#draft.isChanged;
  }

  /** Counts the changes to the player's table, in all tabs. */
  get edit() {
    return this.#work?.edit ?? 0;
  }

  /** The tiles still on the rack. */
  get rack() {
    return facesOf(this.#draft.inHand).join(" ");
  }

  /** The tiles that have left the rack this turn. */
  get played() {
    return facesOf(this.#draft.played).join(" ");
  }

  get openingPoints() {
    return this.#draft.openingPoints;
  }

  /** @param {...Child} buttons such as Done, to keep beside the rack */
  setActions(...buttons) {
    fill(this.#actions, ...buttons);
  }

  /** @param {Mode} mode */
  setMode(mode) {
    const { hand } = this.#parts;
    this.#mode = mode;
    hand.mode = this.steps.isReplaying ? "view" : mode;
    hand.select(hand.selected);
    this.#tools.update(mode, this.#draft);
  }

  /** Forgets the table and the rack, so that the next position is laid out as something new. */
  clear() {
    this.steps.dismiss();
    this.#draft.begin([], "");
    this.#scene.forgetTable();
    this.#savedRack.owner = this.#savedRack.seen = undefined;
    this.#parts.hand.selected = [];
  }

  /**
   * Starts a turn, anyone's. Tiles glide from where they were in the last.
   * @param {Position} position
   */
  show({ table, rack, mode = "play", opened = true, rules = {}, name, owner, origin }) {
    readSetsBy(rules);
    const [draft, scene, saved] = [this.#draft, this.#scene, this.#savedRack];
    const [held, before] = [draft.own, notation(draft.start)];
    this.#work = undefined;
    this.steps.dismiss();
    const fresh = !saved.seen;
    const sameRack = !fresh && owner === saved.owner;
    if (fresh || this.#mode === "play") saved.seen = table;
    else if (mode === "view") saved.seen = before;
    if (!sameRack && this.#mode === "play") this.#savedRack.save();
    saved.owner = owner;
    this.#parts.root.classList.toggle("rackless", rack === null);
    draft.begin(table, rack ?? "");
    const drawn = draft.own.filter((tile) => !held.includes(tile));
    if (!sameRack) {
      const wasArranged = saved.load();
      if (scene.fit(true) && !wasArranged) this.#rack.sort("runs");
    } else if (drawn.length || draft.own.length < held.length) {
      this.#marks.drawn = drawn;
    }
    scene.name = name;
    scene.opening = !opened;
    this.#parts.hand.mode = mode;
    this.#showOthers({ glide: fresh ? 0 : SHOWN_MOVE_MS, betweenTurns: true, origin });
    this.setMode(mode);
    this.#savedRack.save();
  }

  /**
   * Shows the table as the player on turn has it just now, or once a replay is closed.
   * @param {string[]} table
   * @param {Occasion["origin"]} [origin]
   */
  follow(table, origin) {
    if (!this.steps.isReplaying) this.steps.close();
    this.#draft.follow(table);
    if (!this.steps.isReplaying) this.#showOthers({ glide: SHOWN_MOVE_MS, origin });
  }

  /**
   * Saves the turn from now on, and takes up what has been saved of it.
   * @param {SavedWork} work
   */
  keep(work) {
    this.#work = work;
    this.#takeUpWork();
  }

  /**
   * Takes on the player's table from somewhere else, if it is newer, as a step that can be undone.
   * @param {string[]} table
   * @param {number} edit
   */
  adopt(table, edit) {
    this.#takeUpWork();
    if (!this.#work || (this.edit && edit <= this.edit)) return;
    this.#work.edit = edit;
    this.#draft.moveTo(table);
    this.#changed({ glide: SHOWN_MOVE_MS });
  }

  /**
   * Makes tiles of the rack and sets of the table glow. A tile glows until the next turn or call.
   * @param {{tiles?: string, sets?: number[]}} which sets by their place as the turn began
   */
  highlight(which) {
    this.#marks.hint(which);
    this.#scene.mark();
  }

  /**
   * Marks the sets that the referee faults, until the table changes.
   * @param {Refusal | null} refusal
   * @param {string[]} [judged] the table that it is about; sets that have changed since are spared
   */
  markFaults(refusal, judged = this.table) {
    this.#marks.fault(refusal, judged);
    this.#scene.mark();
  }

  /**
   * Says why the turn was refused, and marks the sets.
   * @param {Refusal} refusal
   */
  refuse(refusal) {
    this.markFaults(refusal);
    this.say(wordRefusal(refusal, this.otherwise), "bad");
    const first = this.#draft.sets[(refusal.advice[0] ?? refusal).sets[0]];
    if (first) this.#parts.table.reveal(first.tiles[0]);
  }

  /**
   * Sets the line between the table and the rack, which screen readers also speak.
   * @param {Child} message
   * @param {Tone} [tone]
   */
  say(message, tone) {
    this.#spokenOf = true;
    this.#voice.say(message, tone);
  }

  /**
   * As `say`, unless something has been said since the table last changed.
   * @param {Child} message
   * @param {Tone} [tone]
   */
  advise(message, tone) {
    if (!this.#spokenOf) this.#voice.say(message, tone);
  }

  /** Takes back what was last said, and has the turn's standing told again. */
  hush() {
    this.#spokenOf = false;
    this.#onChange();
  }

  focus() {
    focusBoard(this.element);
  }

  /** @param {Occasion} occasion */
  #showOthers(occasion) {
    this.#marks.changesSince(this.#savedRack.seen ?? []);
    this.#spotlight.clear();
    this.#marks.hinted.tiles = [];
    this.#marks.faults.clear();
    this.#spokenOf = false;
    this.#scene.draw(occasion);
    const [newest] = [...this.#marks.recent].sort((a, b) => b.id - a.id);
    if (newest) this.#parts.table.reveal(newest);
  }

  /**
   * @param {Tile[]} tiles
   * @param {Target} target
   */
  #moved(tiles, target) {
    const { hand, sprites, table, root } = this.#parts;
    const drop = target.zone === "felt" && target.spot ? { ...target.spot, tiles } : undefined;
    const focused = root.contains(document.activeElement);
    if (this.#scene.showsDraft) this.#scene.draw({ glide: OWN_MOVE_MS });
    else this.#edited({ glide: OWN_MOVE_MS, drop });
    const set = hand.setOf(tiles[0]);
    if (set) table.reveal(tiles[0]);
    if (focused) sprites.of(tiles[0]).focus({ preventScroll: true });
    this.#voice.announce(describeMove(facesOf(tiles), set && facesOf(set.tiles)));
    this.#savedRack.save();
  }

  /** @param {"undo" | "redo" | "reset"} step */
  #retrace(step) {
    this.#draft[step]();
    this.#edited({ glide: OWN_MOVE_MS });
    this.#voice.announce(t(`board.${step}.done`));
  }

  /** @param {"runs" | "groups"} order */
  #sort(order) {
    this.#rack.sort(order);
    this.#scene.draw({ glide: 2 * OWN_MOVE_MS });
    this.#voice.announce(t(`board.sort_${order}.done`));
    this.#savedRack.save();
  }

  #takeUpWork() {
    const saved = this.#work?.load();
    if (!saved || this.#draft.isAt(saved)) return;
    this.#draft.restore(saved);
    this.#changed({ glide: OWN_MOVE_MS });
  }

  /** @param {Frame} [frame] */
  #showStep(frame) {
    const saved = this.#work?.load() ?? { steps: [], at: 0 };
    if (!this.#draft.isAt(saved)) this.#work?.save(this.#draft.history);
    this.#parts.hand.selected = [];
    this.#marks.faults.clear();
    this.#spotlight.show(frame, SHOWN_MOVE_MS);
    this.setMode(this.#mode);
    if (!frame) return this.hush();
    this.say(frame.words, "hint");
    this.#onChange();
  }

  /** @param {Occasion} occasion */
  #edited(occasion) {
    this.#work?.save(this.#draft.history);
    this.#changed(occasion);
  }

  /** @param {Occasion} occasion */
  #changed(occasion) {
    if (this.steps.isOpen) this.#marks.hinted.tiles = [];
    this.steps.dismiss();
    this.#spotlight.clear();
    this.#parts.hand.selected = [];
    this.#marks.faults.clear();
    this.#scene.draw(occasion);
    this.setMode(this.#mode);
    this.hush();
  }
}
