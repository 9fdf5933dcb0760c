/**
 * Shows any change of the table a step at a time, at the player's pace: a hint, an answer, or what
 * others did. Steps only lie in front of the player's own table, which is there again on closing.
 */

import { signal } from "@preact/signals";
import { notation } from "#model/pieces.js";
import { describeStep } from "./wording.jsx";

/** @import { Draft } from "#model/turn/draft.js" */
/** @import { TileSet } from "#model/pieces.js" */

/**
 * @typedef {object} Scripted
 * @property {Children} words
 * @property {Api.SmallStep} [step] without it, nothing moves
 * @property {string} [lit] tiles of the rack to point out instead
 * @property {Element} [from] where tiles come from that are new to this screen
 */

/** @typedef {Scripted & {before: TileSet[], after: TileSet[]}} Frame */

export class StepPlayer {
  /** @type {Frame[]} */
  #frames = [];
  #at = 0;

  /** Whether it is a play for this player, which becomes their table at its last step. */
  #isOffer = false;

  /** Whether they had moved tiles themselves, to which closing then returns. */
  #hadOwnPlay = false;

  #draft;
  #board;

  /** What the controls show, while it is open. An introduction is step 0. */
  controls = signal(
    /** @type {{step: number, steps: number, isFirst: boolean, hasOwnPlay: boolean} | null} */ (
      null
    ),
  );

  /**
   * @param {Draft} draft
   * @param {object} board
   * @param {(frame?: Frame) => void} board.show with no frame, the player's own table
   * @param {() => void} board.layOut gives the sets that the draft shows their places
   */
  constructor(draft, board) {
    this.#draft = draft;
    this.#board = board;
  }

  get isOpen() {
    return this.#frames.length > 0;
  }

  /** Whether a play on offer has steps still to come. */
  get isOffering() {
    return this.#isOffer && this.#draft.isPreviewing;
  }

  /** Whether it shows moves that have been made already, and so are only to be watched. */
  get isReplaying() {
    return this.isOpen && !this.#isOffer;
  }

  /**
   * Shows how to make a play, from the start of the turn.
   * @param {Api.Play} play
   * @param {Children} [introduction] to be read before the first step
   */
  offer({ played, small_steps: steps }, introduction) {
    const script = steps.map((step) => ({ words: describeStep(step), step }));
    const tables = this.#draft.onwardThrough(steps.map((step) => step.table));
    if (!introduction) return this.#open(script, tables, true);
    this.#open([{ words: introduction, lit: played }, ...script], [tables[0], ...tables], true);
  }

  /**
   * Shows moves that were made: from this table on, or from an earlier one up to this.
   * @param {Scripted[]} script
   * @param {string[]} [earlier]
   */
  replay(script, earlier) {
    const draft = this.#draft;
    let last = earlier ?? notation(draft.start);
    const through = script.map(({ step }) => (last = step?.table ?? last));
    if (!earlier) return this.#open(script, draft.onwardThrough(through), false);
    const tables = draft.backThrough([earlier, ...through]);
    // Laid out from the present back, each set arrives where it now lies.
    for (const sets of tables.toReversed()) draft.whileShowing(sets, this.#board.layOut);
    this.#open(script, tables, false);
  }

  next() {
    if (this.#at < this.#frames.length - 1) this.#go(this.#at + 1);
  }

  back() {
    this.#go(this.#at - 1);
  }

  skip() {
    this.#go(this.#frames.length - 1);
  }

  close() {
    if (!this.isOpen) return;
    if (this.#hasMadePlay && this.#hadOwnPlay) this.#draft.undo();
    this.#draft.preview();
    this.dismiss();
    this.#board.show();
  }

  /** Puts the controls away, once something else has changed the table. */
  dismiss() {
    this.#frames = [];
    this.#isOffer = false;
    this.controls.value = null;
  }

  get #hasMadePlay() {
    return this.#isOffer && this.#at === this.#frames.length - 1;
  }

  /**
   * @param {Scripted[]} script
   * @param {TileSet[][]} tables the one that it starts from, and one for each line of the script
   * @param {boolean} isOffer
   */
  #open(script, tables, isOffer) {
    this.#frames = script.map((line, at) => ({
      ...line,
      before: tables[at],
      after: tables[at + 1],
    }));
    this.#at = -1;
    this.#isOffer = isOffer;
    this.#hadOwnPlay = this.#draft.isChanged;
    this.#go(0);
  }

  /** @param {number} at */
  #go(at) {
    const [frames, frame] = [this.#frames, this.#frames[at]];
    if (this.#hasMadePlay) this.#draft.undo();
    this.#at = at;
    if (this.#hasMadePlay) this.#draft.make(frame.after);
    else this.#draft.preview(frame.after);
    const lead = Number(!frames[0].step && this.#isOffer);
    const [step, steps] = [at + 1 - lead, frames.length - lead];
    this.controls.value = { step, steps, isFirst: at === 0, hasOwnPlay: this.#hadOwnPlay };
    this.#board.show(frame);
  }
}
