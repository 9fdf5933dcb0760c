/** Looking things up in an event. Rounds, tables and games count from 1, as in Python. */

/** @typedef {{round: number, table: number, game: number}} Place */
/** @typedef {Parameters<Api.Operations["enterResult"]>[0]} Entry */

/**
 * What has been typed for a game. `seats` and `revision` are as they were when the form was opened.
 * @typedef {object} ResultDraft
 * @property {number[]} seats
 * @property {number} revision
 * @property {number[]} players those of the seats who played
 * @property {Record<number, import("./sheet.js").RackEntry>} racks by entrant
 * @property {Record<number, string>} scores by entrant
 * @property {boolean} isByScores
 */

/** @type {(event: string, place: Place) => string} */
export const placeKey = (event, { round, table, game }) => `${event} ${round} ${table} ${game}`;

/** @type {(event: Api.Event, place: Omit<Place, "game">) => Api.EventTable | undefined} */
export const tableAt = (event, { round, table }) => event.rounds[round - 1]?.tables[table - 1];

/** @type {(event: Api.Event, place: Place) => Api.EventGame | undefined} */
export const gameAt = (event, place) => tableAt(event, place)?.games[place.game - 1];

/** @param {Api.Event} event */
export const gamesIn = (event) =>
  event.rounds.flatMap(({ tables }, round) =>
    tables.flatMap(({ games }, table) =>
      games.map((game, index) => ({
        ...game,
        place: { round: round + 1, table: table + 1, game: index + 1 },
      })),
    ),
  );

/** @type {(round: Api.Round | undefined, entrant: number | null) => number} 0 if they have no seat */
export const tableNumberOf = (round, entrant) =>
  (round?.tables.findIndex(({ seats }) => entrant !== null && seats.includes(entrant)) ?? -1) + 1;

/** @type {(event: Api.Event, entrants: number[]) => string[]} */
export const namesOf = (event, entrants) => entrants.map((one) => event.entrants[one].name);

/** @type {(event: Api.Event, locale: string) => (Api.Entrant & {id: number})[]} */
export function entrantsByName(event, locale) {
  const { compare } = new Intl.Collator(locale, { numeric: true });
  return event.entrants
    .map((entrant, id) => ({ ...entrant, id }))
    .filter(({ name }) => name)
    .sort((a, b) => compare(a.name, b.name));
}

/** @param {Api.EventTable} table */
export const countResults = ({ games }) => games.filter(({ result }) => result).length;

/** @type {(event: Api.Event, table: Api.EventTable) => boolean} */
export const isTableDone = (event, table) =>
  event.terms.is_online
    ? Boolean(table.code) && !table.games_left
    : countResults(table) === table.games.length;

/** @type {(event: Api.Event, round: Api.Round) => boolean} */
export const isRoundDone = (event, { tables }) => tables.every((one) => isTableDone(event, one));

/**
 * A score card has a gain beside its losses, and racks never do. So what is copied from one is scores.
 * @param {string[]} typed one for each player
 * @returns {number[] | null}
 */
export function asSignedScores(typed) {
  const texts = typed.map((text) => text.replace(/\s/g, "").replace(/^[−–]/, "-"));
  if (!texts.every((text) => /^[+-]?\d+$/.test(text))) return null;
  const scores = texts.map(Number);
  return Math.min(...scores) < 0 && Math.max(...scores) > 0 ? scores : null;
}
