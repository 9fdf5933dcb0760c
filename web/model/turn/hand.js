/** What the player has picked up and what they may do with it, by finger, mouse or key alike. */

import { facesOf, tilesOn } from "#model/pieces.js";
import { belongTogether, readSet } from "#model/sets.js";
import { JOKER } from "#model/tiles.js";
import { obviousPlace, pairsWith, suits } from "./drops.js";

/** @import { Draft } from "./draft.js" */
/** @import { Aim } from "./drops.js" */
/** @import { Spot } from "#model/layout/layout.js" */
/** @import { Tile } from "#model/pieces.js" */
/** @import { Rack } from "./rack.js" */

/**
 * In `play` everything moves, in `arrange` only the rack, and in `view` nothing. `plan` is play on
 * a private copy of the table, and to the hand is the same.
 * @typedef {"play" | "plan" | "arrange" | "view"} Mode
 */

/**
 * @typedef {{zone: "set", aim: Aim} | {zone: "felt", spot?: Spot} | {zone: "rack", slot?: number}} Target
 */

/**
 * @typedef {object} Listener
 * @property {() => void} onSelect
 * @property {(tiles: Tile[], target: Target) => void} onMove
 * @property {(why: "not_your_turn" | "must_stay" | "no_one_place") => void} onRefuse
 */

export class Hand {
  /** @type {Mode} */
  mode = "view";

  /**
   * In the order picked, which is the order laid.
   * @type {Tile[]}
   */
  selected = [];

  #draft;
  #rack;
  #listener;

  /**
   * @param {Draft} draft
   * @param {Rack} rack
   * @param {Listener} listener
   */
  constructor(draft, rack, listener) {
    this.#draft = draft;
    this.#rack = rack;
    this.#listener = listener;
  }

  /** The tiles that may be picked up just now. */
  get movable() {
    if (this.mode === "view") return [];
    return [...this.#draft.inHand, ...(this.mode === "play" ? tilesOn(this.#draft.sets) : [])];
  }

  /** @param {Tile} tile */
  setOf(tile) {
    return this.#draft.sets.find((set) => set.tiles.includes(tile));
  }

  /**
   * What a long press takes: on the table the rest of its set, and on the rack the set it makes.
   * @param {Tile} tile
   */
  withItsSet(tile) {
    const [tiles, { rules }] = [this.setOf(tile)?.tiles, this.#draft];
    if (tiles) return tiles.slice(tiles.indexOf(tile));
    const rest = this.#rack.from(tile, rules);
    return readSet(facesOf(rest), rules) ? rest : (this.#rack.setAround(tile, rules) ?? rest);
  }

  /**
   * Lays a tile of the rack where it plainly goes: with its set, or on the one set that it fits.
   * @param {Tile[]} held a tile, or several that make a set
   * @param {boolean} opened
   */
  layObvious(held, opened) {
    const [[tile], { sets, laid, rules }] = [held, this.#draft];
    if (!this.#draft.inHand.includes(tile)) return;
    const chosen = held.length > 1 ? held : this.#rack.setAround(tile, rules);
    const aim = !chosen && obviousPlace(opened ? sets : laid, tile, rules);
    const tiles = chosen ?? this.#rack.from(tile, rules);
    if (aim) this.put(held, { zone: "set", aim });
    else if (readSet(facesOf(tiles), rules)) this.put(tiles, { zone: "felt" });
    else this.#listener.onRefuse("no_one_place");
  }

  /** @param {Tile[]} tiles */
  select(tiles) {
    const movable = this.movable;
    this.selected = [...new Set(tiles)].filter((tile) => movable.includes(tile));
    this.#listener.onSelect();
  }

  /**
   * Picks the tiles up, or lets go of them if all are held.
   * @param {Tile[]} tiles
   */
  toggle(tiles) {
    const others = this.selected.filter((tile) => !tiles.includes(tile));
    const held = others.length + tiles.length === this.selected.length;
    this.select(held ? others : [...others, ...tiles]);
  }

  /**
   * A tap on a tile either picks it up or says "put them here", whichever makes sense.
   * @param {Tile} tile
   */
  tap(tile) {
    const target = this.#meantBy(tile);
    if (target) this.put(this.selected, target);
    else if (this.movable.includes(tile)) this.toggle([tile]);
    else if (this.mode === "arrange") this.#listener.onRefuse("not_your_turn");
  }

  /**
   * @param {Tile[]} held
   * @param {Target} target
   * @returns {void}
   */
  put(held, target) {
    const movable = this.movable;
    const tiles = held.filter((tile) => movable.includes(tile));
    if (!tiles.length) return;
    this.selected = [];
    if (target.zone === "rack") {
      this.#putOnRack(tiles, target.slot);
    } else if (this.mode === "play") {
      const partner = target.zone === "set" && this.partnerAt(tiles, target.aim);
      if (partner) return this.put([...tiles, partner], { zone: "felt" });
      this.#draft.drop(tiles, target.zone === "set" ? target.aim : undefined);
      this.#listener.onMove(tiles, target);
    } else {
      this.#listener.onRefuse("not_your_turn");
    }
  }

  /**
   * @param {Tile[]} tiles
   * @param {Aim} aim
   */
  suits(tiles, aim) {
    const set = this.#draft.sets.find((one) => one.id === aim.set);
    return set !== undefined && suits(set, tiles, aim, this.#draft.rules);
  }

  /**
   * The tile that a drop takes out of its set, to start a new one with.
   * @type {(tiles: Tile[], aim: Aim) => Tile | undefined}
   */
  partnerAt(tiles, aim) {
    const set = this.#draft.sets.find((one) => one.id === aim.set);
    return set && pairsWith(set, tiles, aim, this.#draft.rules) ? aim.onto : undefined;
  }

  /**
   * @param {Tile[]} tiles
   * @param {number} [slot]
   */
  #putOnRack(tiles, slot) {
    const own = tiles.filter((tile) => this.#draft.own.includes(tile));
    if (own.length) {
      if (own.some((tile) => this.#draft.inHand.includes(tile))) this.#rack.order = undefined;
      this.#draft.takeBack(own);
      this.#rack.hold(this.#draft.inHand);
      if (slot !== undefined) this.#rack.place(own, slot);
      this.#listener.onMove(own, { zone: "rack", slot });
    }
    if (own.length < tiles.length) this.#listener.onRefuse("must_stay");
  }

  /**
   * Where a tap on `tile` sends the selection; nothing if the tile is to join the selection.
   * @param {Tile} tile
   * @returns {Target | undefined}
   */
  #meantBy(tile) {
    const held = this.selected;
    if (!held.length || held.includes(tile)) return undefined;
    const joins = belongTogether(facesOf([...held, tile]), this.#draft.rules);
    const set = this.setOf(tile);
    if (!set) {
      const returning = held.every((one) => this.#draft.played.includes(one));
      return returning && !joins ? { zone: "rack" } : undefined;
    }
    const place = set.tiles.indexOf(tile);
    /** @type {Aim} */
    const aim = {
      set: set.id,
      end: place < (set.tiles.length - 1) / 2 ? "left" : "right",
      onto: tile,
    };
    if (held.some((one) => set.tiles.includes(one))) {
      const farEnd = Math.abs(set.tiles.indexOf(held[0]) - place) === set.tiles.length - 1;
      const swinging = held.length === 1 && held[0].face === JOKER && farEnd;
      return swinging ? { zone: "set", aim } : undefined;
    }
    return joins && !this.suits(held, aim) ? undefined : { zone: "set", aim };
  }
}
