/** A position to try with no opponent: the board, with the back end as referee and as solver. */

import { backend } from "../backend/backend.js";
import { BackendError } from "../backend/problem.js";
import { enable } from "../lib/controls.js";
import { t } from "../lib/text.js";
import { RULEBOOK } from "../setup/house-rules.js";
import { Board } from "./board.js";
import { Done } from "./done.js";
import { Hint } from "./hint.js";
import { SavedWork, savedAttempts } from "./saved-work.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Refusal } from "./refusals.js" */
/** @import { Play } from "./wording.js" */

/**
 * @typedef {object} Problem
 * @property {string[]} table
 * @property {string} rack
 * @property {boolean} [opened]
 * @property {Record<string, any>} [rules] any left out are the rulebook's
 */

/** @type {(problem: Problem) => string} so that what was tried is found wherever it is shown */
const nameOf = ({ table, rack, opened = true }) => [opened, rack, ...table].join();

/** @type {(problem: Problem) => SavedWork} */
export const attemptAt = (problem) => new SavedWork(savedAttempts, nameOf(problem));

export class Exercise {
  /** @type {Problem} */
  #problem = { table: [], rack: "" };

  /** Counts changes, so that a slow answer about an older table is dropped. */
  #changes = 0;
  #onDone;
  #shortfall;
  #aim;
  #isFinishing = false;

  /** @type {SavedWork | undefined} */
  #work;

  /**
   * @param {object} options
   * @param {() => unknown} options.onDone called when Done is pressed on a legal play
   * @param {() => Child} [options.shortfall] what a legal play still lacks, if it has a goal to meet
   * @param {() => string} [options.aim] tiles whose biggest play the hints lead to, if any
   * @param {() => unknown} [options.onChange]
   * @param {() => unknown} [options.onHint] in place of the usual hints
   * @param {Child} [options.actions] more buttons, to go between Hint and Done
   */
  constructor({ onDone, shortfall, aim, onChange, onHint, actions }) {
    this.#aim = aim ?? (() => (shortfall ? this.#problem.rack : ""));
    this.#shortfall = shortfall;
    this.#onDone = onDone;
    this.board = new Board(() => {
      this.#check();
      onChange?.();
    });
    this.element = this.board.element;
    this.element.dataset.state = "my-turn";
    this.done = new Done(this.board, () => this.#finish());
    this.hint = new Hint(this.board, this.done, (biggest) => this.#findHint(biggest), onHint);
    this.board.setActions(this.hint.button, actions, this.done.button);
  }

  /**
   * @param {Problem} problem
   * @param {import("./done.js").Prompt} [prompt] what to say while there is nothing more particular
   */
  show(problem, prompt = t("turn.try")) {
    const { table, rack, opened = true, rules } = problem;
    this.#problem = problem;
    this.#changes++;
    this.board.clear();
    this.board.show({ table, rack, opened, rules, name: nameOf(problem) });
    this.hint.beginTurn();
    this.done.beginTurn(prompt, opened ? null : (rules?.opening_points ?? RULEBOOK.opening_points));
    enable(this.done.button, true);
    this.#work = attemptAt(problem);
    this.board.keep(this.#work);
  }

  /** Has the position start afresh when it is next shown. */
  forget() {
    this.#work?.forget();
  }

  /**
   * @param {"tiles" | "points"} [objective]
   * @returns {Promise<{play: Play | null} | undefined>} nothing if it failed, which is then said
   */
  solve(objective = "tiles") {
    return this.#ask((board) => backend.solve({ ...board, objective }));
  }

  /** @param {boolean} wantsBiggest */
  async #findHint(wantsBiggest) {
    const problem = this.#problem;
    const biggest = wantsBiggest || Boolean(this.#aim());
    const rack = this.#aim() || problem.rack;
    const answer = await this.#ask((board) => backend.hint({ ...board, rack, biggest }));
    if (answer && problem === this.#problem) this.hint.hear(answer.play, biggest);
    else this.hint.beginTurn();
  }

  async #check() {
    this.#changes++;
    this.done.awaitVerdict();
    enable(this.done.button, !this.board.isPreviewing);
    if (this.board.isPreviewing) return;
    const verdict = await this.#verdict();
    if (!verdict) return;
    const lack = !verdict.refusal && this.#shortfall?.();
    if (lack) this.done.hearShortfall(lack);
    else this.done.hear(verdict.refusal);
  }

  async #finish() {
    if (this.#isFinishing) return;
    this.#isFinishing = true;
    const verdict = await this.#verdict();
    this.#isFinishing = false;
    if (!verdict) return;
    const lack = this.#shortfall?.();
    if (verdict.refusal) this.board.refuse(verdict.refusal);
    else if (lack) this.board.say([lack, " ", t("turn.go_on")].flat(), "hint");
    else this.#onDone();
  }

  /** @returns {Promise<{refusal: Refusal | null} | undefined>} */
  async #verdict() {
    const changes = this.#changes;
    const answer = await this.#ask((board) => backend.check({ ...board, after: this.board.table }));
    return changes === this.#changes ? answer : undefined;
  }

  /**
   * @template Answer
   * @param {(board: Problem) => Promise<Answer>} request
   */
  async #ask(request) {
    const { table, rack, opened, rules } = this.#problem;
    try {
      return await request({ table, rack, opened, rules });
    } catch (error) {
      if (!(error instanceof BackendError)) throw error;
      this.board.say(error.message, "bad");
    }
  }
}
