/** What is pointed out on the board: news, hints and faults. The renderer draws it. */

import { notation, rebuild, rebuiltAmong, take, tilesOn } from "#model/pieces.js";
import { parseTiles } from "#model/tiles.js";

/** @import { Draft } from "./draft.js" */
/** @import { Tile } from "#model/pieces.js" */

export class Marks {
  /** @type {Tile[]} */
  drawn = [];

  /** @type {Tile[]} put on the table by others since the player last moved */
  recent = [];

  /** @type {Tile[]} back on the rack, since their part of a plan no longer holds */
  lost = [];

  /** @type {number[]} the sets that others have made from the tiles of different ones */
  rebuilt = [];

  /** @type {number | undefined} the set that a step has taken from */
  source;

  /** @type {{tiles: Tile[], sets: number[]}} */
  hinted = { tiles: [], sets: [] };

  /** @type {Map<number, string>} by set, what the referee has against it */
  faults = new Map();

  #draft;

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
  }

  /** @param {string[]} seen the table as the player last left it */
  changesSince(seen) {
    const draft = this.#draft;
    const sets = draft.isOwnChange && !draft.isPreviewing ? draft.start : draft.sets;
    const former = rebuild(sets, seen);
    const old = tilesOn(former);
    this.recent = tilesOn(sets).filter((tile) => !old.includes(tile));
    this.rebuilt = rebuiltAmong(sets, former).map((set) => set.id);
  }

  /** @param {{tiles?: string, sets?: number[]}} which sets by their place as the turn began */
  hint({ tiles = "", sets = [] }) {
    const draft = this.#draft;
    const own = [...draft.played, ...draft.inHand];
    const touched = tilesOn(sets.map((place) => draft.start[place]));
    const holding = draft.sets.filter((set) => set.tiles.some((one) => touched.includes(one)));
    this.hinted = {
      tiles: parseTiles(tiles).flatMap((face) => take(own, face) ?? []),
      sets: holding.map((set) => set.id),
    };
  }

  /**
   * @param {{place: number, label: string}[]} labels
   * @param {string[]} judged the table that they are about; sets that have changed since are spared
   */
  fault(labels, judged) {
    const { sets } = this.#draft;
    const table = notation(sets);
    this.faults.clear();
    for (const { place, label } of labels) {
      const set = sets[table[place] === judged[place] ? place : table.indexOf(judged[place])];
      if (set) this.faults.set(set.id, label);
    }
  }

  /** @param {Tile} tile */
  newsOf(tile) {
    if (this.lost.includes(tile)) return "lost";
    if (this.drawn.includes(tile)) return "drawn";
    return this.recent.includes(tile) ? "recent" : undefined;
  }
}
