/** Draws the board's state: sizes the rack, lays out the table, and marks and names each tile. */

import { list, t } from "#i18n";
import { arrivals } from "#model/layout/in-view.js";
import { layOut } from "#model/layout/layout.js";
import { SavedLayouts } from "#model/layout/saved-layouts.js";
import { shapeOf } from "#model/layout/sizes.js";
import { facesOf, tilesOn } from "#model/pieces.js";
import { readSet, standsFor } from "#model/sets.js";
import { colourOf, JOKER, numberOf } from "#model/tiles.js";
import { tileName } from "#ui";
import { isEasyMode, setAttributes } from "./dom.js";
import { keepingFocus } from "./focus.js";

/** @import { BoardState } from "#model/turn/board-state.js" */
/** @import { Change, Drop, Layout } from "#model/layout/layout.js" */
/** @import { Tile, TileSet } from "#model/pieces.js" */
/** @import { Parts } from "./board.js" */

/**
 * @typedef {object} DrawOptions
 * @property {number} [glide] milliseconds
 * @property {Drop} [drop]
 * @property {boolean} [betweenTurns]
 * @property {(onRack: boolean) => Element | undefined} [origin] where new tiles come from
 */

const CROWDED_TABLE = 75;

export class Renderer {
  #parts;
  #state;

  /** @type {Layout | undefined} */
  #layout;

  /**
   * So that undoing puts each set back where it lay.
   * @type {WeakMap<TileSet[], Layout>}
   */
  #layouts = new WeakMap();

  /** @type {SavedLayouts | undefined} */
  #saved;

