/** How well each game was played. A figure that is not yet known is worked out while the page is open. */

import { useEffect, useRef, useState } from "preact/hooks";
import { api, ifRefused, ignoreRefusal } from "#backend";
import { LineChart } from "#features/line-chart.jsx";
import { accuracyOf, reviewInBackground } from "#features/past-games.jsx";
import { t } from "#i18n";
import { Button, Card, flag } from "#ui";
import { Figures } from "./figures.jsx";

const MAX_GAMES = 100;
/** Few enough to leave most of a server's limit on searches for the player's hints. */
const GAMES_AT_ONCE = 15;
const AVERAGED = 5;

/** A game with real tiles has no record, and in one that the player left a computer played on. */
const canBeReviewed = (/** @type {Api.EndedGame} */ { event, scores, left, your_seat }) =>
  !event && scores.length > 0 && your_seat !== null && !left.includes(your_seat);

async function latestGames() {
  /** @type {Api.EndedGame[]} */
  const games = [];
  for (
    let before = /** @type {number | null} */ (0);
    before !== null && games.length < MAX_GAMES;
  ) {
    /** @type {Api.HistoryPage} */
    const page = await api.history({ before });
    games.push(...page.games);
    before = page.next;
  }
  return games.filter(canBeReviewed);
}

/** @param {Api.EndedGame} game */
const isUnknown = (game) => accuracyOf(game) === undefined;

/** @param {number[]} figures */
const meanOf = (figures) => Math.round(figures.reduce((sum, one) => sum + one) / figures.length);

/** @param {{gameCount: number}} props */
export function Accuracy({ gameCount }) {
  const [games, setGames] = useState(/** @type {Api.EndedGame[] | undefined} */ (undefined));
  const [share, setShare] = useState(1);
  const leaving = useRef(new AbortController()).current;

  /** @param {Api.EndedGame[]} games the latest first */
  async function workOut(games) {
    const unknown = games.filter(isUnknown).slice(0, GAMES_AT_ONCE);
    for (const [done, game] of unknown.entries()) {
      if (leaving.signal.aborted) return;
      setShare(done / unknown.length);
      // Another tab or device may have done it meanwhile.
      if (isUnknown(game)) await reviewInBackground(game, leaving.signal).catch(ignoreRefusal);
    }
    setShare(1);
  }

  useEffect(() => {
    latestGames().then(
      (games) => {
        setGames(games);
        return workOut(games.slice(0, GAMES_AT_ONCE));
      },
      ifRefused(() => setGames([])),
    );
    return () => leaving.abort();
  }, []);

  const figures = (games ?? []).flatMap((game) => accuracyOf(game) ?? []).reverse();
  const averages = figures.map((_, at) => meanOf(figures.slice(0, at + 1).slice(-AVERAGED)));
  const average = t("history.accuracy.average", { count: Math.min(AVERAGED, gameCount) });
  const hasUnknown = !games || games.some(isUnknown);
  const isWorking = !games || share < 1;
  if (!figures.length && !hasUnknown) return null;
  /** @type {[string, number | string][]} */
  const headline = [
    [t("history.accuracy.last"), figures.at(-1) ?? "…"],
    [average, averages.at(-1) ?? "…"],
  ];
  // The chart's room is kept while it is worked out, so that the list of games stays put.
  const [isCharted, isAwaited] = [figures.length > 1, gameCount > 1 && isWorking];
  return (
    <Card kind="accuracy" heading={t("review.accuracy")}>
      <Figures of={headline.slice(0, gameCount)} />
      {(isCharted || isAwaited) && (
        <div data-awaited={flag(!isCharted)}>
          <LineChart
            caption={t("history.accuracy.by_game")}
            lines={[
              { name: t("history.accuracy.each"), points: isCharted ? figures : [0, 0] },
              { name: average, points: isCharted ? averages : [0, 0] },
            ]}
            isScore={false}
          />
        </div>
      )}
      <p class="muted">{t("review.accuracy.about")}</p>
      {games?.slice(isWorking ? GAMES_AT_ONCE : 0).some(isUnknown) && (
        <div class="row">
          <Button
            kind="small"
            disabled={isWorking}
            label={t("history.accuracy.more")}
            onClick={() => workOut(games)}
          />
        </div>
      )}
      {share < 1 && <progress value={share} aria-label={t("review.loading")} />}
    </Card>
  );
}
