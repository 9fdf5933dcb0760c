/** At the server's own computer: a personal invitation for anyone who has played here before. */

import { attempt, oneAtATime } from "../backend/attempt.js";
import { visitorsApi } from "../backend/people.js";
import { button } from "../lib/controls.js";
import { moment } from "../lib/dates.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { showLink } from "../lib/sharing.js";
import { t } from "../lib/text.js";

/**
 * Nothing, if nobody has.
 * @param {string} code of the table to which an invitation then leads
 */
export async function visitorsFold(code) {
  const visitors = await visitorsApi.list().catch(() => []);
  /** @type {(id: string, name: string) => Promise<void>} */
  const invite = oneAtATime(async (id, name) => {
    const link = (await attempt(visitorsApi.invite(id, code)))?.answer;
    const text = h("p", {}, t("visitors.text", { name, days: link?.days }));
    if (link) openDialog(t("visitors.invite", { name }), text, showLink(link));
  });
  const rows = visitors.map(({ id, name, played }) => {
    const inviting = button(t("lobby.invite"), () => invite(id, name), "small");
    inviting.setAttribute("aria-label", t("visitors.invite", { name }));
    const when = h("div", { class: "muted" }, moment(played));
    return h("li", {}, h("div", {}, h("strong", {}, name), when), inviting);
  });
  const summary = h("summary", {}, t("visitors.title"));
  return rows.length > 0 && h("details", {}, summary, h("ul", { class: "rows" }, rows));
}