  /** @type {import("#model/layout/sizes.js").Room} */
  #room = { width: 0, height: 0 };
  #rackFittedFor = "";

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#state = parts.state;
  }

  /** Whether the table on the screen is the draft's latest. */
  get showsDraft() {
    return this.#layouts.get(this.#state.draft.sets) === this.#layout;
  }

  /** Has the table laid out afresh when it is next drawn. */
  forgetTable() {
    this.#layout = this.#saved = undefined;
    this.#layouts = new WeakMap();
    this.#parts.table.viewport.zoomOut();
  }

  /**
   * Sizes the rack, unless it is sized for these tiles on this screen already.
   * @returns {boolean} false while the board is not on the screen
   */
  fit(anew = false) {
    const { root, rack } = this.#parts;
    const { width, height } = root.getBoundingClientRect();
    const { own, start } = this.#state.draft;
    if (!width || !height) return false;
    root.dataset.shape = shapeOf({ width, height });
    const cramped = tilesOn(start).length >= CROWDED_TABLE;
    const large = isEasyMode();
    const fitting = [width, height, rack.element.offsetWidth, own.length, cramped, large].join();
    if (anew || fitting !== this.#rackFittedFor)
      rack.fit(own.length, this.#state.rack.slotsNeeded(own, cramped), { height, large });
    this.#rackFittedFor = fitting;
    this.#state.rack.hold(this.#state.draft.inHand);
    return true;
  }

  /** @param {DrawOptions} [options] */
  draw({ glide = 0, origin, drop, betweenTurns } = {}) {
    const { root, sprites, rack, table, hand } = this.#parts;
    const change = () => {
      if (!this.fit()) return;
      rack.draw();
      const before = this.#layout;
      const theirs = betweenTurns || hand.mode !== "play" || this.#state.draft.isMirror;
      const after = this.#arrange({ drop, theirs }, betweenTurns);
      this.mark();
      if (before) table.revealAll(arrivals(before, after), !theirs);
    };
    /** @param {Tile} tile */
    const from = (tile) => origin?.(this.#state.draft.own.includes(tile));
    keepingFocus(root, () => sprites.glide(change, glide, from));
  }

  /**
   * Draws again whenever the screen changes size or large tiles are switched on or off, and
   * otherwise lets gliding tiles be.
   * @returns {() => void} stops that
   */
  watchSize() {
    const { table } = this.#parts;
    const check = () =>
      requestAnimationFrame(() => {
        if (JSON.stringify(table.room) !== JSON.stringify(this.#room)) this.draw();
      });
    const [sizes, attributes] = [new ResizeObserver(check), new MutationObserver(check)];
    sizes.observe(table.element);
    attributes.observe(document.documentElement, { attributeFilter: ["data-easy"] });
    return () => {
      sizes.disconnect();
      attributes.disconnect();
    };
  }

  /** Brings every mark and name up to date. Nothing moves. */
  mark() {
    const { root, hand, table } = this.#parts;
    const { draft, marks, opened } = this.#state;
    const counting = opened ? [] : draft.laid.map((set) => set.id);
    setAttributes(root, { "data-mode": hand.mode, "data-holding": hand.selected.length > 0 });
    const isPlan = this.#state.mode === "plan" && draft.isOwnChange;
    root.classList.toggle("previewing", draft.isPreviewing && !isPlan);
    root.classList.toggle("planning", isPlan && !draft.isPreviewing);
    if (!this.#layout) return;
    const rebuilt = draft.isPreviewing ? [] : marks.rebuilt;
    table.draw(this.#layout, draft.rules, ({ id }) => ({
      fault: marks.faults.get(id),
      hinted: marks.hinted.sets.includes(id),
      news: id === marks.source ? "source" : rebuilt.includes(id) ? "rebuilt" : undefined,
      showValue: counting.includes(id),
    }));
    const [movable, played] = [hand.movable, draft.played];
    const meanings = jokerMeanings(draft);
    for (const tile of [...tilesOn(draft.sets), ...draft.inHand]) {
      const state = played.includes(tile) ? "played" : marks.newsOf(tile);
      this.#markTile(tile, movable.includes(tile), state, meanings.get(tile));
    }
  }

  /**
   * @param {Tile} tile
   * @param {boolean} movable
   * @param {string} [state]
   * @param {Face[]} [meaning]
   */
  #markTile(tile, movable, state, meaning) {
    const { hand, sprites } = this.#parts;
    const hinted = this.#state.marks.hinted.tiles.includes(tile);
    const name = meaning
      ? t("tile.joker_as", { tiles: list(meaning.map(tileName), { type: "disjunction" }) })
      : tileName(tile.face);
    const note = hinted ? "hinted" : state;
    setAttributes(sprites.of(tile), {
      role: movable ? "button" : "img",
      "aria-label": note ? t(`tile.${note}`, { tile: name }) : name,
      "aria-pressed": movable ? hand.selected.includes(tile) : null,
      "data-mark": state,
      "data-hinted": hinted,
    });
    if (tile.face !== JOKER) return;
    setAttributes(sprites.of(tile), {
      "data-numeral": meaning && numberOf(meaning[0]),
      "data-stands-for": meaning?.map(colourOf).join(""),
    });
  }

  /**
   * @param {Change} change
   * @param {boolean} [betweenTurns]
   */
  #arrange(change, betweenTurns) {
    const { root, table } = this.#parts;
    const [{ room }, { start, sets, canRedo }] = [table, this.#state.draft];
    if (room.width !== this.#room.width || room.large !== this.#room.large) this.forgetTable();
    this.#room = room;
    const { name, savedLayouts } = this.#state;
    if (!this.#layout && name) {
      const screen = `${root.dataset.shape}${room.large ? "/large" : ""}`;
      this.#saved = new SavedLayouts(savedLayouts, `${name}/${screen}`, room.width);
    }
    const shown = this.#layout;
    const known = this.#layouts.get(sets);
    const seen = known ?? this.#saved?.restore(sets, Boolean(change.drop), canRedo);
    // Undo puts every set back. The end of a turn leaves alone those that are still whole.
    const former = betweenTurns && known !== shown ? known : undefined;
    const previous = former ? shown : (seen ?? shown);
    this.#layout = layOut(sets, room, previous, { ...change, former, view: table.viewport.view });
    this.#layouts.set(sets, this.#layout);
    this.#saved?.save(this.#layout, sets, start);
    return this.#layout;
  }
}

/** @param {BoardState["draft"]} draft */
function jokerMeanings({ sets, rules }) {
  /** @type {Map<Tile, Face[]>} */
  const meanings = new Map();
  for (const { tiles } of sets) {
    const reading = readSet(facesOf(tiles), rules);
    for (const [place, tile] of tiles.entries()) {
      if (reading && tile.face === JOKER) meanings.set(tile, standsFor(reading, place));
    }
  }
  return meanings;
}
