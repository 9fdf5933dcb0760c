/** A player's chance of winning through the game, over their marks. It is also the slider. */

import { fill, h, setAttributes, svg } from "../../lib/dom.js";
import { t } from "../../lib/text.js";
import { percent } from "./verdicts.js";

/** @import { Verdict } from "./verdicts.js" */

export class Chart {
  #turns;
  #slider;
  #line = svg("polyline", {});
  #marks = h("div");
  #title = h("span");
  #caption = h("span");

  /**
   * @param {number} turns in the whole game
   * @param {(place: number) => void} go
   */
  constructor(turns, go) {
    this.#turns = turns;
    this.#slider = h("input", { type: "range", max: turns, "aria-label": t("review.chart") });
    this.#slider.addEventListener("input", () => go(this.#slider.valueAsNumber));
    const drawing = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
    setAttributes(drawing, { "aria-hidden": true });
    drawing.append(svg("line", { x2: 100, y1: 50, y2: 50 }), this.#line);
    this.element = h(
      "figure",
      { class: "chart" },
      h("figcaption", {}, this.#title, this.#caption),
      h("div", { class: "plot" }, drawing, this.#marks, this.#slider),
    );
  }

  /**
   * @param {number} place
   * @param {{seat: number, verdicts: Verdict[], marked: Verdict[]}} findings
   */
  show(place, { seat, verdicts, marked }) {
    const count = this.#turns;
    const label = place < count ? t("review.turn", { number: place + 1, count }) : t("review.end");
    const known = verdicts.flatMap(({ turn, chance }) => (chance === null ? [] : { turn, chance }));
    const latest = known.findLast(({ turn }) => turn <= place);
    const figure = latest ? percent(latest.chance) : "";
    this.#slider.valueAsNumber = place;
    setAttributes(this.#slider, { "aria-valuetext": `${label} ${figure}` });
    fill(this.#title, t("review.chart"), " ", h("b", {}, figure));
    fill(this.#caption, label);
    this.element.style.setProperty("--at", `${this.#across(place)}%`);
    const points = known.map(({ turn, chance }) => `${this.#across(turn)},${100 - 100 * chance}`);
    setAttributes(this.#line, { "data-seat": seat, points: points.join(" ") });
    fill(
      this.#marks,
      marked.map((verdict) => this.#dot(verdict)),
    );
  }

  /** @param {Verdict} verdict */
  #dot({ turn, mark }) {
    const dot = h("span", { class: "mark", "data-mark": mark });
    dot.style.left = `${this.#across(turn)}%`;
    return dot;
  }

  /**
   * As a percentage of the plot.
   * @param {number} place
   */
  #across(place) {
    return (100 * place) / (this.#turns || 1);
  }
}
