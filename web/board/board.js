/**
 * The table and the rack, as one widget. Games, practice, puzzles and review all play on it.
 *
 * A page renders `<BoardView board={board}>`, hands in each position with `show`, and is told of
 * the player's changes. The board has no storage or back end of its own.
 */

import { signal } from "@preact/signals";
import { t } from "#i18n";
import { facesOf, notation, rebuild } from "#model/pieces.js";
import { BoardState } from "#model/turn/board-state.js";
import { Hand } from "#model/turn/hand.js";
import { listenToPinch } from "#ui";
import { focusBoard } from "./focus.js";
import { listenToKeys } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { RackView } from "./rack-view.js";
import { describeRefusal, labelsOf } from "./refusals.jsx";
import { Renderer } from "./renderer.js";
import { Sprites } from "./sprites.js";
import { Status } from "./status.jsx";
import { StepPlayer } from "./step-player.js";
import { clearStep, drawStep } from "./step-view.js";
import { TableView } from "./table-view.js";
import { describeMove } from "./wording.jsx";

/** @import { Position, Saved } from "#model/turn/board-state.js" */
/** @import { Mode, Target } from "#model/turn/hand.js" */
/** @import { Tile } from "#model/pieces.js" */
/** @import { SavedDraft } from "#model/turn/saved-draft.js" */
/** @import { DrawOptions } from "./renderer.js" */
/** @import { Frame } from "./step-player.js" */

/** @typedef {{root: HTMLElement, state: BoardState, hand: Hand, sprites: Sprites, table: TableView, rack: RackView}} Parts */

const OWN_MOVE_MS = 170;
const SHOWN_MOVE_MS = 520;

export class Board {
  /** @type {import("./refusals.jsx").Otherwise} */
  otherwise;

  status = new Status();

  /** Called when the player has sorted the rack. */
  onSort = () => {};

  /** Which buttons are enabled. */
  can = signal({
    sort: false,
    sortSets: true,
    undo: false,
    redo: false,
    reset: false,
    finish: false,
  });

  #state;
  #hand;
  #onChange;

  // These exist once it is mounted.
  #parts = /** @type {Parts} */ ({});
  #renderer = /** @type {Renderer} */ ({});

  /** @type {SavedDraft | undefined} */
  #savedDraft;

