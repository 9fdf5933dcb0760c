/** The felt and the sets on it: draws a layout, and says what lies at a point. */

import { t } from "#i18n";
import { NEW_SET_SPOT } from "#model/layout/claims.js";
import { boxesOf, boxOf } from "#model/layout/in-view.js";
import { SEAM, TALL } from "#model/layout/sizes.js";
import { facesOf } from "#model/pieces.js";
import { flawOf, readSet } from "#model/sets.js";
import { createElement, isEasyMode, setAttributes, setChildren, setPixels } from "./dom.js";
import { Viewport } from "./viewport.js";
import { describeSet } from "./wording.jsx";

/** @import { Aim } from "#model/turn/drops.js" */
/** @import { Target } from "#model/turn/hand.js" */
/** @import { Layout, Place } from "#model/layout/layout.js" */
/** @import { Room } from "#model/layout/sizes.js" */
/** @import { Tile } from "#model/pieces.js" */
/** @import { Sprites } from "./sprites.js" */

/**
 * What is said of a set beyond what its tiles make plain.
 * @typedef {{fault?: string, hinted: boolean, news?: "source" | "rebuilt", showValue: boolean}} SetMarks
 */

/** How far beside a set, in tile widths, a tile that suits it still lands on it. */
const REACH = 1.1;

/** With large text, **New set** needs tiles this wide to fit its spot among them. */
const WIDE_ENOUGH_FOR_LARGE_TEXT = 44;

export class TableView {
  #sprites;
  #cloth;
  #newSetSpot;

  /** Stands in for the spot, under the table, whenever the spot could be out of view. */
  #newSetButton;

  /** @type {Map<number, HTMLElement>} */
  #sets = new Map();

  /** @type {Layout | undefined} */
  #layout;

  /** @type {HTMLElement | undefined} the set that a drag is over */
  #aimedAt;

  /**
   * @param {HTMLElement} element the felt, as `BoardView` renders it
   * @param {Sprites} sprites
   */
  constructor(element, sprites) {
    this.element = element;
    this.#sprites = sprites;
    [this.#cloth, this.#newSetSpot, this.#newSetButton] = /** @type {NodeListOf<HTMLElement>} */ (
      element.querySelectorAll(".cloth, .new-set-spot, .new-set")
    );
    this.viewport = new Viewport(element, () => {
      for (const trace of element.querySelectorAll(".trace")) trace.remove();
      this.#position();
    });
  }

  /** @returns {Room} */
  get room() {
    const { width, height } = this.element.getBoundingClientRect();
    return { width, height, large: isEasyMode() };
  }

