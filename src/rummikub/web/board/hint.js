/** The Hint button. Each press gives a little more: that there is a play, its tiles, its steps. */

import { button } from "../lib/controls.js";
import { rich, t } from "../lib/text.js";
import { drawTiles } from "../lib/tile-view.js";
import { countOf } from "../lib/tiles.js";
import { bindKeys } from "./keyboard.js";

/** @import { Board } from "./board.js" */
/** @import { Play } from "./wording.js" */

export class Hint {
  #board;
  #ask;

  /** @type {Play | null | undefined} undefined until it is known, and null if there is none */
  #play;
  #biggest = false;
  #presses = 0;

  /**
   * @param {Board} board
   * @param {(biggest: boolean) => unknown} ask has a play found, and given to `hear`
   * @param {() => unknown} [press] for a page that has hints of its own
   */
  constructor(board, ask, press = () => this.#press()) {
    this.#board = board;
    this.#ask = ask;
    this.button = button(t("action.hint"), press, "", "hint");
    bindKeys(board.element, { h: () => this.button.hidden || this.button.click() });
  }

  beginTurn() {
    this.#play = undefined;
    this.#presses = 0;
  }

  /**
   * @param {Play | null} play
   * @param {boolean} biggest
   */
  hear(play, biggest) {
    this.#play = play;
    this.#biggest = biggest;
    this.#tell();
  }

  #press() {
    this.#presses++;
    if (this.#play !== undefined) this.#tell();
    else if (this.#presses === 1) this.#find(false);
  }

  /** @param {boolean} biggest */
  #find(biggest) {
    this.#board.say(t("hint.looking"), "hint");
    this.#ask(biggest);
  }

  #tell() {
    const [board, play] = [this.#board, this.#play];
    if (!play) {
      board.say(t("hint.none"), "hint");
    } else if (this.#presses === 1) {
      board.say(t("hint.exists"), "hint");
    } else {
      board.highlight({ tiles: play.played });
      if (this.#presses === 2) this.#nameTiles(play);
      else board.playOut(play.steps, this.#offer());
    }
  }

  /** @param {Play} play */
  #nameTiles({ played }) {
    const params = { tiles: drawTiles(played), count: countOf(played) };
    const sentence = rich(this.#biggest ? "hint.biggest_tiles" : "hint.tiles", params);
    this.#board.say([sentence, this.#offer()], "hint");
  }

  #offer() {
    const askForMore = () => {
      this.#presses = 2;
      this.button.focus();
      this.#find(true);
    };
    return !this.#biggest && button(t("hint.biggest"), askForMore, "small");
  }
}
