/** A position to try with no opponent: the board, with the back end as referee and as solver. */

import { useLayoutEffect } from "preact/hooks";
import { api, ifRefused } from "#backend";
import { Board, BoardView, DoneButton, HintButton, Hints, TurnStatus } from "#board";
import { rich, t } from "#i18n";
import { countOf } from "#model/tiles.js";
import { SavedDraft } from "#model/turn/saved-draft.js";
import { stored } from "#storage";
import { Button, Tiles } from "#ui";

/** @typedef {{table: string[], rack: string, opened?: boolean, rules?: HouseRules, id?: string}} Problem `id` keeps its attempts apart from others at the same position */

/**
 * @typedef {object} Options
 * @property {import("#board").Prompt} [prompt]
 * @property {"tiles" | "points"} [objective] with one, the board has a button for the best play
 * @property {() => unknown} onDone called when Done is pressed on a legal play
 * @property {() => unknown} [onChange] also called at the start
 * @property {() => Children} [shortfall] what a legal play still lacks, if it has a goal to meet
 */

/** @type {(problem: Problem) => string} so that what was tried is found wherever it is shown */
const keyOf = ({ table, rack, opened = true, id = "" }) => id + [opened, rack, ...table].join();

/** @param {Problem} problem */
export const savedDraftOf = (problem) => new SavedDraft(stored.exerciseDrafts, keyOf(problem));

export class Exercise {
  board = new Board(() => this.#check(), stored);
  turn = new TurnStatus(this.board);
  #problem;
  #key;
  #options;

  /** Counts changes, so that a slow answer about an older table is dropped. */
  #changes = 0;

  /**
   * @param {Problem} problem
   * @param {Options} options
   */
  constructor(problem, options) {
    const { table, rack, opened = true, rules = {} } = problem;
    this.#problem = { table, rack, opened, rules };
    this.#key = keyOf(problem);
    this.savedDraft = savedDraftOf(problem);
    this.#options = options;
    this.objective = options.objective;
    this.hints = new Hints(this.turn, (biggest) => this.#findHint(biggest), !options.objective);
  }

  start() {
    this.board.show({ ...this.#problem, name: this.#key });
    this.turn.begin(this.#options.prompt ?? t("turn.try"));
    this.board.saveTo(this.savedDraft);
    this.#options.onChange?.();
  }

  /** @returns {Promise<Api.Solved | void>} nothing if it failed, which is then said */
  solve() {
    return api.solve({ ...this.#problem, objective: this.objective }).catch(this.#sayError);
  }

  async showBest() {
    const { status, steps } = this.board;
    status.say(t("hint.looking"), "hint");
    const play = (await this.solve())?.play;
    if (play === null) status.say(t("hint.none"), "hint");
    if (!play) return;
    const params = { tiles: <Tiles of={play.played} />, count: countOf(play.played) };
    steps.offer(play, rich("position.best_is", params));
  }

  async finish() {
    const verdict = await this.#verdict();
    if (!verdict) return;
    const lack = this.#options.shortfall?.();
    if (verdict.refusal) this.board.showRefusal(verdict.refusal);
    else if (lack) this.board.status.say([lack, " ", t("turn.go_on")], "hint");
    else this.#options.onDone();
  }

  #sayError = ifRefused((error) => this.board.status.say(error.message, "bad"));

  /** @param {boolean} wantsBiggest */
  async #findHint(wantsBiggest) {
    const biggest = wantsBiggest || Boolean(this.#options.shortfall);
    const reply = await api.hint({ ...this.#problem, biggest }).catch(this.#sayError);
    if (reply) this.hints.onFound(reply.play, biggest);
    else this.hints.reset();
  }

  async #check() {
    this.#changes++;
    this.turn.awaitVerdict();
    this.#options.onChange?.();
    const verdict = !this.board.draft.isPreviewing && (await this.#verdict());
    if (verdict)
      this.turn.showVerdict(verdict.refusal, !verdict.refusal && this.#options.shortfall?.());
  }

  async #verdict() {
    const changes = this.#changes;
    const reply = await api
      .check({ ...this.#problem, after: this.board.table })
      .catch(this.#sayError);
    return changes === this.#changes && reply;
  }
}

/**
 * `children` are more buttons, and `onHint` takes the place of the usual hints.
 * @param {{exercise: Exercise, onHint?: () => unknown, autofocus?: boolean, children?: Children}} props
 */
export function ExerciseView({
  exercise,
  onHint = () => exercise.hints.giveNext(),
  autofocus,
  children,
}) {
  const { board, turn } = exercise;
  useLayoutEffect(() => {
    exercise.start();
    if (autofocus) board.focus();
    return stored.exerciseDrafts.subscribe(() => board.loadDraft());
  }, [exercise]);
  return (
    <BoardView key={board} board={board} data-state="my-turn">
      <HintButton board={board} onClick={onHint} />
      {exercise.objective && (
        <Button icon="search" label={t("position.best")} onClick={() => exercise.showBest()} />
      )}
      {children}
      <DoneButton turn={turn} onClick={() => exercise.finish()} />
    </BoardView>
  );
}
