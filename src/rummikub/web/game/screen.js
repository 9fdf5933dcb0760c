/** The game screen: who is playing, the board, and the veil in front of it. */

import { BackendError, wordProblem } from "../backend/problem.js";
import { stayAwake } from "../lib/awake.js";
import { button, iconButton } from "../lib/controls.js";
import { toast } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { setTitle } from "../lib/frame.js";
import { sound } from "../lib/settings.js";
import { chime, unlockSound } from "../lib/sounds.js";
import { t } from "../lib/text.js";
import { listenWhileHere, onLeaving } from "../lib/visit.js";
import { Clock } from "./clock.js";
import { Log, pickedTiles, wordEntry } from "./log.js";
import { keepUsualPace, openMenu } from "./menu.js";
import { Players } from "./players.js";
import { Privacy } from "./privacy.js";
import { announceLevel } from "./progress.js";
import { Reactions } from "./reactions.js";
import { replayOf } from "./replay.js";
import { askForSeat, mayAskForSeat } from "./requests.js";
import { isOurTurn } from "./state.js";
import { Turn } from "./turn.js";
import { Unseen } from "./unseen.js";
import { Veil } from "./veil.js";
import { whileWaiting } from "./waiting.js";

/** @import { Send, State } from "./state.js" */

export class GameScreen {
  #state;
  #send;
  #turn;
  #players = new Players();
  #privacy = new Privacy();
  #log = new Log(() => this.#askForReplay());
  #unseen = new Unseen();
  #clock = new Clock(() => this.#sound("warning"));
  #pick = h("div", { class: "pick" });
  #veil;
  #reactions;
  #ask = button(t("request.ask"), () => askForSeat(this.#state, this.#send), "", "person");
  #showResults = button(t("results.show"), () => this.#showResultsAgain(), "primary", "trophy");

  /** The number of the game that the host has chosen to abandon. */
  #abandoning = 0;

  #isJustOpened = false;

