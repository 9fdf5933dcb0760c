/** Where the focus is on a board. The table and the rack are one tab stop each. */

/**
 * Makes one tile of each zone its tab stop: the one with the focus, else the one that last had it.
 * @param {HTMLElement} root
 */
export function keepTabStops(root) {
  for (const zone of root.querySelectorAll("[data-zone]")) {
    const tiles = tilesIn(zone);
    const focused = tiles.find((tile) => tile === document.activeElement);
    const stop = focused ?? tiles.find((tile) => tile.tabIndex === 0) ?? tiles[0];
    for (const tile of tiles) tile.tabIndex = tile === stop ? 0 : -1;
  }
}

/**
 * Makes a change to the board. If that takes the focus away, it goes back to where it was, or
 * else to the rack, or the table, or the board itself.
 * @param {HTMLElement} root
 * @param {() => void} change
 */
export function keepingFocus(root, change) {
  const focused = document.activeElement;
  const ours = focused instanceof HTMLElement && root.contains(focused);
  change();
  keepTabStops(root);
  if (ours && focused.isConnected && focused.offsetParent) focused.focus({ preventScroll: true });
  else if (ours) focusBoard(root);
}

/** @param {HTMLElement} root */
export function focusBoard(root) {
  const stop = tilesIn(root).findLast((tile) => tile.tabIndex === 0);
  // A page that has yet to be touched would ring the tile, which then looks picked up.
  const focusVisible = matchMedia("(pointer: coarse)").matches ? false : undefined;
  (stop ?? root).focus({ preventScroll: true, focusVisible });
}

/** @param {Element} parent */
export function tilesIn(parent) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll("[data-tile]")]);
}

/**
 * A ref for controls that come and go. If they go with the focus in them, the board takes it.
 * @param {HTMLElement | null} element
 */
export const keepFocusOnBoard = (element) => () => {
  if (!element?.contains(document.activeElement)) return;
  /** @type {HTMLElement | null} */ (element.closest(".board"))?.focus();
};
