/** What follows a player to each of their devices. Only changes are sent, so the latest one holds. */

import { meApi } from "../backend/people.js";
import { remembered, tellWatchers } from "../lib/memory.js";
import { language } from "../lib/text.js";

/** @typedef {{key: string, language: string | null, endpoint: string | null}} PushOffer */
/** @typedef {{push: PushOffer | null, has_key: boolean}} Offers */

const FOLLOWING = [
  ...["name", "theme", "large-numbers", "sound", "language", "muted", "pace"],
  ...["opponents", "computer-setup", "friends-setup", "puzzles-solved", "lesson-done"],
  ...["saved-rules", "puzzle-results", "wins-found"],
];
const SETTLING_MS = 400;

/** As the server last gave them. */
const agreed = remembered("agreed", /** @type {Record<string, unknown>} */ ({}));

/** @type {Promise<Offers | null>} */
let latest = Promise.resolve(null);
let timer = 0;

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const own = (/** @type {string} */ name) => remembered(name, /** @type {unknown} */ (null));

export function keepFollowing() {
  exchange();
  addEventListener("remembered", (event) => {
    if (!FOLLOWING.includes(/** @type {CustomEvent} */ (event).detail)) return;
    clearTimeout(timer);
    timer = setTimeout(() => Object.keys(changes()).length && exchange(), SETTLING_MS);
  });
  document.addEventListener("visibilitychange", () => document.hidden || exchange());
}

/** Whether this server sends notifications, and whether the player has a key. */
export const offers = () => latest;

/** One after another, so that an older answer cannot overtake a newer. */
export function exchange() {
  latest = latest.then((before) => exchangeNow().catch(() => before));
  return latest;
}

function changes() {
  const all = FOLLOWING.map((name) => /** @type {const} */ ([name, own(name).get()]));
  return Object.fromEntries(
    all.filter(([name, value]) => value !== null && !isSame(value, agreed.get()[name])),
  );
}

/** This device has been unlinked, or its player deleted. Only its language stays. */
function forgetPlayer() {
  for (const name of [...FOLLOWING, "agreed", "key", "push-wanted"]) {
    if (name === "language" || own(name).get() === null) continue;
    own(name).set(null);
    tellWatchers(name);
  }
}

/** @returns {Promise<Offers>} */
async function exchangeNow() {
  const [before, spoken] = [FOLLOWING.map((name) => own(name).get()), language()];
  const { preferences, must_forget, ...offered } = await meApi.share({ changes: changes() });
  if (must_forget) {
    forgetPlayer();
    return meApi.share({ changes: {}, has_forgotten: true });
  }
  if (!isSame(preferences, agreed.get())) agreed.set(preferences);
  for (const [place, name] of FOLLOWING.entries()) {
    const isUntouched = isSame(own(name).get(), before[place]);
    if (!(name in preferences) || !isUntouched || isSame(preferences[name], before[place]))
      continue;
    own(name).set(preferences[name]);
    tellWatchers(name);
  }
  if (language() !== spoken) location.reload();
  return offered;
}
