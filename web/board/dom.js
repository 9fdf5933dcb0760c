/** The board places its tiles and sets directly, because a drag must not wait for a render. */

import { tileAttributes } from "#ui";

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/** @type {(tag: string, attributes: Attributes) => HTMLElement} */
export function createElement(tag, attributes) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  return element;
}

/** @param {Face} face */
export const createTile = (face) => createElement("span", tileAttributes(face));

/**
 * `false`, `null` and `undefined` remove an attribute, but ARIA's are spelt "true" and "false".
 * @type {(element: Element, attributes: Attributes) => void}
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) element.removeAttribute(name);
    else if (typeof value === "boolean" && !name.startsWith("aria-"))
      element.toggleAttribute(name, value);
    else if (element.getAttribute(name) !== String(value))
      element.setAttribute(name, String(value));
  }
}

/**
 * Gives `parent` exactly these children, touching none that is already in its place.
 * @type {(parent: Element, children: Element[]) => void}
 */
export function setChildren(parent, children) {
  for (const old of [...parent.children]) if (!children.includes(old)) old.remove();
  for (const [place, child] of children.entries()) {
    if (parent.children[place] !== child)
      parent.insertBefore(child, parent.children[place] ?? null);
  }
}

/** @type {(element: HTMLElement, pixels: Record<string, number>, scale?: number) => void} */
export function setPixels(element, pixels, scale = 1) {
  for (const [name, value] of Object.entries(pixels)) {
    element.style.setProperty(name, `${Math.round(100 * value * scale) / 100}px`);
  }
}

/**
 * A quick way to set an element's transform in every frame. It goes through a paused animation,
 * because for a change of style Chromium sorts all the page's tiles into layers again.
 * @param {HTMLElement} element
 * @returns {(transform: string) => void}
 */
export function transformer(element) {
  const effect = new KeyframeEffect(element, null, 1);
  new Animation(effect).pause();
  return (transform) => effect.setKeyframes({ transform: [transform, transform] });
}

export const isEasyMode = () => document.documentElement.hasAttribute("data-easy");
