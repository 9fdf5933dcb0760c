/** Everything at a table that is not a move. */

import { openHelp } from "../board/help.js";
import { href, isApp } from "../lib/address.js";
import { button, segmented } from "../lib/controls.js";
import { ask, openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { later } from "../lib/later.js";
import { remembered } from "../lib/memory.js";
import { openSettings } from "../lib/settings.js";
import { t } from "../lib/text.js";
import { ROUNDS_UNDER_WAY } from "../options.js";
import { latestAccess } from "../setup/access.js";
import { rulesAddress } from "../setup/house-rules.js";
import { describeSetup } from "../setup/summary.js";
import { ownSeatItems } from "./own-seat.js";
import { isRated } from "./progress.js";
import { scoreSheet } from "./results.js";
import { isHost, nameOf } from "./state.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { IconName } from "../lib/icons.js" */
/** @import { Send, State } from "./state.js" */

const PACES = ["slow", "normal", "fast"];
const usualPace = remembered("pace", "");

/**
 * Gives a table the pace that its host last chose at any.
 * @param {State} state
 * @param {Send} send
 */
export function keepUsualPace(state, send) {
  const pace = usualPace.get();
  if (isHost(state) && pace && pace !== state.settings.pace) send({ type: "set_pace", pace });
}

/**
 * @param {() => State} latest play goes on while the menu is open
 * @param {Send} send
 * @param {(game: number) => void} abandon
 */
export function openMenu(latest, send, abandon) {
  const state = latest();
  const { game, seats, you, settings, watchers, paused } = state;
  const hosting = isHost(state) && !game.end;

  /** @type {(symbol: IconName, label: string, action: () => unknown) => HTMLElement} */
  const item = (symbol, label, action) => {
    const choose = () => {
      dialog.close();
      action();
    };
    return button(label, choose, "quiet", symbol);
  };
  /** @type {(symbol: IconName, label: string, address: string) => HTMLElement} */
  const link = (symbol, label, address) =>
    h("a", { class: "button quiet", href: href(address) }, icon(symbol), label);

  const pause = paused ? "resume" : "pause";
  const covers = you.may_cover.map((seat) => {
    const label = t("menu.cover", { name: nameOf(state, seat) });
    return item("computer", label, () => send({ type: "cover", seat }));
  });
  const returns = you.seats
    .filter((seat) => seats[seat].covered)
    .map((seat) => {
      const label = t("notice.is_back", { name: nameOf(state, seat) });
      return you.seats.length > 1 && item("person", label, () => send({ type: "take_back", seat }));
    });
  /** @type {[string, string][]} */
  const paces = PACES.map((pace) => [pace, t(`menu.pace.${pace}`)]);
  /** @param {string} pace */
  const setPace = (pace) => {
    usualPace.set(pace);
    send({ type: "set_pace", pace });
  };
  const askToAbandon = async () => (await confirmAbandoning(latest())) && abandon(game.number);
  const invite = t(latestAccess() ? "access.title" : "menu.invite");
  const seldomNeeded = [
    game.number > 1 &&
      item("log", t("history.at_table"), () =>
        later(import("../people/ended-games.js"), (it) => it.openTableGames(state.code)),
      ),
    item("keyboard", t("help.title"), openHelp),
    !isApp &&
      item("link", invite, () =>
        later(import("../setup/invitation.js"), (it) => it.openInvitation(state.code)),
      ),
    ownSeatItems(latest, send).map((one) => item(...one)),
  ];
  const dialog = openDialog(
    t("menu.title"),
    h(
      "p",
      { class: "muted" },
      describeSetup(settings),
      watchers > 0 && [h("br"), t("menu.watchers", { count: watchers })],
    ),
    isHost(state) &&
      seats.some((seat) => seat.level || seat.covered) &&
      segmented(t("menu.pace"), paces, settings.pace, setPace),
    h(
      "div",
      { class: "menu" },
      hosting && item(paused ? "play" : "pause", t(`menu.${pause}`), () => send({ type: pause })),
      covers,
      returns,
      item("trophy", t("scores.title"), () => openDialog(t("scores.title"), scoreSheet(latest()))),
      item("settings", t("settings.title"), openSettings),
      link("book", t("rules.title"), rulesAddress(settings.rules)),
      hosting && item("flag", t("menu.abandon"), askToAbandon),
      link("home", t("page.home"), "/"),
      foldedAway(seldomNeeded),
    ),
  );
}

/** @param {Child} items */
function foldedAway(items) {
  const unfold = () => {
    fill(fold, items);
    fold.querySelector("button")?.focus();
    fold.scrollIntoView({ block: "nearest" });
  };
  const fold = h("div", { class: "fold" }, button(t("menu.more"), unfold, "quiet", "plus"));
  return fold;
}

/** @param {State} state */
function confirmAbandoning(state) {
  const isLoss = isRated(state) && state.game.turns >= ROUNDS_UNDER_WAY * state.seats.length;
  return ask({
    title: t("confirm.abandon.title"),
    text: t(isLoss ? "confirm.abandon.rated" : "confirm.abandon.text"),
    yes: t("confirm.abandon.yes"),
  });
}
