/** Drawing again only what has changed, so that news from others leaves focus and typing alone. */

import { fill } from "../lib/dom.js";

/** @import { Child } from "../lib/dom.js" */

/** @type {WeakMap<Element, string>} */
const drawnFor = new WeakMap();

/**
 * Fills `element` anew if `facts` have changed.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Child} draw
 */
export function redraw(element, facts, draw) {
  const key = JSON.stringify(facts);
  if (drawnFor.get(element) !== key) fill(element, draw());
  drawnFor.set(element, key);
}

/**
 * The same for each item of a list.
 * @param {HTMLUListElement} list
 * @param {{facts: unknown, draw: () => Child}[]} items
 */
export function redrawEach(list, items) {
  while (list.children.length > items.length) list.lastChild?.remove();
  items.forEach(({ facts, draw }, place) => {
    redraw(list.children[place] ?? list.appendChild(document.createElement("li")), facts, draw);
  });
}
