/** Figures in tables, and the names that head them. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { signed, t } from "#i18n";

/** @param {{heads: Children[]}} props */
const TableHead = ({ heads }) => (
  <thead>
    <tr>
      {heads.map((head) => (
        <th scope="col">{head}</th>
      ))}
    </tr>
  </thead>
);

/** @param {{head: Children, cells: Children[], bold?: number[]}} props */
const TableRow = ({ head, cells, bold = [] }) => (
  <tr>
    <th scope="row">{head}</th>
    {cells.map((cell, at) => (
      <td>{bold.includes(at) ? <strong>{cell}</strong> : cell}</td>
    ))}
  </tr>
);

/** @param {{heads: string[], rows: Children[][]}} props each row begins with its name */
export const FigureTable = ({ heads, rows }) => (
  <table class="figures">
    <TableHead heads={heads} />
    <tbody>
      {rows.map(([head, ...cells]) => (
        <TableRow head={head} cells={cells} />
      ))}
    </tbody>
  </table>
);

/**
 * With `latest`, only so many games have a row. The totals count them all.
 * @param {{names: Children[], match: Api.Match, latest?: number, gameLabel?: (number: number) => Children}} props
 */
export function ScoreTable({ names, match, latest, gameLabel = String }) {
  const { games, results, points, wins } = match;
  const played = results.map(({ scores, winners }, place) => (
    <TableRow head={gameLabel(place + 1)} cells={scores.map(signed)} bold={winners} />
  ));
  const perRound = names.length;
  const rounds = Array.from({ length: Math.ceil(played.length / perRound) }, (_, round) => (
    <tbody>
      {(games ?? 0) > perRound && (
        <tr>
          <th scope="rowgroup" colSpan={perRound + 1}>
            {t("scores.round", { number: round + 1 })}
          </th>
        </tr>
      )}
      {played.slice(round * perRound, (round + 1) * perRound)}
    </tbody>
  ));
  return (
    <table class="scores" aria-label={t("scores.title")}>
      <TableHead heads={[t("scores.game"), ...names]} />
      {latest ? <tbody>{played.slice(-latest)}</tbody> : rounds}
      {games !== 1 && (
        <tfoot>
          <TableRow head={t("scores.total")} cells={points.map(signed)} />
          <TableRow head={t("scores.wins")} cells={wins} />
        </tfoot>
      )}
    </table>
  );
}

/**
 * Shows the first of `ways` that fits. Only the DOM can tell which does, so it writes the text itself.
 * @param {{ways: string[]}} props
 */
export function FittedName({ ways }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const text = /** @type {HTMLElement} */ (ref.current);
    const observer = new ResizeObserver(() =>
      ways.some((way) => {
        text.textContent = way;
        return text.scrollWidth <= text.clientWidth;
      }),
    );
    text.textContent = ways[0];
    observer.observe(text.parentElement ?? text);
    return () => observer.disconnect();
  }, [ways.join()]);
  return (
    <span class="name" role="img" aria-label={ways[0]}>
      <span ref={ref} />
    </span>
  );
}
