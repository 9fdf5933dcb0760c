/** A turn in the making: the table as it began, the player's own tiles, and each step since. */

import { facesOf, newTile, notation, rebuild, sameTable, take, tilesOn } from "#model/pieces.js";
import { mayOpen, readSet } from "#model/sets.js";
import { parseTiles } from "#model/tiles.js";
import { dropOnFelt, dropOnSet, lift } from "./drops.js";

/** @import { Aim } from "./drops.js" */
/** @import { Tile, TileSet } from "#model/pieces.js" */

/** @typedef {{steps: string[][], at: number}} History the table after each step; how many stand */

export class Draft {
  /** @type {HouseRules} */
  rules = {};

  /**
   * The rack as the turn began. What is in hand is whatever of it is not on the table, so no step
   * can lose a tile.
   * @type {Tile[]}
   */
  own = [];

  /** @type {TileSet[][]} */
  #steps = [[]];
  #at = 0;

  /** @type {TileSet[] | undefined} a table that is shown in front of the player's own */
  #preview;

  /** Whether the table is as another player has it just now. */
  isMirror = false;

  get start() {
    return this.#steps[0];
  }

  /** The table as the player has made it. */
  get made() {
    return this.#steps[this.#at];
  }

  /** The table as it is shown. */
  get sets() {
    return this.#preview ?? this.made;
  }

