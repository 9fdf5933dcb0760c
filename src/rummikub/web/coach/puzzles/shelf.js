/** The puzzles to choose from: today's, the player's own, and the three levels. */

import { backend } from "../../backend/backend.js";
import { today } from "../../lib/dates.js";
import { fill, h } from "../../lib/dom.js";
import { frame } from "../../lib/frame.js";
import { icon } from "../../lib/icons.js";
import { redraw } from "../../lib/redraw.js";
import { language, t } from "../../lib/text.js";
import { drawTiles } from "../../lib/tile-view.js";
import { onLeaving, thisVisit } from "../../lib/visit.js";
import { forYou } from "./for-you.js";
import { fetchIndex, linkTo, nextOf, solvedAmong, watchSolved } from "./progress.js";

/** @import { Puzzle } from "./progress.js" */

/** A timer set for midnight would be late by as long as the device had slept. */
const DATE_CHECK_MS = 10_000;

/** @param {HTMLElement} root */
export async function showShelf(root) {
  const first = h("div");
  const cards = h("div", { class: "stack" });
  const visit = thisVisit();
  let shelf = await fetchShelf();
  if (visit.aborted) return;
  const own = forYou(cards);

  function draw() {
    const { day, daily, puzzle, levels } = shelf;
    redraw(first, [day, solvedAmong([daily])], () => dailyCard(day, daily, puzzle));
    own.draw();
    redraw(cards, Object.values(levels).map(solvedAmong), () =>
      Object.entries(levels).map(([level, numbers]) => levelCard(level, numbers)),
    );
  }

  async function refresh() {
    draw();
    if (shelf.day === today()) return;
    // With no connection, the old puzzle stays under its own date until the next try.
    shelf = await fetchShelf().catch(() => shelf);
    draw();
  }

  draw();
  const intro = h("p", {}, t("puzzles.intro"));
  root.replaceChildren(frame(t("puzzles.title"), intro, first, own.element, cards));
  watchSolved(refresh);
  const timer = setInterval(refresh, DATE_CHECK_MS);
  onLeaving(() => clearInterval(timer));
}

async function fetchShelf() {
  const day = today();
  const index = await fetchIndex(day);
  return { ...index, day, puzzle: await backend.puzzle(index.daily) };
}

/**
 * @param {string} date
 * @param {number} number
 * @param {Puzzle} puzzle
 */
function dailyCard(date, number, { level, rack }) {
  const isSolved = solvedAmong([number]).length > 0;
  const day = new Date(date).toLocaleDateString(language(), { dateStyle: "long", timeZone: "UTC" });
  const link = { class: isSolved ? "button" : "button primary large", href: linkTo(number) };
  return h(
    "section",
    { class: "card stack daily" },
    heading(t("puzzles.daily"), `${day} · ${t(`level.${level}`)}`),
    drawTiles(rack),
    isSolved && h("p", {}, icon("check"), " ", t("puzzles.daily.solved")),
    h("a", link, t(isSolved ? "puzzles.daily.again" : "puzzles.daily.play")),
  );
}

/**
 * @param {string} level
 * @param {number[]} numbers
 */
function levelCard(level, numbers) {
  const solved = solvedAmong(numbers);
  const [count, total] = [solved.length, numbers.length];
  const next = h("a", { class: "button", href: linkTo(nextOf(numbers)) }, t("puzzles.next"));
  const grid = h("div", { class: "numbers" });
  /** @param {number} number */
  const link = (number) => {
    const isSolved = solved.includes(number);
    const label = t(isSolved ? "puzzle.is_solved" : "puzzle.title", { number });
    const attributes = { href: linkTo(number), "aria-label": label, "data-solved": isSolved };
    return h("a", attributes, number);
  };
  const progress = t("puzzles.progress", { count, total });
  const summary = h("summary", {}, t("puzzles.choose"), h("span", { class: "muted" }, progress));
  return h(
    "section",
    { class: "card level", "aria-label": t(`level.${level}`) },
    h("header", {}, heading(t(`level.${level}`), t(`puzzles.level.${level}`)), next),
    h("progress", { max: total, value: count, "aria-hidden": true }),
    h("details", { ontoggle: () => fill(grid, numbers.map(link)) }, summary, grid),
  );
}

/**
 * @param {string} title
 * @param {string} beneath
 */
function heading(title, beneath) {
  return h("div", {}, h("h2", {}, title), h("p", { class: "muted" }, beneath));
}
