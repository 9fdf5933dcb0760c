/** All that a board shows. It has no DOM: `board/` draws it, and changes it on gestures. */

import { facesOf, notation, take } from "#model/pieces.js";
import { byRuns, parseTiles } from "#model/tiles.js";
import { Draft } from "./draft.js";
import { Marks } from "./marks.js";
import { Rack } from "./rack.js";
import { wholeSets } from "./whole-sets.js";

/** @import { Mode } from "./hand.js" */
/** @import { SavedSnapshots } from "#model/layout/saved-layouts.js" */
/** @import { Plan } from "./plan.js" */
/** @import { Order } from "./rack.js" */

/**
 * What a page hands to a board.
 * @typedef {object} Position
 * @property {string[]} table
 * @property {string | null} rack null for someone who has none
 * @property {HouseRules} rules
 * @property {Mode} [mode]
 * @property {boolean} [opened]
 * @property {boolean} [maySortSets]
 * @property {Plan} [plan] to be the first steps
 * @property {string} [name] the key under which the table's layout is saved, if it is
 * @property {string} [owner] the key under which the rack is saved, if it is
 */

/**
 * @typedef {object} SavedRack
 * @property {(Face | null)[]} slots how its owner arranged it
 * @property {number[]} drawn the slots of the tiles that they last drew
 * @property {Order} [order]
 * @property {string[]} seen the table as they last left it
 */

/**
 * @typedef {object} Saved
 * @property {MapLike<SavedRack>} racks
 * @property {MapLike<SavedSnapshots>} layouts
 * @property {{value: Order}} [rackOrder] the last that the player chose, for each new rack
 */

export class BoardState {
  /** The rules, the table, the player's tiles, and the undo history. */
  draft = new Draft();

  /** Which slot each of the player's tiles is in. */
  rack = new Rack();

  /** What is pointed out: new tiles, hints and faults. */
  marks = new Marks(this.draft);

  /** @type {Mode} */
  mode = "view";

  /** Until the player has opened, each set that they lay shows its value. */
  opened = true;

  maySortSets = true;

  /** @type {Position["name"]} */
  name;

  /** @type {Position["owner"]} */
  owner;

  /** @type {string[] | undefined} the table as the player last left it, to mark what is new */
  seen;

  /** @param {Saved} saved where racks and layouts are kept from turn to turn */
  constructor({ racks, layouts, rackOrder = { value: "runs" } }) {
    this.savedRacks = racks;
    this.savedLayouts = layouts;
    this.rackOrder = rackOrder;
  }

  /**
   * Starts a turn, anyone's.
   * @param {Position} position
   * @returns {"same" | "restored" | "new"} whether the rack is the last turn's, a saved one or neither
   */
  begin({ table, rack, rules, mode = "play", opened = true, maySortSets = true, name, owner }) {
    const { draft } = this;
    const held = draft.own;
    const isSameRack = this.seen && owner === this.owner;
    if (!this.seen || this.mode === "play") this.seen = table;
    else if (mode === "view") this.seen = notation(draft.start);
    if (!isSameRack && this.mode === "play") this.saveRack();
    Object.assign(this, { mode, opened, maySortSets, name, owner });
    draft.rules = rules;
    draft.begin(table, rack ?? "");
    if (!isSameRack) return this.#loadRack();
    const drawn = draft.own.filter((tile) => !held.includes(tile));
    if (drawn.length || draft.own.length < held.length) this.marks.drawn = drawn;
    return "same";
  }

  /** The sets that the rack holds by itself, if it is sorted to show them. */
  get wholeSets() {
    const isShown = this.rack.order === "sets" && this.maySortSets;
    return isShown ? wholeSets(this.draft.inHand, this.draft.rules, this.opened) : undefined;
  }

  /** @param {Order} order */
  sort(order) {
    this.rack.order = order;
    this.rack.sort(order, this.wholeSets?.sets);
  }

  /** @param {Plan} [plan] */
  layPlan(plan) {
    for (const table of plan ? [...(plan.earlier ?? []), plan.table] : []) this.draft.moveTo(table);
    const { inHand } = this.draft;
    this.marks.lost = parseTiles(plan?.lost ?? "").flatMap((face) => take(inHand, face) ?? []);
  }

  clear() {
    this.draft.begin([], "");
    this.owner = this.seen = undefined;
  }

  saveRack() {
    const { owner, seen, rack } = this;
    const drawn = this.marks.drawn.map((tile) => rack.slots.indexOf(tile));
    if (owner && seen)
      this.savedRacks.set(owner, {
        slots: rack.save(this.draft.own),
        drawn,
        order: rack.order,
        seen,
      });
  }

  #loadRack() {
    const { own } = this.draft;
    const saved = this.owner ? this.savedRacks.get(this.owner) : undefined;
    this.rack.restore(saved?.slots ?? facesOf(own).sort(byRuns), own);
    this.rack.order = saved?.order;
    this.rack.sets = this.wholeSets?.sets ?? [];
    const { slots } = this.rack;
    const unsaved = own.filter((tile) => !slots.includes(tile));
    const drawn = (saved?.drawn ?? []).flatMap((at) => slots[at] ?? []);
    this.marks.drawn = unsaved.length ? unsaved : drawn;
    this.seen = saved?.seen ?? this.seen;
    return saved ? "restored" : "new";
  }
}
