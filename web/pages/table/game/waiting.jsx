/** What the board says while it is someone else's turn. */

import { api, ignoreRefusal } from "#backend";
import { duration, rich, t } from "#i18n";
import { parseTiles } from "#model/tiles.js";
import { share, Tiles } from "#ui";
import { openInvitation } from "../invitation.jsx";
import { isOurTurn, isYou, nameOf } from "../state.js";

/** @param {string} tiles those of the rack that a plan has lost, if any */
export const describeLoss = (tiles) =>
  tiles ? rich("plan.lost_tiles", { tiles: <Tiles of={tiles} /> }) : t("plan.lost");

/**
 * @param {ReturnType<typeof waitingMessage>} message
 * @param {import("./planner.js").Planner} planner
 * @returns {ReturnType<typeof waitingMessage>}
 */
export function withPlanNews([words, ...rest], { view, current }) {
  const lost = current.value?.lost;
  if (lost !== undefined) return [[describeLoss(lost), " ", words], ...rest];
  return view.value === "plan" && words
    ? [[t("plan.shown"), " ", words], ...rest]
    : [words, ...rest];
}

/**
 * @param {import("../state.js").State} state
 * @param {import("../session.js").Session} session
 * @param {boolean} isCovered
 * @returns {Parameters<import("#board").Board["status"]["say"]>}
 */
export function waitingMessage(state, { send, managed }, isCovered) {
  const { code, game, seats, you, settings } = state;
  const [mover, name, last] = [seats[game.turn], nameOf(state, game.turn), game.log.at(-1)];
  const [isSeated, isAway] = [you.seats.length > 0, !mover.present && !mover.covered];
  if (game.end || state.paused || isOurTurn(state)) return [""];
  if (managed.value && isAway) return [managed.value.describeWait(state, name)];
  if (game.awaits_return) {
    const goOn = { label: t("turn.wait_no_more"), onClick: () => send({ type: "go_on" }) };
    return [t("turn.awaited", { name }), "plain", isSeated && goOn];
  }
  const cover = you.may_cover.includes(game.turn) && {
    label: t("turn.cover"),
    onClick: () => send({ type: "cover", seat: game.turn }),
  };
  if (settings.days_per_turn && isAway) {
    const time = game.due_in === null ? "" : duration(game.due_in);
    const tell = isSeated && { label: t("turn.tell"), onClick: () => shareReminder(code, name) };
    return [t(time ? "turn.has_time" : "turn.is_next", { name, time }), "plain", cover || tell];
  }
  if (isAway || cover) return [t(isAway ? "turn.away" : "turn.theirs", { name }), "plain", cover];
  if (game.hinted) return [t("turn.theirs_hinted", { name })];
  const skip = you.may_skip &&
    settings.pace !== "fast" && {
      label: t("turn.skip"),
      onClick: () => send({ type: "skip_wait" }),
    };
  if (last?.drawn && isYou(state, last.seat) && !isCovered) {
    const tiles = <Tiles of={parseTiles(you.rack).slice(-last.drawn).join(" ")} />;
    return [rich("turn.theirs_after_draw", { tiles, name }), "plain", skip];
  }
  return [t(isSeated ? "turn.theirs" : "turn.watching", { name }), "plain", skip];
}

/** @type {(code: string, name: string) => Promise<void>} for someone who may get no notification */
async function shareReminder(code, name) {
  // At the server's own computer, the page's address may be one that nobody else can reach.
  const isOwnComputer = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  const link = isOwnComputer ? await api.tableLink({ code }).catch(ignoreRefusal) : null;
  if (link?.loopback_only) openInvitation(code);
  else share(link?.url ?? location.origin + location.pathname, t("turn.tell.message", { name }));
}
