/** The player's rating. It is cached, so that the home page can show it at once. */

import { api } from "#backend";
import { stored } from "#storage";

export async function fetchRating() {
  const reply = await api.rating();
  const { games, ratings, level } = reply;
  stored.lastRating.value = { level, rating: games ? ratings.at(-1) : undefined };
  return reply;
}
