/** Hints. Each press gives a little more: that there is a play, its tiles, its steps. */

import { rich, t } from "#i18n";
import { countOf } from "#model/tiles.js";
import { Button, Tiles } from "#ui";

const [WHETHER, WHICH_TILES] = [1, 2];

export class Hints {
  /** @type {{biggest: boolean} | undefined} what has been asked for, until the answer comes */
  pending;

  #turn;
  #request;
  #offersBiggest;

  /** @type {Api.Play | null | undefined} undefined until it is known, and null if there is none */
  #play;
  #isBiggest = false;
  #depth = 0;

  /**
   * @param {import("./turn-status.jsx").TurnStatus} turn
   * @param {(biggest: boolean) => unknown} request has a play found, and given to `onFound`
   * @param {boolean} [offersBiggest] false where the page has a button of its own for that
   */
  constructor(turn, request, offersBiggest = true) {
    this.#turn = turn;
    this.#request = request;
    this.#offersBiggest = offersBiggest;
  }

  reset() {
    this.#play = this.pending = undefined;
    this.#depth = 0;
  }

  giveNext() {
    if (this.pending) return;
    this.#depth++;
    if (this.#play === undefined) this.#find(this.#toBeat > 0);
    else this.#show();
  }

  /** For a player who has been told already that there is a play. */
  giveTiles() {
    this.#depth = WHETHER;
    this.giveNext();
  }

  /** @type {(play: Api.Play | null, isBiggest: boolean) => void} */
  onFound(play, isBiggest) {
    if (!this.pending) return;
    [this.pending, this.#play, this.#isBiggest] = [undefined, play, isBiggest];
    this.#show();
  }

  /** How many tiles the player has laid, if that is a legal play. */
  get #toBeat() {
    return this.#turn.isLegal.value ? countOf(this.#turn.board.played) : 0;
  }

  /** @param {boolean} biggest */
  #find(biggest) {
    this.pending = { biggest };
    this.#turn.board.status.say(t("hint.looking"), "hint");
    this.#request(biggest);
  }

  #show() {
    const [{ board }, play] = [this.#turn, this.#play];
    if (!play) {
      board.status.say(t(board.otherwise ? `hint.none.${board.otherwise}` : "hint.none"), "hint");
    } else if (countOf(play.played) <= this.#toBeat) {
      this.#depth = WHETHER;
      if (this.#isBiggest) board.status.say(t("hint.unbeaten"), "good");
      else this.#find(true);
    } else if (this.#depth === WHETHER) {
      board.status.say(t(this.#toBeat ? "hint.bigger" : "hint.exists"), "hint");
    } else if (this.#depth === WHICH_TILES) {
      const params = { tiles: <Tiles of={play.played} />, count: countOf(play.played) };
      const more = this.#offersBiggest &&
        !this.#isBiggest && {
          label: t("hint.biggest"),
          onClick: () => this.#find(true),
        };
      board.highlight({ tiles: play.played });
      board.status.say(
        rich(this.#isBiggest ? "hint.biggest_tiles" : "hint.tiles", params),
        "hint",
        more,
      );
    } else {
      board.steps.offer(play);
    }
  }
}

/** @param {{board: import("./board.js").Board, onClick: () => unknown, disabled?: boolean}} props */
export const HintButton = ({ board: { steps }, onClick, disabled }) => (
  <Button
    icon="hint"
    aria-keyshortcuts="H"
    disabled={disabled}
    label={t("action.hint")}
    onClick={() => (steps.isOffering ? steps.next() : onClick())}
  />
);
