/** The wooden rack: draws its slots, and says which lies at a point. */

import { t } from "#i18n";
import { rackGrid } from "#model/layout/sizes.js";
import { setChildren, setPixels } from "./dom.js";

/** @import { Target } from "#model/turn/hand.js" */
/** @import { Rack } from "#model/turn/rack.js" */
/** @import { Sprites } from "./sprites.js" */

export class RackView {
  #sprites;
  #rack;
  #shelves;
  #grid = { tile: 0, columns: 1, rows: 1, rowHeight: 0 };

  /**
   * @param {HTMLElement} shelves
   * @param {Sprites} sprites
   * @param {Rack} rack
   */
  constructor(shelves, sprites, rack) {
    this.element = /** @type {HTMLElement} */ (shelves.parentElement);
    this.#shelves = shelves;
    this.#sprites = sprites;
    this.#rack = rack;
  }

  /**
   * Chooses the size of the tiles and the number of shelves.
   * @param {number} tiles
   * @param {number} slots for them and their gaps, if there is room
   * @param {{height: number, large: boolean}} board
   */
  fit(tiles, slots, board) {
    const room = { ...board, width: this.#shelves.getBoundingClientRect().width };
    this.#grid = rackGrid(room, tiles, slots);
    const { tile, columns, rows, rowHeight } = this.#grid;
    this.#rack.resize(columns, rows);
    setPixels(this.#shelves, { "--tile": tile, "--shelf": rowHeight, height: rows * rowHeight });
    this.#shelves.style.setProperty("--columns", `${columns}`);
  }

  draw() {
    const { slots, wholeSets: sets } = this.#rack;
    const { columns } = this.#grid;
    const elements = slots.flatMap((tile, slot) => {
      if (!tile) return [];
      const element = this.#sprites.of(tile);
      const [row, column] = [Math.floor(slot / columns), slot % columns];
      element.style.setProperty("--slot", `${row + 1} / ${column + 1}`);
      const isCrowded = column < columns - 1 && Boolean(slots[slot + 1]);
      element.toggleAttribute(
        "data-ends-set",
        isCrowded && sets.some((set) => set.at(-1) === tile),
      );
      return [element];
    });
    this.#shelves.ariaLabel = t("board.rack", { count: elements.length });
    setChildren(this.#shelves, elements);
  }

  /**
   * @param {Point} point on the screen
   * @returns {Target | undefined}
   */
  targetAt(point) {
    const { columns, rows, rowHeight } = this.#grid;
    const box = this.#shelves.getBoundingClientRect();
    const column = Math.floor(((point.x - box.x) / box.width) * columns);
    const depth = (point.y - box.y) / rowHeight;
    if (depth < -0.5 || column < -1 || column > columns) return undefined;
    const row = Math.max(0, Math.min(rows - 1, Math.floor(depth)));
    return { zone: "rack", slot: row * columns + Math.max(0, Math.min(columns - 1, column)) };
  }
}
