/** A chart of running totals or ratings. Its look is in line-chart.css. */

import { shortList, signed } from "#i18n";

/** There are no more colours and dashes that can be told apart. */
export const MAX_CHART_LINES = 6;

/**
 * Running totals, which have a sign and are measured from zero, or else ratings.
 * @param {{caption: string, lines: {name: string, points: number[]}[], isScore?: boolean}} props
 */
export function LineChart({ caption, lines, isScore = true }) {
  const [base, format] = isScore ? [0, signed] : [lines[0].points[0], String];
  const all = [base, ...lines.flatMap((line) => line.points)];
  const [low, high] = [Math.min(...all), Math.max(...all)];
  const y = (/** @type {number} */ value) => (100 * (high - value)) / (high - low || 1);
  const path = (/** @type {number[]} */ points) =>
    points.map((value, at) => `${(100 * at) / (points.length - 1)},${y(value)}`).join(" ");
  const summary = lines.map(({ name, points }) => `${name} ${format(points.at(-1) ?? 0)}`);
  return (
    <figure class="line-chart">
      <figcaption class="muted">{caption}</figcaption>
      <div role="img" aria-label={shortList(summary)}>
        <div class="scale">
          {[...new Set([high, low])].map((end) => (
            <span>{format(end)}</span>
          ))}
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <line x2="100" y1={y(base)} y2={y(base)} />
          {lines.map(({ points }, at) => (
            <polyline data-line={at} points={path(points)} />
          ))}
        </svg>
      </div>
      {lines.length > 1 && (
        <ul>
          {lines.map(({ name }, at) => (
            <li data-line={at}>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
      )}
    </figure>
  );
}
