/** Telling a player of their rating, and of a change in the level that suits them. */

import { api } from "#backend";
import { LADDER } from "#constants";
import { fetchRating } from "#features";
import { useRequest } from "#hooks";
import { levelNumber, signed, t } from "#i18n";
import { Avatar, href } from "#ui";
import { isComputer } from "../state.js";

/** @import { State } from "../state.js" */

/** @type {(state: State) => boolean} whether this player is alone against computers */
export const isRated = ({ seats, you, managed }) =>
  !managed &&
  you.seats.length === 1 &&
  seats.every((seat, at) => isComputer(seat) || at === you.seat);

/** @param {State} state */
export const suitedLevel = ({ seats }) => seats.find((seat) => seat.suited)?.level;

/** @type {(key: string, from: string, to: string) => string} */
export function describeLevelChange(key, from, to) {
  const way = levelNumber(to) > levelNumber(from) ? "up" : "down";
  return t(`${key}.${way}`, { name: LADDER[to], number: levelNumber(to) });
}

/** @param {{state: State}} props */
export function RatingChange({ state }) {
  const { code, game, match } = state;
  const { data } = useRequest(
    () => Promise.all([api.tableGames({ code }), fetchRating()]),
    [game.void],
  );
  if (!data) return null;
  const [games, { ratings, level }] = data;
  const { your_ratings: [before, rating] = [], hinted } =
    games.find(({ number }) => number === game.number) ?? {};
  if (rating === undefined) return t("rating.uncounted");
  const played = suitedLevel(state);
  const isNextAnother =
    played !== level && (match.over || match.games === 1) && rating === ratings.at(-1);
  return (
    <>
      <a href={href("/history")}>
        {t("rating.result", { rating, change: signed(rating - before) })}
      </a>
      {played && isNextAnother ? (
        <span>
          <Avatar level={level} /> {describeLevelChange("rating.next", played, level)}
        </span>
      ) : (
        hinted && rating === before && <span>{t("rating.hinted")}</span>
      )}
    </>
  );
}
