/**
 * The player's plan at a live table. It is kept in this browser alone, and is sent to the table only
 * once they change it on their own turn, which makes it that turn's draft.
 */

import { signal } from "@preact/signals";
import { notation, sameTable } from "#model/pieces.js";
import { carryOver } from "#model/plan.js";
import { stored } from "#storage";

/** @import { Board } from "#board" */
/** @import { Plan } from "#model/plan.js" */

export class Planner {
  /** Which of the two is on show while there is a plan, and it is someone else's turn. */
  view = signal(/** @type {"plan" | "real" | undefined} */ (undefined));

  /** The plan as the board has it. */
  current = signal(/** @type {Plan | undefined} */ (undefined));

  #board;
  #key = "";
  #rack = "";

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** Whether the board's table is the plan, just as it was made or carried over. */
  get isUntouched() {
    const plan = this.current.peek();
    return plan !== undefined && sameTable(this.#board.ownTable, plan.table);
  }

  /** @param {string[]} table the real one. A tab that is a move ahead or behind is not followed. */
  hasChangedElsewhere(table) {
    return this.#differsFromStored && sameTable(stored.plans.get(this.#key)?.base ?? table, table);
  }

  /**
   * Brings the stored plan up to date with a new position.
   * @param {string | undefined} key the seat's, if its rack may be shown
   * @param {{table: string[], rules: HouseRules}} game
   * @param {string} rack
   */
  begin(key, { table, rules }, rack) {
    [this.#key, this.#rack] = [key ?? "", rack];
    const saved = stored.plans.get(this.#key);
    this.#save(saved && carryOver(saved, table, rack, rules));
    return this.current.peek();
  }

  /** Call when the player has changed the table out of turn. */
  keep() {
    const { draft, ownTable } = this.#board;
    const plan = { base: notation(draft.start), rack: this.#rack, table: ownTable };
    this.#save(draft.isOwnChange ? plan : undefined);
  }

  /** The news of what it has lost is given for one round. */
  forgetLosses() {
    const plan = this.current.peek();
    if (plan) this.#save({ ...plan, lost: undefined });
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
