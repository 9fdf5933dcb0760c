/** Messages that go away by themselves. */

import { render } from "preact";
import { ifRefused } from "#backend";

const TOAST_MS = 5000;

/** @param {Children} message */
export function toast(message) {
  document.querySelector(".toast")?.remove();
  const element = Object.assign(document.createElement("p"), { className: "toast" });
  element.setAttribute("role", "alert");
  render(<span>{message}</span>, element);
  // On a board it covers the status line, and so hides no tile, count or clock.
  const status = document.querySelector(".board:not([inert]) .status");
  const foremostDialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  (foremostDialog ?? status ?? document.body).append(element);
  setTimeout(() => element.remove(), TOAST_MS);
}

/** For `catch`: tells the player why the back end refused. */
export const toastRefusal = ifRefused((error) => toast(error.message));
