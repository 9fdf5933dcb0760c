/** A table's link, its QR code and the code to read aloud, under the choice of who can come. */

import { backend } from "../backend/backend.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { linkButtons } from "../lib/sharing.js";
import { t } from "../lib/text.js";
import { followAccess, latestAccess } from "./access.js";
import { reachChoice } from "./reach.js";
import { visitorsFold } from "./visitors.js";

/** @typedef {import("../lib/sharing.js").Link} Invitation */

/** @param {string} code */
export function invitationCard(code) {
  return h("section", { class: "card stack" }, h("h2", {}, t("lobby.invite")), invitation(code));
}

/**
 * The same, during a game.
 * @param {string} code
 */
export function openInvitation(code) {
  openDialog(t("lobby.invite"), invitation(code));
}

/** @param {string} code */
function invitation(code) {
  const choice = reachChoice();
  const link = h("div", { class: "stack" });
  const visitors = h("div", { class: "visitors" });
  const element = h("div", { class: "stack invitation" }, choice.element, link, visitors);
  /** @type {string | null} which link is on show, or on its way */
  let shown = null;

  /** @param {string} wanted */
  async function fetchLink(wanted) {
    shown = wanted;
    try {
      const fetched = await backend.invitation(code);
      if (shown !== wanted) return;
      fill(link, contents(code, fetched));
      fill(visitors, latestAccess() && !fetched.loopback_only && (await visitorsFold(code)));
    } catch (error) {
      shown = null;
      fill(link, h("p", { class: "error" }, /** @type {Error} */ (error).message));
    }
  }

  followAccess(element, (access) => {
    choice.update(access);
    const wanted = access?.url ?? location.origin;
    if (access && access.state !== "open") {
      shown = null;
      fill(link);
      fill(visitors);
    } else if (shown !== wanted) fetchLink(wanted);
    return true;
  });
  return element;
}

/**
 * @param {string} code
 * @param {Invitation} invitation
 */
function contents(code, { url, qr, loopback_only }) {
  return [
    loopback_only && h("p", { class: "note" }, t("lobby.loopback")),
    h(
      "div",
      { class: "ways" },
      h("img", { src: qr, alt: t("lobby.qr") }),
      h(
        "div",
        {},
        h("span", { class: "muted" }, t("lobby.code")),
        h("strong", { class: "table-code", translate: "no" }, code),
        h("a", { href: url }, url),
      ),
    ),
    linkButtons(url),
  ];
}
