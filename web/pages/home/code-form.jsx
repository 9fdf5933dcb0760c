/** The box for a friend's table, their circle, or one's own key. */

import { useState } from "preact/hooks";
import { api, ifRefused } from "#backend";
import { rich, t } from "#i18n";
import { findKey, findTable } from "#model/links.js";
import { go } from "#ui";
import { PasteForm } from "./paste-form.jsx";

const CIRCLE_LINK = /\/c\/\w+#key=[\w-]+/;
const INVITED_TO = /&table=[A-Z]+/;

export function CodeForm() {
  const [initial] = useState(history.state?.code);
  return (
    <PasteForm
      label={t("home.code")}
      follow={follow}
      onType={keepForBack}
      defaultValue={initial}
      autocapitalize="characters"
    />
  );
}

/** @type {(typed: string) => void} but never a key, which is a secret */
const keepForBack = (typed) => history.replaceState({ code: findKey(typed) ? "" : typed }, "");

/** @type {(typed: string, refuse: (problem: Children) => void) => Promise<unknown>} */
async function follow(typed, refuse) {
  const [circle, key, table] = [typed.match(CIRCLE_LINK), findKey(typed), findTable(typed)];
  if (circle) return go(circle[0]);
  if (key) return go(`/me#key=${key}${typed.match(INVITED_TO)?.[0] ?? ""}`);
  if (!table) return refuse(t("home.code.unreadable"));
  const { code, address, link } = table;
  // One server has several addresses, so a link that names another may still mean this one.
  const isUnknown = () =>
    api.tableLink({ code }).then(
      () => false,
      ifRefused((error) => error.code === "no_table"),
    );
  if (!link || link.origin === location.origin || !(await isUnknown())) return go(address);
  refuse(rich("home.code.elsewhere", { link: <a href={link.href}>{link.host}</a> }));
}
