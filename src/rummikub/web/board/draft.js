/** A turn in the making: the table as it began, the player's own tiles, and each step since. */

import { parseTiles } from "../lib/tiles.js";
import { dropOnFelt, dropOnSet, lift } from "./drops.js";
import { facesOf, newTile, notation, rebuild, sameTable, take, tilesOn } from "./pieces.js";
import { readSet } from "./sets.js";

/** @import { Aim } from "./drops.js" */
/** @import { Tile, TileSet } from "./pieces.js" */

export class Draft {
  /**
   * The rack as the turn began. What is in hand is whatever of it is not on the table, so no step
   * can lose a tile.
   * @type {Tile[]}
   */
  own = [];

  /** @type {TileSet[][]} */
  #steps = [[]];
  #at = 0;

  get start() {
    return this.#steps[0];
  }

  get sets() {
    return this.#steps[this.#at];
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
    return this.sets.filter((set) => set.tiles.every((tile) => this.own.includes(tile)));
  }

  get openingPoints() {
    return this.laid.reduce((sum, set) => sum + (readSet(facesOf(set.tiles))?.value ?? 0), 0);
  }

  get canUndo() {
    return this.#at > 0;
  }

  get canRedo() {
    return this.#at < this.#steps.length - 1;
  }

  get canReset() {
    return this.sets !== this.start;
  }

  /**
   * Starts a turn. Tiles and sets that carry over from the last keep their identity.
   * @param {string[]} table
   * @param {string} rack
   */
  begin(table, rack) {
    const mine = [...this.inHand, ...this.played];
    const own = parseTiles(rack).map((face) => take(mine, face) ?? newTile(face));
    const untouched = sameTable(table, notation(this.start));
    const sets = untouched ? this.start : rebuild(lift(this.sets, own), table, mine);
    this.own = own;
    this.#steps = [sets];
    this.#at = 0;
  }

  /**
   * Shows the table as another player has it just now. This is not a step.
   * @param {string[]} table
   */
  follow(table) {
    const untouched = sameTable(table, notation(this.start));
    this.#steps = untouched ? [this.start] : [this.start, rebuild(this.sets, table)];
    this.#at = this.#steps.length - 1;
  }

  /**
   * Makes the table so, in one step, with tiles from the hand where it needs more.
   * @param {string[]} table
   */
  moveTo(table) {
    if (sameTable(table, notation(this.sets))) return;
    const sets = lift(this.sets, this.#surplus(table));
    const out = tilesOn(sets);
    const spare = this.own.filter((tile) => !out.includes(tile));
    this.#step(rebuild(sets, table, spare));
  }

  /**
   * @param {Tile[]} tiles
   * @param {Aim} [aim] without it they go on bare felt
   */
  drop(tiles, aim) {
    this.#step(aim ? dropOnSet(this.sets, tiles, aim) : dropOnFelt(this.sets, tiles));
  }

  /**
   * Returns to the hand those of `tiles` that came from it.
   * @param {Tile[]} tiles
   */
  takeBack(tiles) {
    const mine = this.played.filter((tile) => tiles.includes(tile));
    if (mine.length) this.#step(lift(this.sets, mine));
  }

  undo() {
    if (this.canUndo) this.#at--;
  }

  redo() {
    if (this.canRedo) this.#at++;
  }

  /** A step like any other, so that a slip of the finger can be undone. */
  reset() {
    this.#step(this.start);
  }

  /**
   * The tiles played so far that `table` has no use for. They go back first, or one of them could
   * stand in for its twin, which has to stay on the table.
   * @param {string[]} table
   */
  #surplus(table) {
    const wanted = table.flatMap(parseTiles).map(newTile);
    for (const tile of tilesOn(this.start)) take(wanted, tile.face);
    return this.played.filter((tile) => !take(wanted, tile.face));
  }

  /** @param {TileSet[]} sets */
  #step(sets) {
    if (sets === this.sets) return;
    this.#steps = [...this.#steps.slice(0, ++this.#at), sets];
  }
}
