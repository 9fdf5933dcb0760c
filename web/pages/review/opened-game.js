/** The game under review. It is kept with its findings, so that Back need work nothing out again. */

import { api } from "#backend";
import { findOwnGame } from "#features/past-games.jsx";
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

/**
 * A chosen file, as the page's history holds it. A `File` there does not outlast Back.
 * @typedef {{key: string, name: string, bytes: ArrayBuffer}} Upload
 */

/** @type {Game | undefined} */
let opened;

function sourceAtAddress() {
  const query = here().searchParams;
  const [code, number] = [query.get("table"), Number(query.get("game") ?? 1)];
  /** @type {Upload | undefined} */
  const upload = history.state?.upload;
  return { key: code ? `${code}-${number}` : upload?.key, code, number, upload };
}

/** The game at this address, if it is the one that is open already. */
export const keptGame = () => (opened?.key === sourceAtAddress().key ? opened : undefined);

export async function gameAtAddress() {
  const { key, code, number, upload } = sourceAtAddress();
  if (!code) return upload && openUpload(upload);
  const file = await api.record({ code, number });
  const [review, own] = await Promise.all([api.review({ file }), findOwnGame(code, number)]);
  opened = { key: `${key}`, file, review, own, found: new Map() };
  return opened;
}

/** @param {File} chosen */
export async function gameInFile(chosen) {
  const upload = { key: `${Date.now()}`, name: chosen.name, bytes: await chosen.arrayBuffer() };
  const game = await openUpload(upload);
  replaceAddress("/review", { upload });
  return game;
}

/** @param {Upload} upload */
async function openUpload({ key, name, bytes }) {
  const file = new File([bytes], name, { type: "text/plain" });
  opened = { key, file, review: await api.review({ file }), found: new Map() };
  return opened;
}