  get isPreviewing() {
    return Boolean(this.#preview);
  }

  get isChanged() {
    return !sameTable(notation(this.made), notation(this.start));
  }

  get isOwnChange() {
    return !this.isMirror && this.isChanged;
  }

  /** @returns {History} */
  get history() {
    return { steps: this.#steps.slice(1).map(notation), at: this.#at };
  }

  get inHand() {
    const out = new Set(tilesOn(this.sets));
    return this.own.filter((tile) => !out.has(tile));
  }

  get played() {
    return tilesOn(this.sets).filter((tile) => this.own.includes(tile));
  }

  /** The sets laid from the rack alone, which are all that count toward an opening. */
  get laid() {
    const own = this.sets.filter((set) => set.tiles.every((tile) => this.own.includes(tile)));
    return own.filter((set) => mayOpen(facesOf(set.tiles), this.rules));
  }

  get openingPoints() {
    const values = this.laid.map((set) => readSet(facesOf(set.tiles), this.rules)?.value ?? 0);
    return values.reduce((sum, value) => sum + value, 0);
  }

  get canUndo() {
    return this.#at > 0 && !this.isMirror;
  }

  get canRedo() {
    return this.#at < this.#steps.length - 1;
  }

  get canReset() {
    return this.made !== this.start && !this.isMirror;
  }

  /** @param {History} history */
  isAt(history) {
    return JSON.stringify(history) === JSON.stringify(this.history);
  }

  /**
   * Starts a turn. Tiles and sets that carry over from the last keep their identity.
   * @param {string[]} table
   * @param {string} rack
   */
  begin(table, rack) {
    this.#preview = undefined;
    const mine = [...this.inHand, ...this.played];
    const own = parseTiles(rack).map((face) => take(mine, face) ?? newTile(face));
    const untouched = sameTable(table, notation(this.start));
    const sets = untouched ? this.start : rebuild(lift(this.sets, own, this.rules), table, mine);
    this.own = own;
    this.#steps = [sets];
    this.#at = 0;
    this.isMirror = false;
  }

  /**
   * Shows the table as another player has it just now. This is not a step.
   * @param {string[]} table
   */
  mirror(table) {
    const untouched = sameTable(table, notation(this.start));
    this.#steps = untouched ? [this.start] : [this.start, rebuild(this.made, table)];
    this.#at = this.#steps.length - 1;
    this.isMirror = true;
  }

  /**
   * Makes the table so, in one step, with tiles from the hand where it needs more.
   * @param {string[]} table
   */
  moveTo(table) {
    this.#preview = undefined;
    if (!sameTable(table, notation(this.made))) this.make(this.#rearranged(this.made, table));
  }

  /**
   * Takes on a history that was saved. The steps that it shares with this one stay as they are.
   * @param {History} history
   */
  restore({ steps: tables, at }) {
    const steps = [this.start];
    for (const table of tables) {
      const [last, known] = [steps[steps.length - 1], this.#steps[steps.length]];
      const isKnown = last === this.#steps[steps.length - 1] && known && matches(known, table);
      const isReset = matches(this.start, table);
      steps.push(isKnown ? known : isReset ? this.start : this.#rearranged(last, table));
    }
    this.#preview = undefined;
    this.#steps = steps;
    this.#at = at;
  }

  /**
   * The start of the turn, and each of `tables` made from the one before.
   * @param {string[][]} tables
   */
  onwardThrough(tables) {
    let sets = this.start;
    return [sets, ...tables.map((table) => (sets = this.#rearranged(sets, table)))];
  }

  /**
   * Each of `tables`, which led up to this turn, made of the tiles that are on the table now.
   * @param {string[][]} tables
   */
  backThrough(tables) {
    let sets = this.start;
    const latestFirst = tables.toReversed().map((table) => (sets = rebuild(sets, table)));
    return latestFirst.reverse();
  }

  /**
   * Shows `sets` in front of the player's own table, or with none shows that again. A tile that
   * is moved meanwhile is moved on the table shown, which so becomes theirs.
   * @param {TileSet[]} [sets]
   */
  preview(sets) {
    this.#preview = sets;
  }

  /**
   * @param {TileSet[]} sets
   * @param {() => void} look
   */
  whileShowing(sets, look) {
    const shown = this.#preview;
    this.#preview = sets;
    look();
    this.#preview = shown;
  }

  /**
   * One step, which can be undone. On another player's table, it begins a private copy of that.
   * @param {TileSet[]} sets
   */
  make(sets) {
    if (this.isMirror) [this.#steps, this.#at, this.isMirror] = [[this.made], 0, false];
    this.#preview = undefined;
    this.#steps = [...this.#steps.slice(0, ++this.#at), sets];
  }

  /**
   * @param {Tile[]} tiles
   * @param {Aim} [aim] without it they go on bare felt
   */
  drop(tiles, aim) {
    const { sets, rules } = this;
    this.#step(aim ? dropOnSet(sets, tiles, aim, rules) : dropOnFelt(sets, tiles, rules));
  }

  /**
   * Returns to the hand those of `tiles` that came from it.
   * @param {Tile[]} tiles
   */
  takeBack(tiles) {
    const mine = this.played.filter((tile) => tiles.includes(tile));
    if (mine.length) this.#step(lift(this.sets, mine, this.rules));
  }

  undo() {
    this.#preview = undefined;
    if (this.canUndo) this.#at--;
  }

  redo() {
    this.#preview = undefined;
    if (this.canRedo) this.#at++;
  }

  /** A step like any other, so that a slip of the finger can be undone. */
  reset() {
    this.#step(this.start);
  }

  /**
   * @param {TileSet[]} sets
   * @param {string[]} table
   */
  #rearranged(sets, table) {
    // Tiles played that `table` has no use for go back first, or one of them could stand in for
    // its twin, which has to stay on the table.
    const wanted = table.flatMap(parseTiles).map(newTile);
    for (const tile of tilesOn(this.start)) take(wanted, tile.face);
    const surplus = tilesOn(sets).filter(
      (tile) => this.own.includes(tile) && !take(wanted, tile.face),
    );
    const staying = lift(sets, surplus, this.rules);
    const out = tilesOn(staying);
    const spare = this.own.filter((tile) => !out.includes(tile));
    return rebuild(staying, table, spare);
  }

  /** @param {TileSet[]} sets */
  #step(sets) {
    if (sets !== this.sets) this.make(sets);
  }
}

/** @type {(sets: TileSet[], table: string[]) => boolean} */
const matches = (sets, table) => notation(sets).join() === table.join();
