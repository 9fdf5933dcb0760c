/** Drawing again only what has changed, so that news from others leaves focus and typing alone. */

import { fill } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** @type {WeakMap<Element, string>} */
const drawnFor = new WeakMap();

/**
 * Fills `element` anew if `facts` have changed. What was unfolded stays so.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Child} draw
 * @returns {boolean} whether they had
 */
export function redraw(element, facts, draw) {
  const key = JSON.stringify(facts);
  if (drawnFor.get(element) === key) return false;
  drawnFor.set(element, key);
  fillKeepingFolds(element, draw());
  return true;
}

/**
 * @param {Element} element
 * @param {Child} content
 */
export function fillKeepingFolds(element, content) {
  const wasOpen = new Map(foldsIn(element).map(([key, fold]) => [key, fold.open]));
  fill(element, content);
  for (const [key, fold] of foldsIn(element)) fold.open = wasOpen.get(key) ?? fold.open;
}

/**
 * A fold is known by its place, or in a list that can change, by its `data-key`.
 * @param {Element} element
 * @returns {[string | number, HTMLDetailsElement][]}
 */
function foldsIn(element) {
  let place = 0;
  return [...element.querySelectorAll("details")].map((fold) => [
    fold.dataset.key ?? place++,
    fold,
  ]);
}

/**
 * Makes the fields in `element` show what those in `model` do, which are the same ones drawn
 * afresh. A box that is being typed in is left alone, unless its value has changed.
 * @param {Element} element
 * @param {Element} model
 */
export function showValues(element, model) {
  const fieldsIn = (/** @type {Element} */ parent) =>
    /** @type {NodeListOf<HTMLInputElement>} */ (parent.querySelectorAll("input, select"));
  const models = fieldsIn(model);
  for (const [place, field] of fieldsIn(element).entries()) {
    const [wanted, hasFocus] = [models[place], field === document.activeElement];
    if (["radio", "checkbox"].includes(field.type)) field.checked = wanted.checked;
    else if (field.localName === "input") {
      if (hasFocus && field.defaultValue === wanted.value) continue;
      field.value = field.defaultValue = wanted.value;
    } else if (field.value !== wanted.value || field.textContent !== wanted.textContent) {
      // The old list may lack the new value, or others.
      field.replaceWith(wanted);
      if (hasFocus) wanted.focus();
    }
  }
}
