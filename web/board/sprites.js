/** One element for each tile, which it keeps wherever it goes, gliding from place to place. */

import { clickTiles } from "#ui";
import { createTile, setAttributes } from "./dom.js";

/** @import { Tile } from "#model/pieces.js" */

const EASING = "cubic-bezier(0.2, 0.8, 0.2, 1)";
const STAGGER_MS = 45;
const MOST_STAGGERED = 14;

/** With that easing, a tile looks to have landed by this part of its glide. */
const LANDED = 0.6;

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Sprites {
  /** @type {Map<Tile, HTMLElement>} */
  #elements = new Map();

  /**
   * Where tiles were let go, so that they settle from there.
   * @type {Map<Tile, DOMRect>}
   */
  released = new Map();

  /** @param {Tile} tile */
  of(tile) {
    const element = this.#elements.get(tile) ?? createTile(tile.face);
    if (!this.#elements.has(tile)) setAttributes(element, { "data-tile": tile.face, tabindex: -1 });
    this.#elements.set(tile, element);
    return element;
  }

  /** @param {EventTarget | null} target */
  tileAt(target) {
    return [...this.#elements].find(([, element]) => element === target)?.[0];
  }

  /**
   * Makes a change to the page, and has each tile glide from where it was and land with a click.
   * @param {() => void} change
   * @param {number} duration in milliseconds
   * @param {(tile: Tile) => Element | undefined} origin where a tile that is new comes from
   */
  glide(change, duration, origin) {
    const before = this.#boxes();
    const setOf = (/** @type {Tile} */ tile) => this.of(tile).closest("[data-set]");
    const sets = new Map([...before.keys()].map((tile) => [tile, setOf(tile)]));
    change();
    for (const [tile, element] of this.#elements) {
      if (!element.isConnected) this.#elements.delete(tile);
      for (const animation of element.getAnimations()) animation.cancel();
    }
    const isStill = prefersReducedMotion();
    const landings = [];
    let arrivals = 0;
    for (const [tile, to] of duration ? this.#boxes() : []) {
      const was = this.released.get(tile) ?? before.get(tile);
      const from = was ?? origin(tile)?.getBoundingClientRect();
      if (!from) continue;
      const delay = was ? 0 : STAGGER_MS * Math.min(arrivals++, MOST_STAGGERED);
      if (!isStill) fly(this.of(tile), from, to, was !== undefined, { duration, delay });
      // One that only shifts a little, or with its set as the table scrolls, is not heard.
      const isInSameSet = setOf(tile) && setOf(tile) === sets.get(tile);
      const isFar = Math.hypot(from.x - to.x, from.y - to.y) > to.width / 2;
      if (this.released.has(tile) || (isFar && !isInSameSet))
        landings.push(isStill ? 0 : delay + LANDED * duration);
    }
    clickTiles(landings);
    this.released.clear();
  }

  #boxes() {
    const shown = [...this.#elements].filter(([, element]) => element.isConnected);
    return new Map(shown.map(([tile, element]) => [tile, element.getBoundingClientRect()]));
  }
}

/**
 * @param {HTMLElement} element
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {boolean} seen whether the tile was on the screen before, or fades in as it comes
 * @param {{duration: number, delay: number}} timing
 */
function fly(element, from, to, seen, timing) {
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  const scale = seen ? from.width / to.width : 0.5;
  if (Math.hypot(x, y) < 1 && Math.abs(scale - 1) < 0.01) return;
  const frames = [
    { transform: `translate(${x}px, ${y}px) scale(${scale})`, opacity: Number(seen), zIndex: 5 },
    { transform: "none", opacity: 1, zIndex: 5 },
  ];
  element.animate(frames, { ...timing, easing: EASING, fill: "backwards" });
}
