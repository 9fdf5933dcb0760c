/** A circle's ledger: standings for a period, a chart, head to head and the games. */

import { attempt, oneAtATime } from "../../backend/attempt.js";
import { circleApi } from "../../backend/people.js";
import { button, enable, iconButton, repeating, segmented } from "../../lib/controls.js";
import { dayOrMonth } from "../../lib/dates.js";
import { h } from "../../lib/dom.js";
import { lineChart, MOST_LINES } from "../../lib/line-chart.js";
import { remembered } from "../../lib/memory.js";
import { redraw } from "../../lib/redraw.js";
import { signed, t } from "../../lib/text.js";
import { figures } from "../figures.js";
import { entryRow } from "./entries.js";
import { memberName } from "./model.js";

/** @import { Entry } from "./entries.js" */
/** @import { Circle } from "./model.js" */

/**
 * @typedef {object} Page
 * @property {string} period
 * @property {string | null} earlier
 * @property {string | null} later
 * @property {{member: number, games: number, wins: number, points: number}[]} standings
 * @property {{members: number[], games: number, ahead: number[]}[]} head_to_head
 * @property {{by_game: boolean, lines: {member: number, points: number[]}[]}} chart
 * @property {Entry[]} entries
 * @property {boolean} has_more
 */

const SPANS = ["evening", "month", "all"];
const usualSpan = remembered("ledger-span", "all");

export class Ledger {
  #period = usualSpan.get();
  #stepper = h("div", { class: "period" });
  #contents = h("div", { class: "stack" });
  #earlier = repeating(
    iconButton("back", t("ledger.earlier"), () => this.#show(this.#page?.earlier)),
  );
  #later = repeating(iconButton("next", t("ledger.later"), () => this.#show(this.#page?.later)));
  #title = h("strong", { role: "status" });
  #rowsAskedFor = 0;
  #refresh;

  /** @type {Page | undefined} */
  #page;

  /** @param {() => Promise<unknown>} refresh has `fetch` and then `draw` called */
  constructor(refresh) {
    this.#refresh = refresh;
    /** @type {[string, string][]} */
    const spans = SPANS.map((span) => [span, t(`ledger.${span}`)]);
    const choose = (/** @type {string} */ span) => {
      usualSpan.set(span);
      this.#show(span);
    };
    const choice = segmented(t("ledger.title"), spans, this.#period, choose);
    this.#stepper.append(this.#earlier, this.#title, this.#later);
    this.element = h(
      "section",
      { class: "card stack ledger" },
      choice,
      this.#stepper,
      this.#contents,
    );
  }

  /** @param {string} id */
  async fetch(id) {
    /** @type {Page} */
    const page = await circleApi(id).ledger(this.#period);
    while (page.has_more && page.entries.length < this.#rowsAskedFor) {
      const { entries, has_more } = await circleApi(id).ledger(page.period, page.entries.length);
      Object.assign(page, { entries: [...page.entries, ...entries], has_more });
    }
    return page;
  }

  /**
   * @param {Circle} circle
   * @param {Page} page
   */
  draw(circle, page) {
    this.#page = page;
    this.#stepper.hidden = page.period === "all";
    this.#title.textContent = page.period === "all" ? "" : dayOrMonth(page.period);
    enable(this.#earlier, Boolean(page.earlier));
    enable(this.#later, Boolean(page.later));
    redraw(this.#contents, [circle.members, page], () =>
      page.entries.length
        ? [...totals(circle, page), this.#games(circle, page), exportLink(circle)]
        : h("p", { class: "muted" }, t("ledger.empty")),
    );
  }

  /** @param {string | null | undefined} period */
  #show(period) {
    this.#period = period ?? this.#period;
    this.#rowsAskedFor = 0;
    this.#refresh();
  }

  /**
   * @param {Circle} circle
   * @param {Page} page
   */
  #games(circle, { period, entries, has_more }) {
    const draw = (/** @type {Entry} */ entry) => entryRow(circle, entry, this.#refresh);
    const rows = h("ul", { class: "rows" }, entries.map(draw));
    const fetchMore = oneAtATime(async () => {
      const asked = circleApi(circle.id).ledger(period, rows.children.length);
      const page = (await attempt(asked))?.answer;
      if (!page) return;
      rows.append(...page.entries.map(draw));
      this.#rowsAskedFor = rows.children.length;
      more.hidden = !page.has_more;
    });
    const more = button(t("history.more"), fetchMore, "small");
    more.hidden = !has_more;
    return h("details", {}, h("summary", {}, t("history.games")), rows, more);
  }
}

/**
 * @param {Circle} circle
 * @param {Page} page
 */
function totals(circle, { standings, chart, head_to_head }) {
  const name = (/** @type {number} */ member) => memberName(circle, member);
  const heads = [t("lobby.players"), t("history.games"), t("scores.wins"), t("history.points")];
  const lines = chart.lines
    .toSorted((a, b) => +(b.member === circle.you) - +(a.member === circle.you))
    .slice(0, MOST_LINES)
    .map(({ member, points }) => ({ name: name(member), points }));
  const isOwn = (/** @type {{members: number[]}} */ pair) => +pair.members.includes(circle.you);
  const pairs = head_to_head.toSorted((a, b) => isOwn(b) - isOwn(a) || b.games - a.games);
  const duels = figures(
    [t("lobby.players"), t("history.games"), t("history.ahead")],
    pairs.map((pair) => [
      pair.members.map(name).join(" – "),
      pair.games,
      pair.ahead.join("\u2060–\u2060"),
    ]),
  );
  return [
    figures(
      heads,
      standings.map((row) => [name(row.member), row.games, row.wins, signed(row.points)]),
    ),
    lines.length > 0 &&
      lineChart(t(chart.by_game ? "history.by_game" : "ledger.by_evening"), lines),
    h("details", {}, h("summary", {}, t("ledger.head_to_head")), duels),
  ];
}

/** @param {Circle} circle */
function exportLink({ id }) {
  /** @type {(format: "xlsx" | "csv", label: string) => HTMLElement} */
  const link = (format, label) =>
    h("a", { class: "button", href: circleApi(id).exportLink(format), download: "" }, label);
  return h("div", { class: "exports" }, link("xlsx", t("ledger.export")), link("csv", "CSV"));
}