  /**
   * @param {Layout} layout
   * @param {HouseRules} rules
   * @param {(place: Place) => SetMarks} marksOf
   */
  draw(layout, rules, marksOf) {
    this.#layout = layout;
    this.viewport.setHeight(layout.rows * layout.rowHeight);
    const sets = layout.places.filter((place) => place.id !== NEW_SET_SPOT);
    this.element.classList.toggle("bare", !sets.length);
    this.#sets = new Map(
      sets.map((place) => [place.id, this.#drawSet(place, rules, marksOf(place))]),
    );
    this.#position();
    setChildren(this.#cloth, [...this.#sets.values(), this.#newSetSpot]);
  }

  /**
   * Whether a swipe that starts on `target` could scroll the table.
   * @param {EventTarget | null} target
   */
  scrollsAt(target) {
    return this.viewport.scrolls && target instanceof Node && this.#cloth.contains(target);
  }

  /**
   * The tiles of the set whose grip or label is `target`.
   * @param {EventTarget | null} target
   */
  setGrippedAt(target) {
    const grip = target instanceof Element ? target.closest(".grip") : null;
    return this.#layout?.places.find(({ id }) => grip && this.#sets.get(id) === grip.parentElement)
      ?.tiles;
  }

  /**
   * Where `tiles` land if let go at this point of the screen, if it is over the table.
   * @param {Point} point
   * @param {Tile[]} tiles
   * @param {(aim: Aim) => boolean} suits
   * @param {number} [heldAt] how far along the tiles they are held, in tile widths
   * @returns {Target | undefined}
   */
  targetAt(point, tiles, suits, heldAt = tiles.length / 2) {
    const [layout, felt] = [this.#layout, this.element.getBoundingClientRect()];
    if (!layout || point.y > felt.bottom + 8) return undefined;
    if (point.x > felt.right + REACH * layout.tile) return undefined;
    // Above the table, a drop counts as on the first row in view and not on one scrolled away.
    const onTable = this.viewport.pointAt({ x: point.x, y: Math.max(point.y, felt.top) });
    const x = onTable.x / (layout.tile + SEAM);
    const depth = Math.floor(onTable.y / layout.rowHeight);
    const row = Math.max(0, Math.min(layout.rows - 1, depth));
    const away = (/** @type {Place} */ place) =>
      Math.max(0, place.x - x, x - place.x - place.width);
    const near = layout.places
      .filter((place) => place.row === row && away(place) <= REACH)
      .sort((a, b) => away(a) - away(b));
    const isOnNewSetSpot =
      near[0]?.id === NEW_SET_SPOT && !away(near[0]) && this.#newSetSpot.offsetParent;
    for (const place of isOnNewSetSpot ? [] : near) {
      const over = away(place) < 0.1;
      if (place.tiles.every((tile) => tiles.includes(tile))) continue;
      const share = (x - place.x) / place.width;
      const onto = place.tiles[Math.floor(share * place.tiles.length)];
      /** @type {Aim} */
      const aim = { set: place.id, end: share < 0.5 ? "left" : "right", onto };
      const leaving = place.tiles.includes(tiles[0]);
      if (over || (!leaving && suits(aim))) return { zone: "set", aim };
    }
    return { zone: "felt", spot: { row, x: x - heldAt, finger: x } };
  }

  /**
   * The target that `element` is, if it is **New set**.
   * @param {EventTarget | null} element
   * @returns {Target | undefined}
   */
  newSetSpotAt(element) {
    const buttons = [this.#newSetSpot, this.#newSetButton];
    return element instanceof Node && buttons.some((button) => button.contains(element))
      ? this.newSetSpot
      : undefined;
  }

  /**
   * The target at a point of the screen, if **New set** is under the table and the point is on it.
   * @param {Point} point
   * @returns {Target | undefined}
   */
  newSetButtonAt({ x, y }) {
    if (!this.element.classList.contains("no-spot")) return undefined;
    const { left, top, right, bottom } = this.#newSetButton.getBoundingClientRect();
    return left < x && x < right && top < y && y < bottom ? this.newSetSpot : undefined;
  }

  /** @returns {Target} with no spot, the layout finds one in view */
  get newSetSpot() {
    const place = this.#spotInUse;
    const spot = place && { row: place.row, x: place.x, finger: place.x + place.width / 2 };
    return { zone: "felt", spot };
  }

  /**
   * Lights the set that a drag is over.
   * @param {number} [id]
   * @param {boolean} [suits]
   */
  aimAt(id, suits) {
    const element = id === undefined ? undefined : this.#sets.get(id);
    if (element !== this.#aimedAt) this.#aimedAt?.removeAttribute("data-aim");
    if (element) setAttributes(element, { "data-aim": suits ? "suits" : "clashes" });
    this.#aimedAt = element;
  }

  /** @param {Point} point where a drag is */
  autoScroll(point) {
    this.viewport.autoScroll(this.newSetButtonAt(point) ? undefined : point);
  }

  /** @param {Tile} tile */
  reveal(tile) {
    this.revealAll([tile]);
  }

  /**
   * @param {Tile[]} tiles the first have the best claim, if they are too far apart
   * @param {boolean} [mayZoomOut]
   */
  revealAll(tiles, mayZoomOut = false) {
    if (this.#layout) this.viewport.show(boxesOf(tiles, this.#layout), mayZoomOut);
  }

  /** The spot for a new set, unless the button under the table stands in for it. */
  get #spotInUse() {
    const [layout, { scrolls, zoom }] = [this.#layout, this.viewport];
    if (!layout || scrolls || zoom > 1) return undefined;
    const isTooSmall = isEasyMode() && layout.tile < WIDE_ENOUGH_FOR_LARGE_TEXT;
    if (isTooSmall && this.#sets.size) return undefined;
    return layout.places.find(({ id }) => id === NEW_SET_SPOT);
  }

  #position() {
    const [layout, { zoom }] = [this.#layout, this.viewport];
    if (!layout) return;
    this.element.classList.toggle("no-spot", !this.#spotInUse);
    const tableWidth = layout.columns * (layout.tile + SEAM);
    for (const place of layout.places) {
      const { left, top, right, bottom } = boxOf(place, layout);
      const tile = (bottom - top) / TALL;
      const box = {
        left,
        top,
        width: right - left,
        height: bottom - top,
        "--tile": tile,
        "--gap": layout.rowHeight - (bottom - top + layout.tile * TALL) / 2,
        "--to-left": (left + right) / 2,
        "--to-right": tableWidth - (left + right) / 2,
      };
      setPixels(this.#sets.get(place.id) ?? this.#newSetSpot, box, zoom);
    }
  }

  /**
   * @param {Place} place
   * @param {HouseRules} rules
   * @param {SetMarks} marks
   */
  #drawSet({ id, tiles }, rules, { fault, hinted, news, showValue }) {
    const faces = facesOf(tiles);
    const [reading, flaw] = [readSet(faces, rules), flawOf(faces, rules)];
    const value = showValue ? `${reading?.value}` : "";
    const label = fault ?? (flaw ? t(`flaw.${flaw}.label`) : value);
    const element =
      this.#sets.get(id) ?? createElement("div", { class: "set", role: "group", "data-set": id });
    const grip =
      element.querySelector(".grip") ??
      createElement("span", { class: "grip", "aria-hidden": true });
    grip.textContent = label;
    setAttributes(element, {
      "aria-label": describeSet(faces, rules, fault),
      "aria-description": news === "rebuilt" ? t("set.rebuilt") : null,
      "data-news": news,
      "data-kind": reading?.kind,
      "data-value": reading?.value,
      "data-flaw": flaw,
      "data-faulty": Boolean(flaw ?? fault),
      "data-hinted": hinted,
    });
    setChildren(element, [...tiles.map((tile) => this.#sprites.of(tile)), grip]);
    return element;
  }
}
