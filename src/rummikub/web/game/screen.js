/** The game screen: who is playing, the board, and whatever has to stand in front of it. */

import { wordProblem } from "../lib/api.js";
import { stayAwake } from "../lib/awake.js";
import { button, iconButton } from "../lib/controls.js";
import { toast } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { setTitle } from "../lib/frame.js";
import { sound } from "../lib/settings.js";
import { chime, unlockSound } from "../lib/sounds.js";
import { rich, t } from "../lib/text.js";
import { drawTiles } from "../lib/tile-view.js";
import { parseTiles } from "../lib/tiles.js";
import { Clock } from "./clock.js";
import { Log, pickedTiles, wordEntry } from "./log.js";
import { keepUsualPace, openMenu } from "./menu.js";
import { Players } from "./players.js";
import { results } from "./results.js";
import { isHost, isMissing, isOurTurn, isYou, nameOf } from "./state.js";
import { Turn } from "./turn.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Send, State } from "./state.js" */

export class GameScreen {
  #state;
  #send;
  #turn;
  #players = new Players();
  #log = new Log();
  #clock = new Clock(() => this.#sound("warning"));
  #pick = h("div", { class: "pick" });
  #veil = h("div", { class: "veil" });
  #showResults = button(t("results.show"), () => this.#lookAtTable(false), "primary", "trophy");

  /** Names what the veil shows, so that it is not redrawn under a finger. */
  #veiledBy = "";

  /** In pass-and-play, the version at which the player on turn asked to see their rack. */
  #revealedAt = -1;

  /** The game whose results were put aside to look at its last table. */
  #resultsAsideFor = 0;

  /**
   * @param {State} state
   * @param {Send} send
   */
  constructor(state, send) {
    this.#state = state;
    this.#send = send;
    this.#turn = new Turn(state, send, this.#players, () => this.#showWhoseTurn());
    const { board, buttons } = this.#turn;
    board.setActions(buttons, this.#showResults);
    const menu = iconButton("menu", t("menu.title"), () => openMenu(() => this.#state, send));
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
    const main = h("main", {}, this.#pick, board.element, this.#veil);
    this.element = h("div", { class: "screen game" }, header, main);
    for (const type of ["click", "keydown"])
      addEventListener(type, () => sound.get() && unlockSound());
  }

  /** Call once the element is on the page. */
  enter() {
    this.#turn.board.element.focus();
    keepUsualPace(this.#state, this.#send);
  }

  /** @param {State} state */
  update(state) {
    const before = this.#state;
    const { game, you } = state;
    this.#state = state;
    this.#players.update(state);
    this.#log.update(state);
    this.#clock.update(state);
    for (const one of this.#turn.buttons)
      one.classList.toggle("idle", !!game.end || you.seat === null);
    this.#showResults.hidden = !game.end;
    this.#turn.update(state, this.#covered);
    this.#showWhoseTurn();
    if (!isOurTurn(state) || this.#covered) this.#turn.board.say(this.#whileWaiting());
    fill(this.#pick, game.turns < state.seats.length && !game.end && pickedTiles(state));
    this.element.classList.toggle("ending", Boolean(game.end && !before.game.end));
    this.#drawVeil();
    stayAwake(!game.end && !state.paused);
    if (state.version !== before.version) this.#heraldTurn();
  }

  /** @param {any} message anything from the server but a state */
  hear(message) {
    const current = message.version === this.#state.version;
    if (message.type === "draft" && current) this.#turn.hearDraft(message.table);
    if (message.type === "verdict" && current) this.#turn.hearVerdict(message);
    if (message.type === "hint" && current) this.#turn.hearHint(message);
    // A stale message was overtaken by a state that is already on the screen.
    if (message.type !== "refused" || message.code === "stale") return;
    this.#turn.hearRefused(message);
    if (message.code !== "illegal_move") toast(wordProblem(message));
  }

  loseConnection() {
    this.#turn.loseConnection();
  }

  /** Where people share a device, no rack shows until its owner asks. */
  get #covered() {
    return this.#state.you.seats.length > 1 && this.#revealedAt !== this.#state.version;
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

  /** @returns {Child} */
  #whileWaiting() {
    const state = this.#state;
    const { game, seats, you } = state;
    const [name, last] = [nameOf(state, game.turn), game.log.at(-1)];
    if (game.end) return "";
    if (isMissing(seats[game.turn])) {
      const cover = () => this.#send({ type: "cover", seat: game.turn });
      return [t("turn.away", { name }), isHost(state) && button(t("turn.cover"), cover, "small")];
    }
    if (game.hinted) return t("turn.theirs_hinted", { name });
    if (last?.drawn && isYou(state, last.seat)) {
      const tiles = drawTiles(parseTiles(you.rack).slice(-last.drawn).join(" "));
      return rich("turn.theirs_after_draw", { tiles, name });
    }
    return t(you.seat === null ? "turn.watching" : "turn.theirs", { name });
  }

  /** @param {boolean} look */
  #lookAtTable(look) {
    this.element.classList.remove("ending");
    this.#resultsAsideFor = look ? this.#state.game.number : 0;
    this.#drawVeil();
  }

  #drawVeil() {
    const [name, draw] = this.#veilWanted() ?? [""];
    if (name === this.#veiledBy) return;
    const { board } = this.#turn;
    this.#veiledBy = name;
    fill(this.#veil, draw?.());
    board.element.inert = Boolean(draw);
    if (draw) /** @type {HTMLElement} */ (this.#veil.firstChild).focus({ preventScroll: true });
    else board.focus();
  }

  /** @returns {[name: string, draw: () => HTMLElement] | undefined} */
  #veilWanted() {
    const state = this.#state;
    const { game, paused, version, you } = state;
    if (game.end && game.number !== this.#resultsAsideFor) {
      const next = () => this.#send({ type: "next_game", version: this.#state.version });
      const draw = () => results(state, next, () => this.#lookAtTable(true));
      return [`results ${game.number} ${you.seats}`, draw];
    }
    if (paused) {
      const resume = button(
        t("menu.resume"),
        () => this.#send({ type: "resume" }),
        "primary large",
        "play",
      );
      const note = h("p", {}, t("paused.wait"));
      return [
        `paused ${isHost(state)}`,
        () => placard(t("paused.title"), isHost(state) ? resume : note),
      ];
    }
    if (!this.#covered || !isOurTurn(state)) return undefined;
    const reveal = () => {
      this.#revealedAt = version;
      this.update(this.#state);
    };
    const title = t("curtain.title", { name: nameOf(state, game.turn) });
    return [
      `curtain ${version}`,
      () => placard(title, button(t("curtain.reveal"), reveal, "primary large", "eye")),
    ];
  }
}

/**
 * @param {string} title
 * @param {Child} content
 */
function placard(title, content) {
  const attributes = { class: "card stack placard", tabindex: -1, "aria-label": title };
  return h("section", attributes, h("h2", {}, title), content);
}
