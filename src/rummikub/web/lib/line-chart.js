/** Running totals, or ratings, as lines. Its look is in styles/line-chart.css. */

import { h, svg } from "./dom.js";
import { signed } from "./text.js";

/** @typedef {{name: string, points: number[]}} Line */

/** There are no more colours and dashes that can be told apart. */
export const MOST_LINES = 6;

/**
 * @param {string} caption
 * @param {Line[]} lines of one length, and at least 2
 * @param {{isScore?: boolean}} [options] a score has a sign, and is measured from zero
 */
export function lineChart(caption, lines, { isScore = true } = {}) {
  const [base, word] = isScore ? [0, signed] : [lines[0].points[0], String];
  const all = [base, ...lines.flatMap((line) => line.points)];
  const [low, high] = [Math.min(...all), Math.max(...all)];
  const y = (/** @type {number} */ value) => (100 * (high - value)) / (high - low || 1);
  /** @type {(line: Line, place: number) => Element} */
  const draw = ({ points }, place) => {
    const spots = points.map((value, at) => `${(100 * at) / (points.length - 1)},${y(value)}`);
    return svg("polyline", { "data-line": place, points: spots.join(" ") });
  };
  const summary = lines.map(({ name, points }) => `${name} ${word(points.at(-1) ?? 0)}`);
  const drawing = svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  drawing.append(svg("line", { x2: 100, y1: y(base), y2: y(base) }), ...lines.map(draw));
  const scale = h(
    "div",
    { class: "scale" },
    [...new Set([high, low])].map((end) => h("span", {}, word(end))),
  );
  const keys = lines.map(({ name }, place) => h("li", { "data-line": place }, name));
  return h(
    "figure",
    { class: "line-chart" },
    h("figcaption", { class: "muted" }, caption),
    h("div", { role: "img", "aria-label": summary.join(", ") }, scale, drawing),
    lines.length > 1 && h("ul", {}, keys),
  );
}
