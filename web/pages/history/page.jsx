/** A player's record, and all their ended games. */

import { api } from "#backend";
import { OwnGames } from "#features";
import { LineChart } from "#features/line-chart.jsx";
import { useRefresh, useRequest } from "#hooks";
import { describeComputer, describeLevel, isolate, signed, t } from "#i18n";
import { Alert, Avatar, Button, Card, FigureTable, isApp, Page } from "#ui";
import { Accuracy } from "./accuracy.jsx";
import { Figures } from "./figures.jsx";

export default function HistoryPage() {
  const { data, error, reload } = useRequest(() =>
    Promise.all([api.career(), api.rating(), isApp ? undefined : api.strangers()]),
  );
  const [career, rating, strangers] = data ?? [];
  useRefresh(reload);
  return (
    <Page title={t("history.title")}>
      <div class="columns">
        <div class="stack">
          {rating && rating.games > 0 && <Rating {...rating} />}
          {strangers && strangers.rating.games > 0 && <StrangerRating {...strangers.rating} />}
          {career && career.games > 0 && <Accuracy key={career.games} gameCount={career.games} />}
          {career && career.games > 0 && <Career {...career} />}
          {error && !data && (
            <Card>
              <Alert message={error.message} />
              <Button label={t("app.retry")} onClick={reload} />
            </Card>
          )}
        </div>
        <section class="card">
          <h2>{t("home.finished_games")}</h2>
          {(data || error) && <OwnGames key={career?.games} />}
        </section>
      </div>
    </Page>
  );
}

/** @param {Api.Rating} rating */
const Rating = ({ ratings, deviation, level }) => (
  <Card>
    <Figures
      of={[
        [t("rating.yours", { deviation }), ratings.at(-1)],
        [t("rating.suits"), [<Avatar level={level} />, " ", describeLevel(level)]],
      ]}
    />
    <RatingChart ratings={ratings} />
    <p class="muted">
      {t("rating.how")} {t("rating.fair")}
    </p>
  </Card>
);

/** @param {Api.Rating} rating */
const StrangerRating = ({ ratings, deviation }) => (
  <Card heading={t("strangers.title")}>
    <Figures of={[[t("rating.yours", { deviation }), ratings.at(-1)]]} />
    <RatingChart ratings={ratings} />
    <p class="muted">{t("strangers.rating.how")}</p>
  </Card>
);

/** @param {{ratings: number[]}} props */
const RatingChart = ({ ratings }) => (
  <LineChart
    caption={t("rating.by_game")}
    lines={[{ name: t("seat.you"), points: ratings }]}
    isScore={false}
  />
);

/** @param {Api.Career} career */
const Career = ({ games, wins, points, streak, best_streak, totals, opponents }) => (
  <Card>
    <Figures
      of={[
        [t("history.games"), games],
        [t("scores.wins"), wins],
        [t("history.points"), signed(points)],
        [t("history.streak"), streak],
        [t("history.best_streak"), best_streak],
      ]}
    />
    <LineChart caption={t("history.by_game")} lines={[{ name: t("seat.you"), points: totals }]} />
    <FigureTable
      heads={[t("history.against"), t("history.games"), t("history.ahead"), t("history.behind")]}
      rows={opponents.map(({ name, level, games, ahead, behind }) => [
        level ? describeComputer(level) : isolate(name),
        games,
        ahead,
        behind,
      ])}
    />
  </Card>
);
