/** A table, at /t/CODE: its waiting room and its games, in turn. */

import { backend } from "../backend/backend.js";
import { wordProblem } from "../backend/problem.js";
import { Lingering } from "../game/lingering.js";
import { Notices } from "../game/notices.js";
import { GameScreen } from "../game/screen.js";
import { followSeatLink } from "../game/seat-links.js";
import { isOurTurn } from "../game/state.js";
import { here, isApp } from "../lib/address.js";
import { stayAwake } from "../lib/awake.js";
import { toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { notice } from "../lib/frame.js";
import { t } from "../lib/text.js";
import { listenWhileHere } from "../lib/visit.js";
import { linkAlert } from "../setup/link-alert.js";

/** @import { Send, State } from "../game/state.js" */
/** @import { lobbyView } from "../setup/lobby.js" */

/** What the game sends again by itself once the line is back. */
const SENT_AGAIN = ["draft", "play", "draw", "hint", "reveal", "linger"];
const WAYS_ON = ["next_game", "reopen"];

/** @param {HTMLElement} root */
export function show(root) {
  const [, , code] = here().pathname.split("/");
  const stage = h("div");
  const line = h("p", { class: "connection", role: "status" });
  root.replaceChildren(stage, line, linkAlert(code));

  /** @type {ReturnType<typeof lobbyView> | undefined} */
  let lobby;
  /** @type {GameScreen | undefined} */
  let game;
  /** @type {State | undefined} */
  let latest;

  /** The version from which this player has asked to go on, and so does not linger after. */
  let leftAt = -1;

  /** @type {Send} */
  const send = (message) => {
    if (WAYS_ON.includes(message.type)) leftAt = Number(message.version);
    const sent = connection.send(message);
    if (!sent && !SENT_AGAIN.includes(message.type))
      toast(t(isApp ? "error.restarted" : "error.offline"));
    return sent;
  };
  const [notices, lingering] = [new Notices(send), new Lingering(send)];

  /** @param {State} state */
  function update(state) {
    if (latest?.version === leftAt && state.version !== leftAt) lingering.end();
    latest = state;
    notices.update(state);
    connection.watch?.(Boolean(state.game?.clock_running) && isOurTurn(state));
    if (lingering.holds(state)) return game?.offerWayOn(state, goOn);
    if (state.game) game ??= new GameScreen(state, send);
    const view = state.game ? game : lobby;
    if (!view) return void fetchLobby();
    if (!view.element.isConnected) {
      document.querySelector("dialog")?.close();
      stage.replaceChildren(view.element);
      stage.after(line);
      view.enter(notices.element, line);
    }
    view.update(state);
    followSeatLink(state, send);
  }

  /** Only when it is needed: a game against the computer has no waiting room. */
  async function fetchLobby() {
    try {
      const { lobbyView } = await import("../setup/lobby.js");
      lobby ??= lobbyView(send);
    } catch {
      dispatchEvent(new Event("files-missing"));
      return root.replaceChildren(notice(t("page.failed.title"), t("page.failed.text")));
    }
    if (latest && root.isConnected) update(latest);
  }

  function goOn() {
    lingering.end();
    if (latest) update(latest);
  }

  const shownGame = () => (game?.element.isConnected ? game : undefined);

  const connection = backend.connect(code, {
    heard(message) {
      if (message.type === "state") update(message);
      else if (shownGame()) game?.hear(message);
      else if (message.type === "refused") {
        toast(wordProblem(message));
        lobby?.giveUpChanges();
      }
    },
    changed(connected) {
      line.textContent = connected || isApp ? "" : t("connection.lost");
      if (connected) return;
      lingering.loseConnection();
      game?.loseConnection();
      lobby?.giveUpChanges();
    },
    shutOut(code) {
      stayAwake(false);
      for (const passing of document.querySelectorAll("dialog, .toast")) passing.remove();
      root.replaceChildren(notice(t("table.unavailable"), wordProblem({ code })));
    },
  });
  listenWhileHere("hashchange", () => latest && followSeatLink(latest, send));
}
