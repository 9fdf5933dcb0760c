/** The home page's list of the player's tables and circles. */

import { backend } from "../backend/backend.js";
import { href } from "../lib/address.js";
import { button, enable } from "../lib/controls.js";
import { asShown } from "../lib/dates.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { redraw } from "../lib/redraw.js";
import { t } from "../lib/text.js";
import { listenWhileHere, onLeaving, onReturning } from "../lib/visit.js";
import { ownGames, resultRow } from "../people/ended-games.js";
import { needsPlayer, tableRow } from "../people/rows.js";
import { homeNotes } from "./home-notes.js";

/** @import { Device } from "../backend/people.js" */
/** @import { EndedGame } from "../people/ended-games.js" */
/** @import { Listed } from "../people/rows.js" */
/** @typedef {{id: string, name: string, standing: "member" | "displaced" | "has_asked" | "refused", requests: number, tables: Listed[]}} ListedCircle */

/**
 * @typedef {object} Home only a server has the last three
 * @property {Listed[]} tables
 * @property {ListedCircle[]} circles
 * @property {boolean} has_history
 * @property {EndedGame[]} [results]
 * @property {boolean} [has_key]
 * @property {Device[]} [invited]
 */

const SHOWN_AT_FIRST = 4;
const REFRESH_MS = 20_000;

/**
 * @param {() => unknown} onChange
 * @returns {{element: HTMLElement, listed: Promise<void>, latest(): Home}}
 */
export function yourGames(onChange) {
  const element = h("div", { class: "games stack" });
  const retry = button(t("app.retry"), refresh, "small");
  const problem = h("p", { class: "error", role: "alert" }, t("home.games_failed"));
  const failure = h("div", { class: "row failure" }, problem, retry);
  /** @type {Home} */
  let home = { tables: [], circles: [], has_history: false };
  let requests = 0;

  async function refresh() {
    const request = ++requests;
    enable(retry, false);
    const latest = await backend.home().catch(() => null);
    if (request !== requests) return;
    enable(retry, true);
    home = latest ?? home;
    const draw = () => [
      gamesCard(home, !latest && failure, refresh),
      home.circles.map(circleCard),
      ...homeNotes(home),
    ];
    if (redraw(element, [asShown(home), !latest], draw) && element.hasChildNodes()) onChange();
  }

  // Only other people can change the list while it is being looked at.
  const isShared = () =>
    home.circles.length ||
    home.tables.some(({ levels }) => levels.filter((one) => !one).length > 1);
  const timer = setInterval(() => !document.hidden && isShared() && refresh(), REFRESH_MS);
  onLeaving(() => clearInterval(timer));
  onReturning(refresh);
  listenWhileHere("online", refresh);
  return { element, listed: refresh(), latest: () => home };
}

/**
 * @param {Home} home
 * @param {HTMLElement | false} failure
 * @param {() => unknown} refresh
 */
function gamesCard({ tables, results = [], has_history }, failure, refresh) {
  if (!tables.length && !has_history && !failure) return null;
  const first = tables.toSorted(
    (a, b) => +needsPlayer(b) - +needsPlayer(a) || b.updated - a.updated,
  );
  const rest = first.splice(Math.max(SHOWN_AT_FIRST, first.findLastIndex(({ news }) => news) + 1));
  const rows = (/** @type {Listed[]} */ some) =>
    h(
      "ul",
      { class: "rows" },
      some.map((table) => tableRow(table, true)),
    );
  const more = h("summary", {}, t("home.more_games", { count: rest.length }));
  const record = h("a", { href: href("/history") }, t("history.title"));
  return h(
    "section",
    { class: "card your-games" },
    h("header", {}, h("h2", {}, t("home.your_games")), has_history && record),
    failure,
    results.length > 0 &&
      h(
        "ul",
        { class: "rows" },
        results.map((game) => resultRow(game, refresh)),
      ),
    first.length > 0 && rows(first),
    rest.length > 0 && h("details", {}, more, rows(rest)),
    has_history && finishedGames(),
  );
}

function finishedGames() {
  const games = ownGames();
  const fold = h("details", {}, h("summary", {}, t("home.finished_games")), games.element);
  fold.addEventListener("toggle", () => fold.open && games.load());
  return fold;
}

/** @param {ListedCircle} circle */
function circleCard({ id, name, standing, requests, tables }) {
  const news = {
    member: requests > 0 && t("home.status.must_answer"),
    displaced: t("circle.displaced"),
    has_asked: t("home.status.has_asked"),
    refused: t("home.status.refused"),
  }[standing];
  const asking =
    news && h("span", { class: standing === "has_asked" ? "stage" : "stage due" }, news);
  const link = h("a", { href: href(`/c/${id}`) }, h("h2", {}, name), asking, icon("next"));
  const others = tables.filter((table) => !table.is_seated).map((table) => tableRow(table));
  return h(
    "section",
    { class: "card circle" },
    h("ul", { class: "rows" }, h("li", {}, link), others),
  );
}
