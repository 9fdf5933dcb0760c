/** Things that come in front of the page: dialogs, questions and passing messages. */

import { button, iconButton } from "./controls.js";
import { h } from "./dom.js";
import { coverTap, raiseCover } from "./taps.js";
import { t } from "./text.js";

/** @import { Child } from "./dom.js" */

const TOAST_MS = 5000;

/**
 * Opens a modal dialog, which removes itself when it closes.
 * @param {string} title
 * @param {...Child} content
 */
export function openDialog(title, ...content) {
  const close = iconButton("close", t("dialog.close"), () => dialog.close());
  const header = h("header", {}, h("h2", {}, title), close);
  const body = h("div", { class: "stack" }, header, ...content);
  const dialog = h("dialog", { class: "card", "aria-label": title }, body);
  dialog.addEventListener("close", () => {
    dialog.remove();
    raiseCover();
  });
  // The body covers the dialog, so only the backdrop gives a press with this target.
  dialog.addEventListener("mousedown", (event) => {
    if (event.target !== dialog) return;
    dialog.close();
    coverTap(event);
  });
  document.body.append(dialog);
  dialog.showModal();
  raiseCover();
  return dialog;
}

/**
 * Asks before something that cannot be undone. The safe answer has the focus.
 * @param {{title: string, text: string, yes: string, no?: string, signal?: AbortSignal}} question
 *   `signal` withdraws it
 * @returns {Promise<boolean>}
 */
export function ask({ title, text, yes, no = t("dialog.cancel"), signal }) {
  const keep = button(no, () => dialog.close());
  const agree = button(yes, () => dialog.close("yes"), "danger");
  const dialog = openDialog(title, h("p", {}, text), h("div", { class: "row end" }, keep, agree));
  keep.focus();
  signal?.addEventListener("abort", () => dialog.close());
  return new Promise((resolve) => {
    dialog.addEventListener("close", () =>
      resolve(dialog.returnValue === "yes" && !signal?.aborted),
    );
  });
}

/**
 * A message that goes away by itself.
 * @param {Child} message
 */
export function toast(message) {
  document.querySelector(".toast")?.remove();
  const element = h("p", { class: "toast", role: "alert" }, h("span", {}, message));
  // On a board it takes the place of the board's own words, and so hides no tile, count or clock.
  const voice = document.querySelector(".board:not([inert]) .voice");
  (document.querySelector("dialog[open]") ?? voice ?? document.body).append(element);
  setTimeout(() => element.remove(), TOAST_MS);
}

/** @param {string} link */
export const copyLink = (link) => copy(link, t("copy.title"), t("copy.done"));

/**
 * A home network has no clipboard API, so there the text is shown ready to copy by hand.
 * @param {string} text
 * @param {string} title
 * @param {string} done
 */
export async function copy(text, title, done) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const input = h("input", { readonly: true, value: text, "aria-label": title });
    const dialog = openDialog(title, input);
    input.select();
    if (!document.execCommand("copy")) return;
    dialog.close();
  }
  toast(done);
}

/** @param {string} link */
export function linkBox(link) {
  return h("input", { readonly: true, value: link, "aria-label": t("copy.link") });
}
