/** Playing by keys. */

import { focusBoard, keepTabStops, tilesIn } from "./focus.js";

/** @import { Tile } from "#model/pieces.js" */
/** @import { Parts } from "./board.js" */

/**
 * A key as `aria-keyshortcuts` names it: "N", "Shift+ArrowLeft", "Control+Z". Command is Control.
 * @param {KeyboardEvent} event
 */
function chord(event) {
  // Where the keyboard types another alphabet, a key goes by its Latin letter.
  const typed = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
  const key = typed.length === 1 ? typed.toUpperCase() : typed;
  const control = event.ctrlKey || event.metaKey;
  const held = [control && "Control", event.altKey && "Alt", event.shiftKey && "Shift"];
  return [...held.filter(Boolean), key === " " ? "Space" : key].join("+");
}

/**
 * Presses the board's button that names this key in its `aria-keyshortcuts`.
 * @param {HTMLElement} root
 * @param {KeyboardEvent} event
 */
function pressShortcut(root, event) {
  const button = root.querySelector(`[aria-keyshortcuts~="${CSS.escape(chord(event))}"]`);
  if (!(button instanceof HTMLElement)) return;
  event.preventDefault();
  if (!event.repeat) button.click();
}

/** @param {Parts} parts */
export function listenToKeys({ root, hand, sprites, table, state }) {
  const { rack } = state;

  /** @param {Tile} tile */
  const held = (tile) => (hand.selected.length ? hand.selected : [tile]);

  /** @type {(tile: Tile, by: number) => void} */
  const slide = (tile, by) => {
    const slot = rack.slots.indexOf(tile);
    if (slot >= 0 && slot + by in rack.slots) hand.put([tile], { zone: "rack", slot: slot + by });
  };

  /** @type {Record<string, (tile: Tile, element: HTMLElement) => unknown>} */
  const keys = {
    ArrowLeft: (_, element) => along(element, -1)?.focus(),
    ArrowRight: (_, element) => along(element, 1)?.focus(),
    ArrowUp: (_, element) => across(root, element, -1)?.focus(),
    ArrowDown: (_, element) => across(root, element, 1)?.focus(),
    Home: (_, element) => zoneMates(element).at(0)?.focus(),
    End: (_, element) => zoneMates(element).at(-1)?.focus(),
    Space: (tile) => hand.toggle([tile]),
    "Shift+Space": (tile) => hand.toggle(hand.withItsSet(tile)),
    Enter: (tile) => hand.tap(tile),
    "Shift+Enter": (tile) => hand.layObvious(held(tile), state.opened),
    N: (tile) => hand.put(held(tile), table.newSetSpot),
    Backspace: (tile) => hand.put(held(tile), { zone: "rack" }),
    Delete: (tile) => hand.put(held(tile), { zone: "rack" }),
    "Shift+ArrowLeft": (tile) => slide(tile, -1),
    "Shift+ArrowRight": (tile) => slide(tile, 1),
    "Shift+ArrowUp": (tile) => slide(tile, -rack.columns),
    "Shift+ArrowDown": (tile) => slide(tile, rack.columns),
  };

  root.addEventListener("keydown", (event) => {
    const tile = sprites.tileAt(event.target);
    const action = keys[chord(event)];
    if (event.target === root && event.key.startsWith("Arrow")) focusBoard(root);
    if (!tile || !action) return pressShortcut(root, event);
    event.preventDefault();
    action(tile, sprites.of(tile));
  });
  root.addEventListener("focusin", () => keepTabStops(root));
}

/** @param {HTMLElement} tile */
function zoneMates(tile) {
  return tilesIn(tile.closest("[data-zone]") ?? tile);
}

/**
 * @param {HTMLElement} tile
 * @param {number} direction
 */
function along(tile, direction) {
  const mates = zoneMates(tile);
  return mates.at((mates.indexOf(tile) + direction) % mates.length);
}

/**
 * The nearest tile in the next row up or down, from the rack to the table and back.
 * @param {HTMLElement} root
 * @param {HTMLElement} tile
 * @param {number} direction
 */
function across(root, tile, direction) {
  const all = tilesIn(root);
  const onward = direction > 0 ? all : all.reverse();
  // A tile's own box may be in mid-glide, but its offset from its parent is where it will land.
  const corner = (/** @type {HTMLElement} */ one) => {
    const { x, y } = (one.offsetParent ?? root).getBoundingClientRect();
    return { x: x + one.offsetLeft, y: Math.round(y + one.offsetTop) };
  };
  const from = corner(tile);
  const beyond = onward.slice(onward.indexOf(tile)).filter((one) => corner(one).y !== from.y);
  const row = beyond.filter((one) => corner(one).y === corner(beyond[0]).y);
  const distance = (/** @type {HTMLElement} */ one) => Math.abs(corner(one).x - from.x);
  return row.sort((a, b) => distance(a) - distance(b))[0];
}
