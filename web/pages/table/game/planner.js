/**
 * The player's plan at a live table. It is kept in this browser alone, and is sent to the table only
 * once they change it on their own turn, which makes it that turn's draft.
 */

import { signal } from "@preact/signals";
import { notation, sameTable } from "#model/pieces.js";
import { carryOver } from "#model/turn/plan.js";
import { stored } from "#storage";

/** @import { Board } from "#board" */
/** @import { Plan } from "#model/turn/plan.js" */

const STEPS_KEPT = 20;

export class Planner {
  /** Which of the two is on show while there is a plan, and it is someone else's turn. */
  view = signal(/** @type {"plan" | "real" | undefined} */ (undefined));

  /** The plan as the board has it. */
  current = signal(/** @type {Plan | undefined} */ (undefined));

  #board;
  #key = "";
  #rack = "";
  #turn = 0;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** Whether the board's table is the plan, just as it was made or carried over. */
  get isUntouched() {
    const plan = this.current.peek();
    return plan !== undefined && sameTable(this.#board.ownTable, plan.table);
  }

  /** A tab that is a move ahead or behind is not followed. */
  get hasChangedElsewhere() {
    const { turn = this.#turn } = stored.plans.get(this.#key) ?? {};
    return this.#differsFromStored && turn === this.#turn;
  }

  /**
   * Brings the stored plan up to date. Within one turn it stays on the table that it was made on,
   * which may have been the mover's half-made one.
   * @param {string | undefined} key the seat's, if its rack may be shown
   * @param {Api.Game} game
   * @param {Api.You} you
   */
  begin(key, { table, rules, turns, log }, { rack, seat }) {
    [this.#key, this.#rack, this.#turn] = [key ?? "", rack, turns];
    const saved = stored.plans.get(this.#key);
    if (!saved || saved.turn === turns) this.#save(saved);
    else {
      // What it has lost is news until the end of the player's own turn.
      const lost = log.at(-1)?.seat === seat ? undefined : saved.lost;
      const carried = carryOver({ ...saved, lost }, table, rack, rules);
      this.#save(carried && { ...carried, turn: turns });
    }
    return this.current.peek();
  }

  /** Call when the player has changed the table out of turn. */
  keep() {
    const { draft, ownTable: table } = this.#board;
    const { steps, at } = draft.history;
    const earlier = steps.slice(0, Math.max(0, at - 1)).slice(-STEPS_KEPT);
    const plan = {
      base: notation(draft.start),
      rack: this.#rack,
      table,
      earlier,
      turn: this.#turn,
    };
    this.#save(draft.isOwnChange ? plan : undefined);
  }

  discard() {
    this.#save(undefined);
  }

  /** @param {boolean} isWaiting */
  updateView(isWaiting) {
    const hasPlan = isWaiting && this.#board.draft.isOwnChange;
    this.view.value = hasPlan ? (this.view.peek() ?? "plan") : undefined;
  }

  /** @param {Plan | undefined} plan */
  #save(plan) {
    const isEmpty = !plan || (plan.lost === undefined && sameTable(plan.table, plan.base));
    this.current.value = isEmpty ? undefined : plan;
    if (isEmpty) stored.plans.delete(this.#key);
    else if (this.#differsFromStored) stored.plans.set(this.#key, plan);
  }

  get #differsFromStored() {
    return JSON.stringify(stored.plans.get(this.#key)) !== JSON.stringify(this.current.peek());
  }
}
