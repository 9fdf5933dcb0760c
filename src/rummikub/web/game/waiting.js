/** What the board says while it is someone else's turn. */

import { backend } from "../backend/backend.js";
import { button } from "../lib/controls.js";
import { duration } from "../lib/dates.js";
import { share } from "../lib/sharing.js";
import { rich, t } from "../lib/text.js";
import { drawTiles } from "../lib/tile-view.js";
import { parseTiles } from "../lib/tiles.js";
import { isMissing, isOurTurn, isYou, nameOf } from "./state.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Send, State } from "./state.js" */

/**
 * @param {State} state
 * @param {Send} send
 * @param {boolean} isRackCovered
 * @returns {Child}
 */
export function whileWaiting(state, send, isRackCovered) {
  const { game, seats, you, settings } = state;
  const [mover, name, last] = [seats[game.turn], nameOf(state, game.turn), game.log.at(-1)];
  const isSeated = you.seats.length > 0;
  if (game.end || state.paused || (isRackCovered && isOurTurn(state))) return "";
  if (game.awaits_return) {
    const goOn = () => send({ type: "go_on" });
    return [t("turn.awaited", { name }), isSeated && button(t("turn.wait_no_more"), goOn, "small")];
  }
  const cover = () => send({ type: "cover", seat: game.turn });
  const covering = you.may_cover.includes(game.turn) && button(t("turn.cover"), cover, "small");
  if (settings.days_per_turn && isMissing(mover)) {
    const time = game.due_in === null ? "" : duration(game.due_in);
    const telling = isSeated && tellingButton(state.code, name);
    return [t(time ? "turn.has_time" : "turn.is_next", { name, time }), covering || telling];
  }
  if (isMissing(mover)) return [t("turn.away", { name }), covering];
  if (covering) return [t("turn.theirs", { name }), covering];
  if (game.hinted) return t("turn.theirs_hinted", { name });
  if (last?.drawn && isYou(state, last.seat) && !isRackCovered) {
    const tiles = drawTiles(parseTiles(you.rack).slice(-last.drawn).join(" "));
    return rich("turn.theirs_after_draw", { tiles, name });
  }
  return t(isSeated ? "turn.theirs" : "turn.watching", { name });
}

/**
 * For someone who may get no notification.
 * @param {string} code
 * @param {string} name
 */
function tellingButton(code, name) {
  // At the server's own computer, the page's address may be one that nobody else can reach.
  const isOwnComputer = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  const tell = async () => {
    const link = isOwnComputer ? await backend.invitation(code).catch(() => null) : null;
    share(link?.url ?? location.origin + location.pathname, t("turn.tell.message", { name }));
  };
  return button(t("turn.tell"), tell, "small");
}
