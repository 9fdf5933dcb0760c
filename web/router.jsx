/** Shows the page that the address asks for, loading its module and its styles. */

import { render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { t } from "#i18n";
import { closeDialogs, ErrorPage, here, isApp } from "#ui";

/** @typedef {[address: RegExp, folder: string]} Route */

/** @type {Route[]} */
const ROUTES = [
  [/^\/$/, "home"],
  [/^\/t\/[^/]+$/, "table"],
  [/^\/rules$/, "rules"],
  [/^\/position$/, "position"],
  [/^\/review$/, "review"],
  [/^\/puzzles(\/[^/]+)?$/, "puzzles"],
  [/^\/lesson$/, "lesson"],
  [/^\/(sheet|real-tiles(\/[^/]+)?)$/, "real-tiles"],
  [/^\/history$/, "history"],
  [/^\/events$/, "events"],
  [/^\/e\/\w+(\/(wall|print|t\/\d+))?$/, "event"],
];

/** @type {Route[]} */
const SERVER_ROUTES = [
  [/^\/me$/, "me"],
  [/^\/find$/, "find"],
  [/^\/circles$/, "circles"],
  [/^\/c\/\w+$/, "circle"],
];

const root = document.createElement("div");

/** @type {HTMLLinkElement | undefined} the styles of the page that is shown, or on its way */
let styles;

/**
 * @param {Promise<void>} text settles once `t` can be used
 * @param {object} [props]
 */
export async function showPage(text, props) {
  // `boot.js` has said why no page can be shown.
  if (document.documentElement.hasAttribute("data-stopped")) return;
  hidePage();
  document.body.prepend(root);
  const route = [...ROUTES, ...SERVER_ROUTES].find(([address]) => address.test(here().pathname));
  const link = document.createElement("link");
  styles = link;
  const show = (/** @type {Children} */ page) =>
    text.then(() => styles === link && render(page, root));
  if (!route) return show(<Failure reason="missing" />);
  if (isApp && SERVER_ROUTES.includes(route)) return show(<Failure reason="needs_program" />);
  const [, folder] = route;
  try {
    const [{ default: Page }] = await Promise.all([
      import(`./pages/${folder}/page.jsx`),
      loadStyles(link, folder),
    ]);
    await show(
      <ErrorBoundary>
        <Page {...props} />
      </ErrorBoundary>,
    );
  } catch (error) {
    await show(<Failure reason="failed" />);
    throw error;
  }
}

export function hidePage() {
  closeDialogs();
  render(null, root);
  document.querySelector(".toast")?.remove();
  styles?.remove();
  styles = undefined;
}

/** @type {(link: HTMLLinkElement, folder: string) => Promise<unknown>} */
const loadStyles = (link, folder) =>
  new Promise((onload, onerror) => {
    const href = new URL(`pages/${folder}/page.css`, import.meta.url).href;
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });

/** @param {{reason: "missing" | "failed" | "needs_program"}} props */
const Failure = ({ reason }) => (
  <ErrorPage title={t(`page.${reason}.title`)} message={t(`page.${reason}.text`)} />
);

/** @param {{children: Children}} props */
function ErrorBoundary({ children }) {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  return error ? <Failure reason="failed" /> : children;
}
