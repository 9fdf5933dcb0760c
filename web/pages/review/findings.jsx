/** One player's findings, filled in as they come: the key moments, and every marked turn. */

import { useLayoutEffect, useState } from "preact/hooks";
import { ifRefused } from "#backend";
import { findingsOn, NOTHING_FOUND, saveFindings, WeakSpot } from "#features/past-games.jsx";
import { useRerender } from "#hooks";
import { list, t } from "#i18n";
import { Button, Fold, Select } from "#ui";
import { describeChances, describeFigures, describeWhy, nameOf, titleOf } from "./wording.jsx";

/** @import { Game } from "./opened-game.js" */
/** @typedef {ReturnType<typeof useFindings>} Findings */

/**
 * @param {Game} game
 * @param {number} seat
 */
export function useFindings({ file, review, own, found }, seat) {
  const [error, setError] = useState("");
  const [tries, setTries] = useState(0);
  const rerender = useRerender();
  useLayoutEffect(() => {
    const stop = new AbortController();
    async function collect() {
      for await (const soFar of findingsOn(file, seat, { from: found.get(seat) })) {
        if (stop.signal.aborted) return;
        if (soFar.share === 1 && own?.your_seat === seat) saveFindings(own, review, soFar);
        found.set(seat, soFar);
        rerender();
      }
    }
    setError("");
    collect().catch(ifRefused(({ message }) => stop.signal.aborted || setError(message)));
    return () => stop.abort();
  }, [seat, tries]);
  const { verdicts, moments, ...figures } = found.get(seat) ?? NOTHING_FOUND;
  return {
    ...figures,
    seat,
    verdicts,
    error,
    // A mark that only repeats the turn before's has no weight.
    marked: verdicts.filter(({ weight }) => weight),
    moments: moments.flatMap((moment) => verdicts.filter(({ turn }) => turn === moment)),
    tryAgain: () => setTries(tries + 1),
  };
}

/** @param {{game: Game, findings: Findings, place: number, onGo: (turn: number) => void, onTry: (turn: number) => void, onSeat: (seat: number) => void}} props */
export function FindingsList({ game: { review, own }, findings, place, onGo, onTry, onSeat }) {
  const { seat, share, error, marked, moments, tryAgain } = findings;
  /** @param {Api.Verdict} verdict */
  const entry = (verdict) => (
    <button
      type="button"
      class="entry"
      data-turn={verdict.turn}
      aria-current={verdict.turn === place || undefined}
      onClick={() => onGo(verdict.turn)}
    >
      <span class="mark" data-mark={verdict.mark} />
      <b>{titleOf(verdict)}</b>
      <span class="muted">{describeFigures(verdict)}</span>
    </button>
  );
  return (
    <div class="stack findings">
      <div role="status">
        {error && [
          <p class="error">{error}</p>,
          <Button kind="small" label={t("app.retry")} onClick={tryAgain} />,
        ]}
        {!error && share < 1 && <progress value={share} aria-label={t("review.loading")} />}
        {share === 1 && <Outcome findings={findings} />}
      </div>
      <ul class="moments">
        {moments.map((verdict) => (
          <li key={verdict.turn}>
            {entry(verdict)}
            <Button kind="small" label={t("review.try")} onClick={() => onTry(verdict.turn)} />
            <p>{describeWhy(review, verdict)}</p>
            <p class="muted">{describeChances(verdict)}</p>
          </li>
        ))}
      </ul>
      {share === 1 && own?.your_seat === seat && <WeakSpot />}
      {marked.some((one) => !moments.includes(one)) && (
        <Fold summary={t("review.marks")}>
          <ul class="mark-list">
            {marked.map((verdict) => (
              <li>{entry(verdict)}</li>
            ))}
          </ul>
        </Fold>
      )}
      <p class="muted">{t("review.marks.note")}</p>
      <Select
        label={t("review.marks.whose")}
        options={[...review.names.keys()]}
        describe={(one) => nameOf(review, one)}
        value={seat}
        onChange={onSeat}
      />
    </div>
  );
}

/** @param {{findings: Findings}} props */
function Outcome({ findings: { accuracy, is_clean, verdicts } }) {
  const unjudged = verdicts
    .filter(({ chance }) => chance === null)
    .map(({ turn }) => `${turn + 1}`);
  return (
    <div class="outcome">
      {accuracy !== null && [
        <b class="figure">{accuracy}</b>,
        <p>
          <b>{t("review.accuracy")}</b> <span class="muted">{t("review.accuracy.about")}</span>
        </p>,
      ]}
      {is_clean && (
        <p class="whole">
          <b>{t("review.clean")}</b> {t("review.marks.none")}
        </p>
      )}
      {unjudged.length > 0 && (
        <p class="whole">{t("review.too_hard", { turns: list(unjudged) })}</p>
      )}
    </div>
  );
}
