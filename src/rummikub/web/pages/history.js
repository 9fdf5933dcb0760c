/** A player's record, and all their ended games. */

import { backend } from "../backend/backend.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { face } from "../lib/face.js";
import { frame } from "../lib/frame.js";
import { describeLevel, nameOfLevel } from "../lib/levels.js";
import { lineChart } from "../lib/line-chart.js";
import { signed, t } from "../lib/text.js";
import { onReturning } from "../lib/visit.js";
import { ownGames } from "../people/ended-games.js";
import { figures } from "../people/figures.js";

/** @import { Progress } from "../game/progress.js" */
/** @import { Child } from "../lib/dom.js" */

/**
 * @typedef {object} Career
 * @property {number} games
 * @property {number} wins
 * @property {number} points
 * @property {number} streak
 * @property {number} best_streak
 * @property {number[]} totals before the latest games, and after each
 * @property {{name: string, level: string | null, games: number, ahead: number, behind: number}[]} opponents
 */

/** @param {HTMLElement} root */
export async function show(root) {
  const record = h("section", { class: "card stack", hidden: true });
  const rating = h("section", { class: "card stack", hidden: true });
  const games = ownGames();
  const played = h(
    "section",
    { class: "card" },
    h("h2", {}, t("home.finished_games")),
    games.element,
  );
  /** @type {Career | undefined} */
  let shown;

  async function refresh() {
    try {
      const [career, progress] = await Promise.all([backend.career(), backend.rating()]);
      rating.hidden = !progress.games;
      fill(rating, progress.games > 0 && drawRating(progress));
      if (career.games !== shown?.games || !career.games) games.load();
      shown = career;
      record.hidden = !career.games;
      fill(record, career.games > 0 && draw(career));
    } catch (error) {
      if (shown) return;
      record.hidden = false;
      const problem = h(
        "p",
        { class: "error", role: "alert" },
        /** @type {Error} */ (error).message,
      );
      fill(record, problem, button(t("app.retry"), refresh));
    }
  }

  const columns = h(
    "div",
    { class: "columns" },
    h("div", { class: "stack" }, rating, record),
    played,
  );
  root.replaceChildren(frame(t("history.title"), columns));
  onReturning(refresh);
  await refresh();
}

/** @type {(facts: [name: string, value: Child][]) => HTMLElement} */
const drawFacts = (facts) =>
  h(
    "dl",
    { class: "facts" },
    facts.map(([name, value]) =>
      h("div", {}, h("dt", { class: "muted" }, name), h("dd", {}, value)),
    ),
  );

/** @param {Progress} progress */
function drawRating({ ratings, deviation, level }) {
  return [
    drawFacts([
      [t("rating.yours", { deviation }), ratings.at(-1)],
      [t("rating.suits"), [face(level), " ", describeLevel(level)]],
    ]),
    lineChart(t("rating.by_game"), [{ name: t("seat.you"), points: ratings }], { isScore: false }),
    h("p", { class: "muted" }, t("rating.how"), " ", t("rating.fair")),
  ];
}

/** @param {Career} career */
function draw({ games, wins, points, streak, best_streak, totals, opponents }) {
  const facts = drawFacts([
    [t("history.games"), games],
    [t("scores.wins"), wins],
    [t("history.points"), signed(points)],
    [t("history.streak"), streak],
    [t("history.best_streak"), best_streak],
  ]);
  const heads = [t("history.against"), t("history.games"), t("history.ahead"), t("history.behind")];
  return [
    facts,
    lineChart(t("history.by_game"), [{ name: t("seat.you"), points: totals }]),
    figures(
      heads,
      opponents.map((one) => [
        one.level ? t("history.computer", { level: nameOfLevel(one.level) }) : one.name,
        one.games,
        one.ahead,
        one.behind,
      ]),
    ),
  ];
}
