/** Telling a player of their rating, and of a change in the level that suits them. */

import { backend } from "../backend/backend.js";
import { href } from "../lib/address.js";
import { toast } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { face } from "../lib/face.js";
import { rungOf } from "../lib/levels.js";
import { remembered } from "../lib/memory.js";
import { signed, t } from "../lib/text.js";
import { LADDER } from "../options.js";
import { isComputer } from "./state.js";

/** @import { EndedGame } from "../people/ended-games.js" */
/** @import { State } from "./state.js" */

/**
 * @typedef {object} Progress
 * @property {number} games those that counted
 * @property {number[]} ratings before the latest games, and after each
 * @property {number} deviation
 * @property {string} level the one that suits
 */

const levelMet = remembered("level-met", "");

/** @type {(state: State) => boolean} whether this player is alone against computers */
export const isRated = ({ seats, you }) =>
  you.seats.length === 1 && seats.every((seat, at) => isComputer(seat) || at === you.seat);

/** @type {(state: State) => string | null | undefined} */
const suitedLevel = ({ seats }) => seats.find((seat) => seat.suited)?.level;

/**
 * @param {string} key
 * @param {string} from
 * @param {string} to
 */
function wordChange(key, from, to) {
  const way = rungOf(to) > rungOf(from) ? "up" : "down";
  return t(`${key}.${way}`, { name: LADDER[to], number: rungOf(to) });
}

/** @param {State} state of a game that has just been dealt */
export function announceLevel(state) {
  const [before, level] = [levelMet.get(), suitedLevel(state)];
  if (!level || level === before || !state.you.seats.length) return;
  levelMet.set(level);
  if (before) toast(wordChange("rating.now", before, level));
}

/**
 * For the results. It keeps its room while it is fetched, so that no button moves under a finger.
 * @param {State} state
 */
export function ratingLine(state) {
  const { code, game } = state;
  if (!isRated(state)) return null;
  const line = h("p", { class: "rating", role: "status" });
  /** @type {(answers: [EndedGame[], Progress]) => void} */
  const draw = ([games, { ratings, level }]) => {
    const { your_ratings = [], hinted } = games.find(({ number }) => number === game.number) ?? {};
    if (!your_ratings.length) return fill(line, t("rating.uncounted"));
    const [before, rating] = your_ratings;
    const [played, change] = [suitedLevel(state), signed(rating - before)];
    const figure = h("a", { href: href("/history") }, t("rating.result", { rating, change }));
    const isNextAnother =
      played !== level &&
      (state.match.over || state.match.games === 1) &&
      rating === ratings.at(-1);
    const news =
      played && isNextAnother
        ? [face(level), " ", wordChange("rating.next", played, level)]
        : hinted && rating === before && t("rating.hinted");
    fill(line, figure, news && h("span", {}, news));
  };
  Promise.all([backend.tableGames(code), backend.rating()]).then(draw, () => {});
  return line;
}
