/** Every address is served this one shell, which loads the page's module and its styles. */

import { h } from "./lib/dom.js";
import { notice } from "./lib/frame.js";
import { applyAppearance } from "./lib/settings.js";
import { loadText, t } from "./lib/text.js";

/** @type {[RegExp, string][]} */
const PAGES = [
  [/^\/$/, "home"],
  [/^\/t\/[^/]+$/, "table"],
  [/^\/rules$/, "rules"],
  [/^\/position$/, "position"],
  [/^\/review$/, "review"],
  [/^\/puzzles(\/[^/]+)?$/, "puzzles"],
  [/^\/lesson$/, "lesson"],
  [/^\/sheet$/, "sheet"],
];

/** @param {string} href */
function loadStyles(href) {
  return new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
}

/** @param {HTMLElement} root */
async function start(root) {
  applyAppearance();
  const name = PAGES.find(([address]) => address.test(location.pathname))?.[1];
  const text = loadText();
  if (!name) {
    await text;
    root.replaceChildren(notice(t("page.missing.title"), t("page.missing.text")));
    return;
  }
  try {
    const styles = loadStyles(`/static/pages/${name}.css`);
    const [page] = await Promise.all([import(`./pages/${name}.js`), styles, text]);
    await page.show(root);
  } catch (error) {
    await text;
    root.replaceChildren(notice(t("page.failed.title"), t("page.failed.text")));
    throw error;
  }
}

start(/** @type {HTMLElement} */ (document.getElementById("root")));
