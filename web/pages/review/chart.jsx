/** A player's chance of winning through the game, over their marks. It is also the slider. */

import { t } from "#i18n";
import { percent } from "./wording.jsx";

/** @param {{count: number, players: number, place: number, findings: import("./findings.jsx").Findings, onGo: (place: number) => void}} props */
export function Chart({ count, players, place, findings: { seat, verdicts, marked }, onGo }) {
  const across = (/** @type {number} */ turn) => (100 * turn) / (count || 1);
  const label = place < count ? t("review.turn", { number: place + 1, count }) : t("review.end");
  const known = verdicts.filter(({ chance }) => chance !== null);
  const latest = known.findLast(({ turn }) => turn <= place);
  const figure = latest ? percent(latest.chance) : "";
  const evenChance = 100 - 100 / players;
  const points = known.map(({ turn, chance }) => `${across(turn)},${100 - 100 * Number(chance)}`);
  return (
    <figure class="chart" style={{ "--at": `${across(place)}%` }}>
      <figcaption>
        <span>
          {t("review.chart")} <b>{figure}</b>
        </span>
        <span>{label}</span>
      </figcaption>
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <line x2="100" y1={evenChance} y2={evenChance} />
          <polyline data-seat={seat} points={points.join(" ")} />
        </svg>
        <div>
          {marked.map(({ turn, mark }) => (
            <span class="mark" data-mark={mark} style={{ insetInlineStart: `${across(turn)}%` }} />
          ))}
        </div>
        <input
          type="range"
          max={count}
          value={place}
          aria-label={t("review.chart")}
          aria-valuetext={`${label} ${figure}`}
          onInput={(event) => onGo(event.currentTarget.valueAsNumber)}
        />
      </div>
    </figure>
  );
}
