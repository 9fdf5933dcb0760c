/** The part of the table that is on the screen: its scrolling, its zoom, and their buttons. */

import { movedToShow, union } from "#model/layout/in-view.js";
import { setPixels } from "./dom.js";
import { prefersReducedMotion } from "./sprites.js";

/** @import { Box } from "#model/layout/in-view.js" */

const MOST_ZOOM = 3;

/** A pinch that ends below this was meant to show the whole table. */
const LEAST_ZOOM = 1.1;

const EDGE_PX = 36;
const SIDE_PX = 16;
const AUTO_SCROLL_PX = 7;
const LINGER_FRAMES = 15;

export class Viewport {
  zoom = 1;

  /** Whether the table is taller than the felt, even with no zoom. */
  scrolls = false;

  #felt;
  #scroller;
  #cloth;
  #pagers;
  #onZoom;

  /** Of the whole table, with no zoom. */
  #height = 0;
  #lingered = 0;

  /**
   * @param {HTMLElement} felt as `BoardView` renders it
   * @param {() => void} onZoom to draw the sets at the new size
   */
  constructor(felt, onZoom) {
    const parts = /** @type {NodeListOf<HTMLElement>} */ (
      felt.querySelectorAll(".scroller, .cloth, .pager")
    );
    [this.#scroller, this.#cloth, ...this.#pagers] = parts;
    this.#felt = felt;
    this.#onZoom = onZoom;
    this.#scroller.addEventListener("scroll", () => this.#showPagers());
  }

  /** @returns {Box} */
  get view() {
    const { width, height } = this.#felt.getBoundingClientRect();
    const [{ scrollLeft, scrollTop }, { zoom }] = [this.#scroller, this];
    const [left, top] = [scrollLeft / zoom, scrollTop / zoom];
    return { left, top, right: left + width / zoom, bottom: top + height / zoom };
  }

  /**
   * The point of the table that is at a point of the screen.
   * @type {(point: Point) => Point}
   */
  pointAt({ x, y }) {
    const cloth = this.#cloth.getBoundingClientRect();
    return { x: (x - cloth.x) / this.zoom, y: (y - cloth.y) / this.zoom };
  }

  /** @param {number} height of the table's rows */
  setHeight(height) {
    const { top, bottom } = this.view;
    // A table that got shorter while scrolled to its end would take every set down with it.
    this.#height = Math.max(height, top && bottom);
    this.scrolls = this.#height > (bottom - top) * this.zoom + 1;
    this.#resize();
  }

  /**
   * Zooms, and puts a point of the table at a point of the screen, as near as the edges allow.
   * @param {number} zoom
   * @param {Point} held
   * @param {Point} at
   */
  zoomTo(zoom, held, at) {
    this.#setZoom(zoom);
    const felt = this.#felt.getBoundingClientRect();
    this.#scroller.scrollTo(held.x * this.zoom - at.x + felt.x, held.y * this.zoom - at.y + felt.y);
  }

  /** Shows the table's whole width again, about the middle of what is in view. */
  zoomOut() {
    const { x, y, width, height } = this.#felt.getBoundingClientRect();
    const middle = { x: x + width / 2, y: y + height / 2 };
    this.zoomTo(1, this.pointAt(middle), middle);
  }

  endPinch() {
    if (this.zoom < LEAST_ZOOM) this.zoomOut();
  }

  /**
   * Scrolls by the least that shows all of `needed`, and what it can of `wanted`.
   * @param {{needed: Box[], wanted: Box[]}} boxes
   * @param {boolean} mayZoomOut if they do not fit otherwise
   */
  show({ needed, wanted }, mayZoomOut) {
    if (!needed.length || !(this.scrolls || this.zoom > 1)) return;
    const { width, height } = this.#felt.getBoundingClientRect();
    const all = needed.reduce(union);
    const fitting = Math.min(width / (all.right - all.left), height / (all.bottom - all.top));
    if (mayZoomOut && fitting < this.zoom) this.#setZoom(fitting > LEAST_ZOOM ? fitting * 0.95 : 1);
    const { left, top } = movedToShow(this.view, [...needed, ...wanted]);
    this.#scroller.scrollTo(left * this.zoom, top * this.zoom);
  }

  /**
   * Scrolls a little if a drag lingers just above or below the table, or at its side when zoomed.
   * Elsewhere it never does, or a set would slide from under the finger.
   * @param {Point} [point]
   */
  autoScroll(point) {
    if (!this.scrolls && this.zoom === 1) return;
    const { left, top, right, bottom } = this.#felt.getBoundingClientRect();
    const { x, y } = point ?? { x: 0, y: Infinity };
    const down = y < top ? -1 : Number(y > bottom && y < bottom + EDGE_PX);
    const across = y > bottom ? 0 : x < left + SIDE_PX ? -1 : Number(x > right - SIDE_PX);
    this.#lingered = down || across ? this.#lingered + 1 : 0;
    if (this.#lingered <= LINGER_FRAMES) return;
    this.#scroller.scrollBy(this.zoom > 1 ? across * AUTO_SCROLL_PX : 0, down * AUTO_SCROLL_PX);
  }

  /** @param {number} direction */
  scrollPage(direction) {
    const top = direction * this.#felt.offsetHeight * 0.7;
    this.#scroller.scrollBy({ top, behavior: prefersReducedMotion() ? "instant" : "smooth" });
  }

  /** @param {number} zoom */
  #setZoom(zoom) {
    const allowed = Math.max(1, Math.min(MOST_ZOOM, zoom));
    if (allowed === this.zoom) return;
    this.zoom = allowed;
    this.#onZoom();
    this.#resize();
  }

  #resize() {
    this.#felt.classList.toggle("scrolls", this.scrolls);
    this.#felt.classList.toggle("zoomed", this.zoom > 1);
    this.#cloth.style.width = `${100 * this.zoom}%`;
    setPixels(this.#cloth, { height: this.#height * this.zoom });
    this.#showPagers();
  }

  #showPagers() {
    const [up, down] = this.#pagers;
    const pages = this.scrolls && this.zoom === 1;
    up.hidden = !pages || this.view.top < 4;
    down.hidden = !pages || this.view.bottom > this.#height - 8;
  }
}
