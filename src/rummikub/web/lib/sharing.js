/** Giving a link to someone else. */

import { button } from "./controls.js";
import { copyLink, linkBox } from "./dialog.js";
import { h } from "./dom.js";
import { t } from "./text.js";

/** @typedef {{url: string, qr: string, loopback_only: boolean}} Link */

/**
 * Through the phone's own sheet, or else by the clipboard.
 * @param {string} url
 * @param {string} [text] a message that is ready to send
 */
export function share(url, text) {
  if (!("share" in navigator)) return copyLink(text ? `${text} ${url}` : url);
  // Closing the sheet rejects the promise, and is no fault.
  return navigator.share({ url, text }).catch(() => {});
}

/** @param {string} url */
export const linkButtons = (url) =>
  h(
    "div",
    { class: "pair" },
    button(t("copy.button"), () => copyLink(url), "", "link"),
    "share" in navigator && button(t("lobby.share"), () => share(url)),
  );

/** @param {Omit<Link, "qr"> & {qr?: string}} link */
export const showLink = ({ url, qr, loopback_only }) => [
  loopback_only && h("p", { class: "error" }, t("lobby.loopback")),
  qr && !loopback_only && h("img", { class: "qr", src: qr, alt: t("copy.qr") }),
  linkBox(url),
  linkButtons(url),
];