  /**
   * @param {() => void} onChange called whenever the player changes the table, or a step does
   * @param {Saved} [saved]
   */
  constructor(onChange, saved = { racks: new Map(), layouts: new Map() }) {
    this.#onChange = onChange;
    this.#state = new BoardState(saved);
    this.draft = this.#state.draft;
    this.#hand = new Hand(this.draft, this.#state.rack, {
      onSelect: () => this.#renderer.mark(),
      onMove: (tiles, target) => this.#onMove(tiles, target),
      onRefuse: (why) => {
        this.#renderer.draw({ glide: OWN_MOVE_MS });
        this.status.flash(t(`board.${why}`));
      },
    });
    this.steps = new StepPlayer(this.draft, {
      show: (frame) => this.#showStep(frame),
      layOut: () => this.#renderer.draw(),
    });
  }

  /**
   * @param {HTMLElement} root as `BoardView` renders it
   * @returns {() => void} unmounts it
   */
  mount(root) {
    const [felt, shelves] = /** @type {NodeListOf<HTMLElement>} */ (
      root.querySelectorAll(".felt, .shelves")
    );
    const sprites = new Sprites();
    const table = new TableView(felt, sprites);
    const rack = new RackView(shelves, sprites, this.#state.rack);
    this.#parts = { root, state: this.#state, hand: this.#hand, sprites, table, rack };
    this.#renderer = new Renderer(this.#parts);
    listenToPointer(this.#parts);
    listenToKeys(this.#parts);
    const stops = [listenToPinch(felt, table.viewport), this.#renderer.watchSize()];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** The table as it is shown, in notation. */
  get table() {
    return notation(this.draft.sets);
  }

  /** The player's own table, even while a preview hides it. */
  get ownTable() {
    return notation(this.draft.made);
  }

  /** The tiles still on the rack. */
  get rack() {
    return facesOf(this.draft.inHand).join(" ");
  }

  /** The tiles that have left the rack this turn. */
  get played() {
    return facesOf(this.draft.played).join(" ");
  }

  get mode() {
    return this.#state.mode;
  }

  get isOpened() {
    return this.#state.opened;
  }

  /** Counts the changes to the player's table, in all tabs. */
  get edit() {
    return this.#savedDraft?.edit ?? 0;
  }

  /** @param {Mode} mode */
  setMode(mode) {
    const { canUndo, canRedo, canReset, isPreviewing } = this.draft;
    const shownMode = mode === "plan" ? (isPreviewing ? "arrange" : "play") : mode;
    const [mayPlay, sortSets] = [shownMode === "play", this.#state.maySortSets];
    this.#state.mode = mode;
    this.#hand.mode = this.steps.isReplaying ? "view" : shownMode;
    this.#hand.select(this.#hand.selected);
    const [undo, redo, reset] = [canUndo, canRedo, canReset].map((can) => can && mayPlay);
    this.can.value = { sort: mode !== "view", sortSets, undo, redo, reset, finish: !isPreviewing };
  }

  /** Forgets the table and the rack, so that the next position is laid out as something new. */
  clear() {
    this.steps.dismiss();
    this.#state.clear();
    this.#renderer.forgetTable();
    this.#hand.selected = [];
  }

  /**
   * Starts any player's turn. Tiles glide from their previous places, and a new rack is dealt.
   * @param {Position} position
   * @param {DrawOptions["origin"]} [origin]
   */
  show(position, origin) {
    const state = this.#state;
    const isShown = Boolean(state.seen);
    this.#savedDraft = undefined;
    this.steps.dismiss();
    this.#parts.root.classList.toggle("rackless", position.rack === null);
    const rack = state.begin(position);
    const hasGrown = !this.draft.own.every((tile) => state.rack.hasSlotFor(tile));
    const order = rack === "new" ? state.rackOrder.value : hasGrown && state.rack.order;
    if ((rack !== "same" || hasGrown) && this.#renderer.fit(true) && order) state.sort(order);
    state.layPlan(position.plan);
    this.#hand.mode = state.mode === "plan" ? "play" : state.mode;
    const isDeal = rack === "new" && origin && !state.opened;
    const glide = isShown || isDeal ? SHOWN_MOVE_MS : 0;
    this.#drawOthersMove({ glide, betweenTurns: true, origin });
    this.setMode(state.mode);
    state.saveRack();
  }

  /**
   * Shows the table as the player on turn has it just now, or once a replay is closed.
   * @type {(table: string[], origin: DrawOptions["origin"]) => void}
   */
  showOthersDraft(table, origin) {
    if (!this.steps.isReplaying) this.steps.close();
    this.draft.mirror(table);
    if (!this.steps.isReplaying) this.#drawOthersMove({ glide: SHOWN_MOVE_MS, origin });
  }

  /**
   * Shows the real table in front of the player's plan, or with none shows the plan again.
   * @type {(table: string[] | undefined, origin?: DrawOptions["origin"]) => void}
   */
  showInFrontOfPlan(table, origin) {
    const { draft } = this;
    if (this.steps.isOpen || !(table || draft.isPreviewing)) return;
    draft.preview(table && rebuild(draft.isPreviewing ? draft.sets : draft.start, table));
    this.setMode(this.#state.mode);
    this.#drawOthersMove({ glide: 2 * OWN_MOVE_MS, origin });
  }

  /** @param {SavedDraft} savedDraft where to save this turn; a draft already there is loaded */
  saveTo(savedDraft) {
    this.#savedDraft = savedDraft;
    this.loadDraft();
  }

  /** Call when another tab may have saved this turn. */
  loadDraft() {
    const saved = this.#savedDraft?.load();
    if (!saved || this.draft.isAt(saved)) return;
    this.draft.restore(saved);
    this.#drawOwnChange({ glide: OWN_MOVE_MS });
  }

  /**
   * Takes the player's table from another device, if it is newer, as a step that can be undone.
   * @type {(table: string[], edit: number) => void}
   */
  adoptDraft(table, edit) {
    this.loadDraft();
    if (!this.#savedDraft || (this.edit && edit <= this.edit)) return;
    this.#savedDraft.edit = edit;
    this.draft.moveTo(table);
    this.#drawOwnChange({ glide: SHOWN_MOVE_MS });
  }

  /**
   * Makes tiles of the rack and sets of the table glow. A tile glows until the next turn or call.
   * @param {{tiles?: string, sets?: number[]}} which sets by their place as the turn began
   */
  highlight(which) {
    this.#state.marks.hint(which);
    this.#renderer.mark();
  }

  /**
   * Marks the sets that were refused, until the table changes.
   * @param {Api.Refusal | null} refusal
   * @param {string[]} [judged] the table that was checked; sets changed since are not marked
   */
  markFaults(refusal, judged = this.table) {
    this.#state.marks.fault(refusal ? labelsOf(refusal, judged) : [], judged);
    this.#renderer.mark();
  }

  /** @param {Api.Refusal} refusal */
  showRefusal(refusal) {
    this.markFaults(refusal);
    this.status.say(describeRefusal(refusal, this.otherwise), "bad");
    const first = this.draft.sets[(refusal.advice[0] ?? refusal).sets[0]];
    if (first) this.#parts.table.reveal(first.tiles[0]);
  }

  /** Unpins the status message, and has the page show the turn's status again. */
  resetStatus() {
    this.status.isPinned = false;
    this.#onChange();
  }

  focus() {
    focusBoard(this.#parts.root);
  }

  /** Clears the selection, or else closes the steps. */
  escape() {
    if (this.#hand.selected.length) this.#hand.select([]);
    else this.steps.close();
  }

  get viewport() {
    return this.#parts.table.viewport;
  }

  /** @param {"undo" | "redo" | "reset"} step */
  takeStep(step) {
    this.draft[step]();
    this.#savedDraft?.save(this.draft.history);
    this.#drawOwnChange({ glide: OWN_MOVE_MS });
    this.status.announce(t(`board.${step}.done`));
  }

  /** @param {import("#model/turn/rack.js").Order} order */
  sort(order) {
    this.#state.rackOrder.value = order;
    this.#state.sort(order);
    this.#renderer.draw({ glide: 2 * OWN_MOVE_MS });
    this.status.announce(t(`board.sort_${order}.done`));
    this.#state.saveRack();
    this.onSort();
  }

  /** The sets that the rack holds by itself, while it is sorted to show them. */
  get wholeSets() {
    return this.#state.wholeSets;
  }

  /** Lays them all, as one step. */
  layWholeSets() {
    const tiles = this.wholeSets?.sets.flat();
    if (tiles) this.#hand.put(tiles, { zone: "felt" });
  }

  /** @type {(tiles: Tile[], target: Target) => void} */
  #onMove(tiles, target) {
    const { sprites, table, root } = this.#parts;
    const drop = target.zone === "felt" && target.spot ? { ...target.spot, tiles } : undefined;
    const hadFocus = root.contains(document.activeElement);
    if (this.#renderer.showsDraft) this.#renderer.draw({ glide: OWN_MOVE_MS });
    else {
      this.#savedDraft?.save(this.draft.history);
      this.#drawOwnChange({ glide: OWN_MOVE_MS, drop });
    }
    const set = this.#hand.setOf(tiles[0]);
    if (set) table.reveal(tiles[0]);
    if (hadFocus) sprites.of(tiles[0]).focus({ preventScroll: true });
    this.status.announce(describeMove(facesOf(tiles), set && facesOf(set.tiles), this.draft.rules));
    this.#state.saveRack();
  }

  /** @param {Frame} [frame] */
  #showStep(frame) {
    const saved = this.#savedDraft?.load() ?? { steps: [], at: 0 };
    if (!this.draft.isAt(saved)) this.#savedDraft?.save(this.draft.history);
    this.#hand.selected = [];
    this.#state.marks.faults.clear();
    drawStep(this.#parts, this.#renderer, frame, SHOWN_MOVE_MS);
    this.setMode(this.#state.mode);
    if (!frame) return this.resetStatus();
    this.status.say(frame.words, "hint");
    this.#onChange();
  }

  /** @param {DrawOptions} options */
  #drawOthersMove(options) {
    const { marks, seen = [] } = this.#state;
    marks.changesSince(seen);
    marks.hinted.tiles = [];
    marks.faults.clear();
    clearStep(this.#parts);
    this.status.isPinned = false;
    this.#renderer.draw(options);
    const [newest] = marks.recent.toSorted((a, b) => b.id - a.id);
    if (newest) this.#parts.table.reveal(newest);
  }

  /** @param {DrawOptions} options */
  #drawOwnChange(options) {
    const { marks, mode } = this.#state;
    if (this.steps.isOpen) marks.hinted.tiles = [];
    marks.faults.clear();
    marks.lost = [];
    this.steps.dismiss();
    clearStep(this.#parts);
    this.#hand.selected = [];
    this.#renderer.draw(options);
    this.setMode(mode);
    this.resetStatus();
  }
}
