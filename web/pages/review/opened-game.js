/** The game under review. It is kept with its findings, so that Back need work nothing out again. */

import { api } from "#backend";
import { findOwnGame } from "#features/past-games.jsx";
import { stored } from "#storage";
import { here, replaceAddress } from "#ui";

/**
 * @typedef {object} Game
 * @property {string} key
 * @property {File} file
 * @property {Api.Review} review
 * @property {Api.EndedGame} [own] if this player played it
 * @property {Map<number, import("#features/past-games.jsx").Found>} found by seat
 * @property {boolean} [hasBeenTried]
 */

/** @type {Game | undefined} */
let opened;

function sourceAtAddress() {
  const query = here().searchParams;
  const [code, number] = [query.get("table"), Number(query.get("game") ?? 1)];
  return { key: code ? `${code}-${number}` : (query.get("file") ?? ""), code, number };
}

/** The game at this address, if it is the one that is open already. */
export const keptGame = () => (opened?.key === sourceAtAddress().key ? opened : undefined);

export async function gameAtAddress() {
  const { key, code, number } = sourceAtAddress();
  const saved = stored.reviewFiles.get(key);
  if (!code) return saved && openFile(key, saved);
  const file = await api.record({ code, number });
  const [review, own] = await Promise.all([api.review({ file }), findOwnGame(code, number)]);
  opened = { key, file, review, own, found: new Map() };
  return opened;
}

/** @param {File} chosen */
export async function gameInFile(chosen) {
  const bytes = new Uint8Array(await chosen.arrayBuffer());
  const saved = {
    name: chosen.name,
    bytes: Array.from(bytes, (one) => String.fromCharCode(one)).join(""),
  };
  const game = await openFile(`${Date.now()}`, saved);
  // Not in `history.state`, which Chromium drops at the first reload under the app's service worker.
  stored.reviewFiles.set(game.key, saved);
  replaceAddress(`/review?file=${game.key}`);
  return game;
}

/** @type {(key: string, saved: {name: string, bytes: string}) => Promise<Game>} */
async function openFile(key, { name, bytes }) {
  const content = Uint8Array.from(bytes, (one) => one.charCodeAt(0));
  const file = new File([content], name, { type: "text/plain" });
  opened = { key, file, review: await api.review({ file }), found: new Map() };
  return opened;
}
