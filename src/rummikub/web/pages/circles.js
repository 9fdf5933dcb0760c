/** The player's circles, and founding one. */

import { attempt } from "../backend/attempt.js";
import { backend } from "../backend/backend.js";
import { foundCircle } from "../backend/people.js";
import { go, href } from "../lib/address.js";
import { field } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { frame } from "../lib/frame.js";
import { icon } from "../lib/icons.js";
import { t } from "../lib/text.js";
import { listenWhileHere, onReturning } from "../lib/visit.js";
import { form } from "../people/forms.js";
import { friendsSettings } from "../setup/choices.js";
import { LONGEST_NAME, offerName, ownNameInput, tidyName } from "../setup/names.js";

/** @param {HTMLElement} root */
export async function show(root) {
  const name = h("input", {
    value: t("circle.usual_name"),
    maxlength: LONGEST_NAME,
    required: true,
  });
  const ownName = ownNameInput();
  offerName(ownName, []);
  const own = h("section", { class: "card", hidden: true });

  async function refresh() {
    const circles = (await attempt(backend.home()))?.answer.circles;
    if (!circles) return;
    const rows = circles.map(({ id, name }) =>
      h("li", {}, h("a", { href: href(`/c/${id}`) }, h("strong", {}, name), icon("next"))),
    );
    own.hidden = !rows.length;
    fill(own, h("ul", { class: "rows" }, rows));
  }

  async function found() {
    const wanted = {
      name: tidyName(name.value) || name.defaultValue,
      your_name: ownName.value,
      settings: friendsSettings.get(),
      utc_offset: -new Date().getTimezoneOffset(),
    };
    const made = await attempt(foundCircle(wanted));
    if (made) await go(`/c/${made.answer.id}`);
  }

  const fields = [field(t("circle.name"), name), field(t("setup.your_name"), ownName)];
  const about = [
    h("p", {}, t("circle.about")),
    h("p", { class: "muted" }, t("circle.how_to_join")),
  ];
  const founding = h("section", { class: "card" }, form(t("circle.found"), found, about, fields));
  await refresh();
  onReturning(refresh);
  listenWhileHere("online", refresh);
  root.replaceChildren(frame(t("home.circles"), own, founding));
}
