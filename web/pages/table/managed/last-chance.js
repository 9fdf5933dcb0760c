/** The warning to a player whose next missed turn brings in a computer. */

import { t } from "#i18n";

/** @import { Card } from "../seat-requests.jsx" */
/** @import { Room } from "../state.js" */

/** @type {(room: Room, text: string, close: (key: string) => void) => Card | undefined} */
export function lastChanceCard({ managed, game, you }, text, close) {
  const seat = you.seats.find((one) => managed?.last_chance.includes(one));
  if (seat === undefined || !game || game.end) return undefined;
  const turnsAgo = game.log.length - game.log.findLastIndex((turn) => turn.seat === seat);
  const key = `missed ${game.number} ${game.turns - turnsAgo}`;
  return { key, text: t(text), answers: [[t("notice.ok"), () => close(key)]] };
}
