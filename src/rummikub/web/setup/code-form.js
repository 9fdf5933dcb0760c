/** The home page's box for a friend's table, their circle, or one's own key. */

import { backend } from "../backend/backend.js";
import { BackendError } from "../backend/problem.js";
import { go } from "../lib/address.js";
import { fill, h } from "../lib/dom.js";
import { rich, t } from "../lib/text.js";
import { findKey } from "../people/key-text.js";
import { findTable } from "./table-code.js";

const CIRCLE_LINK = /\/c\/\w+#key=[\w-]+/;
const INVITED_TO = /&table=[A-Z]+/;

export function codeForm() {
  const input = h("input", {
    "aria-label": t("home.code"),
    placeholder: t("home.code"),
    value: history.state?.code,
    required: true,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  });
  const problem = h("p", { class: "error", role: "alert" });

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const circle = input.value.match(CIRCLE_LINK);
    if (circle) return go(circle[0]);
    const key = findKey(input.value);
    if (key) return go(`/me#key=${key}${input.value.match(INVITED_TO)?.[0] ?? ""}`);
    const table = findTable(input.value);
    if (!table) return fill(problem, t("home.code.unreadable"));
    const { code, address, link } = table;
    // One server has several addresses, so a link that names another may still mean this one.
    if (link && link.origin !== location.origin && (await isUnknown(code))) {
      const way = h("a", { href: link.href }, link.host);
      return fill(problem, rich("home.code.elsewhere", { link: way }));
    }
    go(address);
  }

  function oninput() {
    fill(problem);
    history.replaceState({ code: findKey(input.value) ? "" : input.value }, "");
  }

  const submit = h("button", { class: "button" }, t("home.go"));
  return h("form", { class: "code", onsubmit, oninput }, input, submit, problem);
}

/** @param {string} code */
const isUnknown = (code) =>
  backend.invitation(code).then(
    () => false,
    (error) => error instanceof BackendError && error.code === "no_table",
  );