  /**
   * @param {State} state
   * @param {Send} send
   */
  constructor(state, send) {
    this.#state = state;
    this.#send = send;
    this.#turn = new Turn(state, send, this.#players, () => this.#showWhoseTurn());
    const { board, buttons } = this.#turn;
    this.#veil = new Veil(state, send, board, () => this.#reveal());
    this.#reactions = new Reactions(send);
    this.#log.element.append(this.#reactions.button, this.#reactions.bubble);
    board.setActions(buttons, this.#ask, this.#showResults);
    const menu = iconButton("menu", t("menu.title"), () => this.#openMenu());
    const heading = h("h1", { class: "visually-hidden" }, t("app.name"));
    const { seats, pool } = this.#players;
    const header = h(
      "header",
      {},
      heading,
      menu,
      seats,
      this.#clock.element,
      pool,
      this.#log.element,
    );
    const main = h("main", {}, this.#pick, board.element, this.#veil.element);
    this.element = h("div", { class: "screen game" }, header, main);
    const allowSound = () => sound.get() && unlockSound();
    listenWhileHere("click", allowSound);
    listenWhileHere("keydown", allowSound);
    listenWhileHere("visibilitychange", () =>
      document.hidden ? this.#putDown() : this.#catchUp(),
    );
    onLeaving(() => stayAwake(false));
  }

  /**
   * Call once the element is on the page.
   * @param {HTMLElement} notices
   * @param {HTMLElement} connection says when the line is lost
   */
  enter(notices, connection) {
    this.#pick.before(notices);
    this.#log.element.append(connection);
    this.#isJustOpened = true;
    this.#turn.board.element.focus();
    keepUsualPace(this.#state, this.#send);
  }

  /** @param {State} state */
  update(state) {
    const before = this.#state;
    const { game, you } = state;
    this.#state = state;
    this.#players.update(state);
    this.#clock.update(state);
    for (const one of this.#turn.buttons)
      one.classList.toggle("idle", !!game.end || you.seat === null);
    this.#showResults.hidden = !game.end;
    this.#ask.hidden = Boolean(game.end) || state.paused || !mayAskForSeat(state);
    this.#reactions.update(state);
    fill(this.#pick, game.turns < state.seats.length && !game.end && pickedTiles(state));
    this.element.classList.toggle("ending", Boolean(game.end && !before.game.end));
    this.#showBoard();
    stayAwake(!game.end && !state.paused);
    if (state.version !== before.version) this.#heraldTurn();
    if (this.#isJustOpened) this.#catchUp();
    else this.#unseen.note(state, false);
    if (game.turns < state.seats.length && !game.end) announceLevel(state);
    this.#isJustOpened = false;
  }

  /**
   * The table has gone on, and these results are still on the screen.
   * @param {State} latest its `game` is null in the waiting room
   * @param {() => void} goOn
   */
  offerWayOn(latest, goOn) {
    this.#veil.offer(t(latest.game ? "results.to_game" : "results.to_room"), goOn);
    setTitle(latest.game && isOurTurn(latest) ? t("turn.title") : "");
  }

  /** @param {any} message anything from the server but a state */
  hear(message) {
    if (message.type === "refused") this.#hearRefused(message);
    else if (["reaction", "nudge"].includes(message.type)) this.#hearSignal(message);
    else if (message.version !== this.#state.version) return;
    else if (message.type === "recap") this.#replay(message.tables);
    else this.#turn.hear(message);
  }

  loseConnection() {
    this.#turn.loseConnection();
    this.#clock.loseConnection();
  }

  #showBoard() {
    const state = this.#state;
    const covered = this.#privacy.covers(state);
    const isMover = isOurTurn(state) && !covered;
    this.#log.update(state, covered || state.paused ? [] : this.#unseen.worthReplaying(state));
    this.#turn.update(state, covered);
    this.#showWhoseTurn();
    if (!isMover && !this.#turn.board.steps.isReplaying)
      this.#turn.board.say(whileWaiting(state, this.#send, covered));
    this.#veil.update(state, covered);
    // The clock waits to hear that a shared device is in the mover's hands.
    const { game, you, version } = state;
    const isAwaited = you.seats.length > 1 && game.seconds_left !== null && !game.clock_running;
    if (isMover && isAwaited) this.#send({ type: "reveal", version });
  }

  /** After days away, a game opens on what the others have played since. */
  async #catchUp() {
    const before = this.#unseen.entries(this.#state);
    await this.#unseen.note(this.#state, true);
    const unseen = this.#unseen.entries(this.#state);
    if (before.length || !unseen.some((entry) => entry.played)) return;
    this.#showBoard();
    if (!this.#turn.board.edit && !this.#turn.board.element.inert) this.#askForReplay();
  }

  #askForReplay() {
    if (this.#state.game.end) this.#veil.putResultsAside(true);
    this.#send({ type: "recap", turns: this.#unseen.worthReplaying(this.#state).length });
  }

  /** @param {Parameters<Reactions["hear"]>[1]} signal */
  #hearSignal(signal) {
    if (this.#reactions.hear(this.#state, signal)) this.#sound("turn");
  }

  #reveal() {
    this.#privacy.reveal(this.#state);
    this.#showBoard();
  }

  /** Whoever picks a shared device up again may not be the one who put it down. */
  #putDown() {
    if (this.#state.you.seats.length < 2) return;
    this.#privacy.cover();
    this.#showBoard();
  }

  /** @param {string[][]} recap */
  async #replay(recap) {
    const state = this.#state;
    try {
      const { script, start } = await replayOf(state, recap, this.#players);
      const isFree = this.#turn.active || !isOurTurn(state);
      if (state.version === this.#state.version && isFree)
        this.#turn.board.steps.replay(script, start);
    } catch (error) {
      if (!(error instanceof BackendError)) throw error;
      toast(error.message);
    }
  }

  /** @param {any} refused */
  #hearRefused(refused) {
    if (refused.code === "stale") {
      // The move that overtook it is already on the screen. Only abandoning still makes sense.
      if (refused.request === "abandon") this.#abandon(this.#abandoning);
      return;
    }
    this.#turn.hearRefused(refused);
    if (refused.code !== "illegal_move") toast(wordProblem(refused));
  }

  #openMenu() {
    const abandon = (/** @type {number} */ number) => this.#abandon(number);
    openMenu(() => this.#state, this.#send, abandon);
  }

  /** @param {number} number */
  #abandon(number) {
    const { game, version } = this.#state;
    this.#abandoning = number;
    if (game.number === number && !game.end) this.#send({ type: "abandon", version });
  }

  #showResultsAgain() {
    this.element.classList.remove("ending");
    this.#veil.putResultsAside(false);
  }

  #showWhoseTurn() {
    const { game } = this.#state;
    this.element.dataset.state = game.end ? "over" : this.#turn.active ? "my-turn" : "waiting";
    setTitle(isOurTurn(this.#state) ? t("turn.title") : "");
  }

  #heraldTurn() {
    const { game, you } = this.#state;
    const last = game.log.at(-1);
    if (last?.timed_out && you.seats.includes(last.seat) && !game.end) {
      toast(wordEntry(this.#state, last));
      this.#sound("time_up");
    } else if (game.end?.winners.some((seat) => you.seats.includes(seat))) {
      this.#sound("win");
    } else if (isOurTurn(this.#state)) {
      this.#sound("turn");
    }
  }

  /** @param {Parameters<typeof chime>[0]} tune */
  #sound(tune) {
    if (sound.get()) chime(tune);
  }
}
