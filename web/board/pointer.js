/** Taps, long presses and drags, the same for a finger as for a mouse. */

import { DRIFT_PX, isSecondTap, noteTap } from "#ui";
import { isEasyMode } from "./dom.js";
import { startDrag, targetAt } from "./drag.js";

/** @import { Parts } from "./board.js" */

const LONG_PRESS_MS = 500;
const DRAG_PX = 6;

/** On a table that scrolls, a finger that rests this long has the tile, whichever way it then goes. */
const GRASP_MS = 250;

/** @param {Parts} parts */
export function listenToPointer(parts) {
  /** @type {ReturnType<typeof startPress>} */
  let press;
  /** @type {PointerEvent | undefined} where all is done by taps, one counts where it came down */
  let easyPress;
  parts.root.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    press?.end();
    easyPress = isEasyMode() ? event : undefined;
    press = easyPress ? undefined : startPress(parts, event);
  });
  // Taps arrive as clicks, which is also how a screen reader activates a tile.
  parts.root.addEventListener("click", (event) => {
    if (!event.detail) tap(parts, event);
    else if (!press?.isDragOrHold) tapOnce(parts, easyPress ?? event);
    press = undefined;
  });
  // Left alone, the browser takes a quick drag for a fling, and spends the next tap on stopping it.
  const claimDrag = (/** @type {TouchEvent} */ event) => {
    if (press?.isDragOrHold && event.cancelable) event.preventDefault();
  };
  parts.root.addEventListener("touchmove", claimDrag, { passive: false });
  for (const view of [parts.table, parts.rack]) {
    view.element.addEventListener("contextmenu", (event) => event.preventDefault());
  }
}

/**
 * A second tap would drop what the first picked up, or pick up what it put down.
 * @param {Parts} parts
 * @param {MouseEvent} event
 */
function tapOnce(parts, event) {
  if (isSecondTap(event)) return;
  const [held, target] = [parts.hand.selected, /** @type {Element} */ (event.target)];
  tap(parts, event);
  const holds = parts.hand.selected;
  if (holds.length !== held.length) noteTap(event, holds.length ? target : undefined);
}

/**
 * @param {Parts} parts
 * @param {MouseEvent} event
 */
function tap(parts, event) {
  const { hand, sprites, table } = parts;
  const tile = sprites.tileAt(event.target);
  const set = table.setGrippedAt(event.target);
  const onZone =
    event.target instanceof Element && event.target.closest("[data-zone], .rack, .new-set");
  if (tile && event.shiftKey) {
    hand.toggle(hand.withItsSet(tile));
  } else if (tile) {
    hand.tap(tile);
  } else if (set && hand.selected.every((held) => set.includes(held))) {
    hand.toggle(set);
  } else if (onZone && hand.selected.length) {
    const target = table.newSetSpotAt(event.target) ?? targetAt(parts, event, hand.selected);
    if (target) hand.put(hand.selected, target);
  }
}

/**
 * Follows one press on a tile or on a set's grip, from going down to letting go.
 * @param {Parts} parts
 * @param {PointerEvent} down
 */
function startPress(parts, down) {
  const { hand, sprites, table } = parts;
  const tile = sprites.tileAt(down.target);
  const tiles = tile ? [tile] : (table.setGrippedAt(down.target) ?? []);
  if (!hand.movable.includes(tiles[0])) return undefined;
  const isSelected = () => tiles.every((one) => hand.selected.includes(one));
  const mayScroll = down.pointerType !== "mouse" && !isSelected() && table.scrollsAt(down.target);
  const distanceTo = (/** @type {Point} */ { x, y }) => Math.hypot(x - down.x, y - down.y);
  const listening = new AbortController();
  const timer = tile && setTimeout(hold, LONG_PRESS_MS);
  const press = { isDragOrHold: false, end };
  let isHeld = false;
  /** @type {ReturnType<typeof startDrag> | undefined} */
  let drag;

  /** @param {boolean} isShown The tiles then rise, after `GRASP_MS`: see felt.css. */
  function showGrasp(isShown) {
    if (mayScroll) for (const one of tiles) sprites.of(one).classList.toggle("grasped", isShown);
  }

  function hold() {
    // Someone slow to start dragging a selection does not want it changed.
    if (isSelected()) return;
    press.isDragOrHold = isHeld = true;
    hand.select([...hand.selected, ...hand.withItsSet(tiles[0])]);
  }

  /** @param {PointerEvent} point */
  function move(point) {
    if (!drag && distanceTo(point) > DRAG_PX) {
      // A finger that sets off at once, up or down, is left to the browser, which scrolls.
      const isSteep = 1.5 * Math.abs(point.y - down.y) > Math.abs(point.x - down.x);
      if (mayScroll && !isHeld && isSteep && point.timeStamp - down.timeStamp < GRASP_MS)
        return end();
      clearTimeout(timer);
      showGrasp(false);
      press.isDragOrHold = true;
      drag = startDrag(parts, isSelected() ? hand.selected : tiles, tiles[0], down);
    }
    if (drag) drag.point = point;
  }

  /** @param {Point} [point] where it was let go; without it, the drag is called off */
  function end(point) {
    clearTimeout(timer);
    listening.abort();
    showGrasp(false);
    const isWobble = point && !isHeld && distanceTo(point) <= DRIFT_PX;
    drag?.finish(isWobble ? undefined : point);
    if (drag && isWobble) tapOnce(parts, down);
    drag = undefined;
  }

  showGrasp(true);
  for (const [type, listener] of Object.entries({
    pointermove: move,
    pointerup: end,
    pointercancel: () => end(),
  })) {
    const ifOurs = (/** @type {any} */ event) =>
      event.pointerId === down.pointerId && listener(event);
    addEventListener(type, ifOurs, { signal: listening.signal });
  }
  // A second finger, anywhere, calls the press off.
  addEventListener("pointerdown", (other) => other.isPrimary || end(), listening);
  return press;
}
