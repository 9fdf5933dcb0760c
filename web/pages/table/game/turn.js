/** The board at a live table: what it shows, and what it tells the server. */

import { signal } from "@preact/signals";
import { api, ignoreRefusal } from "#backend";
import { Board, Hints, TurnStatus } from "#board";
import { t } from "#i18n";
import { sameTable } from "#model/pieces.js";
import { SavedDraft } from "#model/turn/saved-draft.js";
import { stored } from "#storage";
import { ask, confirm } from "#ui";
import { isOurTurn, nameOf } from "../state.js";
import { Planner } from "./planner.js";
import { describeLoss } from "./waiting.jsx";

/** @import { Send, TableEvent } from "../session.js" */
/** @import { State } from "../state.js" */
/** @typedef {(seat: number) => (isDrawn: boolean) => Element} Origin where a seat's tiles glide from */

/** @type {(state: State, isCovered: boolean) => import("#model/turn/hand.js").Mode} */
export function modeOf(state, isCovered) {
  if (state.game.end || state.you.seat === null || isCovered) return "view";
  if (state.paused) return "arrange";
  return isOurTurn(state) ? "play" : "plan";
}

export class Turn {
  board = new Board(() => this.#onChange(), stored);
  planner = new Planner(this.board);
  status = new TurnStatus(this.board);
  hints = new Hints(this.status, (biggest) => this.#askForHint(biggest));

  /** The move sent and not yet answered. It names its version, so it is safe to send again. */
  move = signal(/** @type {Api.Message | undefined} */ (undefined));

  #state;
  #send;
  #origin;
  #isCovered = false;

  /** Identifies the position shown, so that other state changes do not redraw it. */
  #shownKey = "";

  /** @type {string[]} the table as the player on turn has it just now, if that is someone else */
  #realTable = [];

  /** Whether the server may have missed something: the connection was lost, or play was paused. */
  #isServerBehind = false;

  /** Aborted when the position changes, to close its confirmation dialog. */
  #dialogs = new AbortController();

  /** @type {Map<string, Api.Refusal | null>} for each table tried this turn */
  #verdicts = new Map();

  /**
   * @param {State} state
   * @param {Send} send
   * @param {Origin} origin
   */
  constructor(state, send, origin) {
    this.#state = state;
    this.#send = send;
    this.#origin = origin;
  }

  /**
   * @param {State} state
   * @param {boolean} isCovered whether to keep the rack out of sight
   */
  update(state, isCovered) {
    const { game, you, version, paused } = state;
    const position = [version, you.seat, isCovered].join();
    const isNew = position !== this.#shownKey;
    if (game.number !== this.#state.game.number) this.board.clear();
    [this.#state, this.#isCovered, this.#shownKey] = [state, isCovered, position];
    this.board.otherwise = game.pool ? "draw" : "pass";
    if (isNew) this.#begin();
    this.board.setMode(this.#mode);
    if (isNew || this.#isServerBehind) this.#showDraft(game.draft, game.edit);
    if (this.#isServerBehind && this.#mode === "play") this.#sendAgain();
    this.#isServerBehind = paused;
  }

  /** @param {TableEvent} event */
  onEvent(event) {
    if (event.type === "disconnected") this.#isServerBehind = true;
    if (event.type === "refused" && event.code !== "stale") this.#onRefused(event);
    if (!("version" in event) || event.version !== this.#state.version) return;
    if (event.type === "draft") this.#showDraft(event.table, event.edit);
    if (event.type === "verdict") this.#onVerdict(event);
    if (event.type === "hint" && this.#isOurs) this.hints.onFound(event.play, event.biggest);
  }

  /** Call when another tab may have changed the plan. */
  loadPlan() {
    if (this.#mode !== "plan" || !this.planner.hasChangedElsewhere) return;
    this.#begin();
    this.#showRealTable();
  }

  togglePlan() {
    const { view } = this.planner;
    view.value = view.value === "plan" ? "real" : "plan";
    this.#showRealTable();
  }

  finish() {
    const { table } = this.board;
    const refusal = this.#verdicts.get(table.join());
    if (refusal) this.board.showRefusal(refusal);
    else this.#submit({ type: "play", table, version: this.#state.version });
  }

  async drawOrPass() {
    const { otherwise: action, ownTable, draft } = this.board;
    const question = {
      title: t(this.#isLegal(ownTable) ? "confirm.discard.title" : "confirm.discard.unfinished"),
      text: t(`confirm.discard.${action}`),
      yes: t(`confirm.discard.${action}.yes`),
      no: t("confirm.discard.no"),
      signal: this.#dialogs.signal,
    };
    // A plan that is not yet a legal play is kept for the next round, so nothing is given up.
    const isPlanKept = this.planner.isUntouched && Boolean(this.#verdicts.get(ownTable.join()));
    if (draft.isChanged && !isPlanKept) {
      if (!(await ask(question))) return;
      this.planner.discard();
    } else if (stored.easy.value) {
      const { signal } = question;
      const asking =
        action === "draw"
          ? confirm("confirm.draw", { signal })
          : confirm("confirm.pass", { signal });
      if (!(await asking)) return;
    }
    this.#submit({ type: "draw", version: this.#state.version });
  }

  get #mode() {
    return modeOf(this.#state, this.#isCovered);
  }

  get #isOurs() {
    return isOurTurn(this.#state) && !this.#isCovered;
  }

  /** @param {string[]} table */
  #isLegal(table) {
    return this.#verdicts.get(table.join()) === null;
  }

  #begin() {
    const { game, you, code, hints, settings } = this.#state;
    const [name, seat] = [`${code}/${game.number}`, this.#isCovered ? null : you.seat];
    this.#dialogs.abort();
    this.#dialogs = new AbortController();
    this.move.value = undefined;
    this.#verdicts.clear();
    const owner = seat === null ? undefined : `${name}/${seat}`;
    const plan = this.planner.begin(game.end ? undefined : owner, game, you);
    const position = {
      table: plan?.base ?? game.table,
      rack: you.seat === null ? null : this.#isCovered ? "" : you.rack,
      mode: this.#mode,
      opened: seat === null || game.opened[seat],
      rules: game.rules,
      name,
      owner,
      maySortSets: hints || settings.sort_sets,
      plan,
    };
    this.board.show(position, this.#origin(game.log.at(-1)?.seat ?? game.turn));
    this.planner.updateView(!this.#isOurs);
    this.hints.reset();
    this.status.isLegal.value = false;
    if (!this.#isOurs) return;
    const yours = t(you.seats.length > 1 ? "turn.yours_by_name" : "turn.yours", {
      name: nameOf(this.#state, game.turn),
    });
    const isLast = !game.pool && game.rules.empty_pool === "last_round";
    this.status.begin(isLast ? `${yours} ${t("turn.last")}` : yours);
    this.board.saveTo(new SavedDraft(stored.turnDrafts, `${name}/${seat}`, `${game.turns}`));
    if (this.planner.isUntouched) this.#judgePlan();
  }

  /** A draft's verdict would come with showing it to everyone, so this asks the referee privately. */
  async #judgePlan() {
    const [{ game, you }, { ownTable, draft, status }] = [this.#state, this.board];
    const [{ signal }, lost] = [this.#dialogs, this.planner.current.peek()?.lost];
    if (lost !== undefined && !draft.isPreviewing)
      status.say([t("turn.yours"), " ", describeLoss(lost)], "turn");
    if (!draft.isChanged) return;
    const problem = { table: game.table, rack: you.rack, opened: game.opened[game.turn] };
    const verdict = await api
      .check({ ...problem, rules: game.rules, after: ownTable })
      .catch(ignoreRefusal);
    if (!verdict || signal.aborted) return;
    if (!verdict.refusal && this.planner.isUntouched && !this.move.value && !status.isPinned)
      status.say(`${t("turn.yours")} ${t("plan.legal")}`, "good");
    this.#onVerdict({ table: ownTable, refusal: verdict.refusal });
  }

  /**
   * @param {string[] | null} draft as the mover has it; if that is us, perhaps on another device
   * @param {number} edit
   */
  #showDraft(draft, edit) {
    this.#realTable = draft ?? this.#state.game.table;
    if (!this.#isOurs) this.#showRealTable();
    else if (draft) this.board.adoptDraft(draft, edit);
  }

  /** A plan stays in front of it, unless the player has asked to see it. */
  #showRealTable() {
    const [{ board }, table] = [this, this.#realTable];
    const [view, origin] = [this.planner.view.peek(), this.#origin(this.#state.game.turn)];
    if (view) board.showInFrontOfPlan(view === "real" ? table : undefined, origin);
    else if (!sameTable(table, board.table)) board.showOthersDraft(table, origin);
  }

  /** @param {Pick<Api.VerdictMessage, "table" | "refusal">} message */
  #onVerdict({ table, refusal }) {
    this.#verdicts.set(table.join(), refusal);
    const isShown = table.join() === this.board.table.join() && !this.board.draft.isPreviewing;
    if (isShown && this.#mode === "play" && !this.move.value) this.status.showVerdict(refusal);
  }

  /** @param {Api.RefusedMessage} message */
  #onRefused({ request, code, details }) {
    if (request === "hint") this.hints.reset();
    if (request === this.move.value?.type) this.move.value = undefined;
    if (code === "illegal_move") this.board.showRefusal(/** @type {Api.Refusal} */ (details));
    else if (["hint", "play", "draw"].includes(`${request}`)) this.board.resetStatus();
  }

  #onChange() {
    if (!this.#isOurs) return this.#onPlanChange();
    // A hint's last step only covers the plan, which is there again when the steps are closed.
    if (!this.planner.isUntouched && !this.board.steps.isOpen) this.planner.discard();
    // Moving a tile cancels a move that is waiting for a connection.
    this.move.value = undefined;
    this.status.awaitVerdict();
    if (this.#mode === "play") this.#sendDraft();
  }

  #onPlanChange() {
    if (this.#mode !== "plan" || this.board.steps.isOpen) return;
    this.planner.keep();
    this.planner.updateView(true);
    this.#showRealTable();
  }

  #sendAgain() {
    if (this.board.edit) this.#sendDraft();
    if (this.hints.pending) this.#askForHint(this.hints.pending.biggest);
    if (this.move.value) this.#send(this.move.value);
  }

  /** A time-out judges what is sent. So a plan is not, nor an illegal table that a preview hides. */
  #sendDraft() {
    const isPlan = this.planner.isUntouched;
    if (isPlan) this.#judgePlan();
    if (isPlan && !this.board.edit) return;
    const [{ ownTable, edit, draft }, { game, version }] = [this.board, this.#state];
    const isWithheld = isPlan || (draft.isPreviewing && !this.#isLegal(ownTable));
    const table = isWithheld ? game.table : ownTable;
    this.#send({ type: "draft", table, edit, version });
  }

  /** @param {boolean} biggest */
  #askForHint(biggest) {
    this.#send({ type: "hint", biggest, version: this.#state.version });
  }

  /** @param {Api.Message} move */
  #submit(move) {
    this.move.value = move;
    this.board.status.say(t("turn.sending"));
    this.#send(move);
  }
}
