/** How the turn stands: the words in the status line, and Done, which lights up when it is legal. */

import { signal } from "@preact/signals";
import { RULEBOOK } from "#constants";
import { t } from "#i18n";
import { JOKER } from "#model/tiles.js";
import { Button, classes } from "#ui";
import { describeRefusal, isUrgent } from "./refusals.jsx";

/** @typedef {string | (() => Children)} Prompt a function, if it changes as the turn goes on */

export class TurnStatus {
  /** Whether the referee has passed the table as it now is. */
  isLegal = signal(false);

  /** @type {Prompt} */
  #prompt = "";

  /** @type {{refusal: Api.Refusal, table: string[]} | undefined} the last that marked any sets */
  #refused;

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    board.onSort = () => this.#onSort();
  }

  /** @param {Prompt} prompt what to say while there is nothing more particular */
  begin(prompt) {
    [this.#prompt, this.#refused] = [prompt, undefined];
    this.awaitVerdict();
  }

  awaitVerdict() {
    this.isLegal.value = false;
    // Labels on the sets that were not touched would otherwise blink at every move.
    if (this.#refused) this.board.markFaults(this.#refused.refusal, this.#refused.table);
    this.#advise();
  }

  #advise() {
    const { board } = this;
    const whole = !board.draft.isChanged && board.wholeSets;
    const isWorthLaying = whole && whole.sets.length > 0 && whole.points >= this.#pointsToOpen;
    const lay = { label: t("turn.lay_sets"), onClick: () => board.layWholeSets() };
    board.status.advise(this.#progress(), "turn", isWorthLaying && lay);
  }

  #onSort() {
    const { board } = this;
    const isPrompting = board.mode === "play" && !board.status.isPinned && !board.draft.isChanged;
    if (isPrompting) this.#advise();
    const whole = board.wholeSets;
    if (whole && !whole.sets.length) board.status.flash(t("board.no_sets"), "plain");
    else if (whole && !isPrompting && this.#pointsToOpen)
      board.status.flash(this.#describeWholeSets(whole.points), "plain");
  }

  get #pointsToOpen() {
    return this.board.isOpened
      ? 0
      : (this.board.draft.rules.opening_points ?? RULEBOOK.opening_points);
  }

  /** @param {number} points */
  #describeWholeSets(points) {
    const needed = this.#pointsToOpen;
    return t(points < needed ? "turn.sets_short" : "turn.sets_enough", { points, needed });
  }

  /**
   * @param {Api.Refusal | null} refusal
   * @param {Children} [shortfall] what a legal play still lacks, if it has a goal to meet
   */
  showVerdict(refusal, shortfall) {
    const { board } = this;
    this.isLegal.value = !refusal && !shortfall;
    // That an opening is still too low shows on its meter.
    const marked = refusal && (refusal.advice.length || isUrgent(refusal)) ? refusal : null;
    this.#refused = marked ? { refusal: marked, table: board.table } : undefined;
    board.markFaults(marked);
    if (!refusal) board.status.advise(shortfall || t("turn.legal"), shortfall ? "turn" : "good");
    else if (isUrgent(refusal))
      board.status.advise(describeRefusal(refusal, board.otherwise), "bad");
    // Under `play_on` tiles can count that lie in no set of their own, which only the referee sees.
    else if (refusal.details.rule)
      board.status.advise(this.#progress(refusal.details.points), "turn");
  }

  /** @param {number | string} points */
  #progress(points = this.board.draft.openingPoints) {
    const needed = this.#pointsToOpen;
    if (typeof this.#prompt === "function") return this.#prompt();
    if (hasFreedJoker(this.board.draft)) {
      const reuse = this.board.draft.rules.joker_reuse ?? RULEBOOK.joker_reuse;
      return t(reuse === "free" ? "turn.freed_joker" : "turn.freed_joker.new_set");
    }
    if (!needed) return this.#prompt;
    const whole = this.board.played ? undefined : this.board.wholeSets;
    if (whole?.sets.length) return `${this.#prompt} ${this.#describeWholeSets(whole.points)}`;
    if (!this.board.played) return t("turn.open", { prompt: this.#prompt, needed });
    return [
      <progress max={needed} value={points} aria-hidden="true" />,
      t("turn.opening", { points, needed }),
    ];
  }
}

/** @param {import("#model/turn/draft.js").Draft} draft */
const hasFreedJoker = ({ sets, own }) =>
  sets.some(
    ({ tiles: [first, second] }) => first.face === JOKER && !second && !own.includes(first),
  );

/** @param {{turn: TurnStatus, onClick: () => unknown, disabled?: boolean}} props */
export const DoneButton = ({ turn, onClick, disabled }) => (
  <Button
    kind={classes("done", turn.isLegal.value && "primary")}
    icon="check"
    aria-keyshortcuts="Control+Enter"
    disabled={disabled || !turn.board.can.value.finish}
    label={t("action.done")}
    onClick={onClick}
  />
);
