/** Lists of ended games: a player's, a page at a time, and a table's. Their look is in lists.css. */

import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "#backend";
import { list, moment, signed, t } from "#i18n";
import { Button, Fold, LinkButton, openDialog, reviewAddress, saveFile, toastRefusal } from "#ui";
import { shownNames } from "./names.jsx";
import { playersOf, useDropping } from "./table-rows.jsx";

/** The player's own games, newest first. */
export function OwnGames() {
  const [page, setPage] = useState(/** @type {Api.HistoryPage} */ ({ games: [], next: 0 }));
  const [hasFailed, setFailed] = useState(false);
  async function loadMore() {
    const more = await api.history({ before: page.next ?? 0 }).catch(toastRefusal);
    setFailed(!more);
    if (more) setPage({ games: [...page.games, ...more.games], next: more.next });
  }
  useLayoutEffect(() => void loadMore(), []);
  return (
    <div>
      <ul class="rows">
        {page.games.map((game) => (
          <GameRow game={game} isInOwnList />
        ))}
      </ul>
      <div class="row">
        {(hasFailed || Boolean(page.next)) && (
          <Button
            kind="small"
            label={t(hasFailed ? "app.retry" : "history.more")}
            onClick={loadMore}
          />
        )}
        {page.next === null && !page.games.length && <p class="muted">{t("history.none")}</p>}
      </div>
    </div>
  );
}

/** @param {string} code */
export async function openTableGames(code) {
  const rows = (await api.tableGames({ code })).map((game) => <GameRow game={game} />);
  openDialog(t("history.at_table"), <ul class="rows">{rows.reverse()}</ul>);
}

/** @param {{game: Api.EndedGame}} props */
export function Outcome({ game }) {
  const { ended, scores, your_seat, names, levels } = game;
  const unscored = t(game.void ? "results.void" : "results.abandoned");
  return (
    <>
      <span>
        <strong>
          {scores.length ? describeWinners(game, shownNames(names, levels)) : unscored}
        </strong>
        <span class="muted">
          {playersOf(game)} · {moment(ended)}
        </span>
      </span>
      {your_seat !== null && scores.length > 0 && <b>{signed(scores[your_seat])}</b>}
    </>
  );
}

/** @param {{game: Api.EndedGame, isInOwnList?: boolean}} props */
function GameRow({ game, isInOwnList }) {
  const {
    code,
    number,
    your_ratings: [before, rating],
  } = game;
  const { droppedRow, drop } = useDropping({ code, number });
  return (
    droppedRow || (
      <li>
        <Fold summary={<Outcome game={game} />}>
          <ScoreList game={game} names={shownNames(game.names, game.levels)} />
          {rating !== undefined && (
            <p class="muted">
              {t(game.among_strangers ? "strangers.rating.result" : "rating.result", {
                rating,
                change: signed(rating - before),
              })}
            </p>
          )}
          <div class="row">
            {game.event ? (
              <LinkButton kind="small" label={t("history.event")} to={`/e/${game.event}`} />
            ) : (
              <>
                <LinkButton
                  kind="small"
                  label={t("results.review")}
                  to={reviewAddress(code, number)}
                />
                <Button
                  kind="small"
                  label={t("results.download")}
                  onClick={() => api.record({ code, number }).then(saveFile)}
                />
                {isInOwnList && (
                  <LinkButton kind="small" label={t("history.table")} to={`/t/${code}`} />
                )}
              </>
            )}
            {isInOwnList && <Button kind="small quiet" label={t("history.drop")} onClick={drop} />}
          </div>
        </Fold>
      </li>
    )
  );
}

/** @type {(game: {winners: number[]}, names: string[]) => string} */
export function describeWinners({ winners }, names) {
  if (!winners.length) return t("history.nobody_won");
  const won = { names: list(winners.map((seat) => names[seat])) };
  return t(winners.length > 1 ? "history.shared" : "history.won", won);
}

/** @param {{game: {scores: number[], left: number[]}, names: string[]}} props */
export const ScoreList = ({ game: { scores, left }, names }) => (
  <dl>
    {scores.map((score, seat) => (
      <div>
        <dt>
          {left.includes(seat) ? (
            t("history.left", { name: names[seat] })
          ) : (
            <bdi>{names[seat]}</bdi>
          )}
        </dt>
        <dd>{signed(score)}</dd>
      </div>
    ))}
  </dl>
);
