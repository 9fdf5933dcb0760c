/** Stepping through a reviewed game, and trying any of its turns. */

import { backend } from "../../backend/backend.js";
import { BackendError } from "../../backend/problem.js";
import { Board } from "../../board/board.js";
import { wordStep } from "../../board/wording.js";
import { advanceTo, here, rewrite } from "../../lib/address.js";
import { button, enable, iconButton, repeating } from "../../lib/controls.js";
import { openDialog, toast } from "../../lib/dialog.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/text.js";
import { listenWhileHere } from "../../lib/visit.js";
import { showAttempt } from "./attempt.js";
import { Chart } from "./chart.js";
import { Findings } from "./findings.js";
import { nameOf, wordEnd, wordTurn } from "./model.js";
import { Racks } from "./racks.js";
import { isMiss, keyMoments, wordWhy } from "./verdicts.js";

/** @import { Source } from "./findings.js" */
/** @import { Turn } from "./model.js" */
/** @import { Verdict } from "./verdicts.js" */

const TRYING = "/try";

export class Viewer {
  element = h("div", { class: "review" });

  /** The turn shown, counting from 0; one past the last is the end of the game. */
  #place = 0;
  #hasMoved = false;

  /** Attempts share one place in the history, from which Back leads to the review. */
  #hasAdvanced = false;

  #review;
  #board = new Board(() => this.#board.steps.isOpen || this.#tell());
  #racks;
  #chart;
  #findings;
  #panel;
  #side = h("aside", { class: "card stack", "aria-label": t("review.moments") });
  #layout;
  #buttons = {
    back: repeating(iconButton("back", t("review.back"), () => this.go(this.#place - 1))),
    forward: repeating(iconButton("next", t("review.forward"), () => this.go(this.#place + 1))),
    nextMark: button(t("review.next_mark"), () => this.#nextMark(), "", "flag"),
    attempt: button(t("review.try"), () => this.#attempt()),
    list: iconButton("log", t("review.moments"), () => this.#openPanel()),
  };

  /**
   * @param {Source} source
   * @param {HTMLElement} files the button that opens another game
   */
  constructor(source, files) {
    const { review } = source;
    this.#review = review;
    const go = (/** @type {number} */ place) => this.go(place);
    const attempt = (/** @type {number} */ place) => this.#attempt(place);
    this.#racks = new Racks(review);
    this.#chart = new Chart(review.turns.length, go);
    this.#findings = new Findings(source, { go, attempt, redraw: () => this.#takeFindings() });
    this.#panel = [this.#findings.element, files];
    this.#side.append(h("h2", {}, t("review.moments")), ...this.#panel);
    this.#buttons.list.classList.add("opens-list");
    const steps = h("div", { class: "steps" }, Object.values(this.#buttons));
    const parts = [this.#board.element, this.#racks.element, this.#chart.element, steps];
    this.#layout = h("div", { class: "viewer" }, parts, this.#side);
    this.element.append(this.#layout);
    listenWhileHere("keydown", (event) => this.#onKey(event));
  }

  /** Opens on the key moments, or where the address says: `#12` is a turn, and `#12/try` an attempt. */
  resume() {
    const { hash } = here();
    this.#show((Number.parseInt(hash.slice(1), 10) || 1) - 1);
    this.#hasMoved = Boolean(hash);
    this.#hasAdvanced = hash.endsWith(TRYING);
    if (this.#hasAdvanced) this.#attempt();
    else if (!hash && !this.#side.offsetParent) this.#openPanel();
    this.#findings.search();
  }

  /** @param {number} place */
  go(place) {
    this.#findings.element.closest("dialog")?.close();
    this.#hasMoved = true;
    this.#show(place);
    this.#rememberPlace();
  }

  /** @param {number} place */
  #show(place) {
    const { turns, end } = this.#review;
    const mover = turns.at(this.#place)?.seat;
    const isNext = place === this.#place + 1;
    this.#place = Math.max(0, Math.min(place, turns.length));
    if (!isNext) this.#board.clear();
    const origin = () => (mover === undefined ? undefined : this.#racks.rows[mover]);
    this.#racks.show(this.#place);
    this.#draw();
    const { table } = this.#turn ?? end;
    this.#board.show({ table, rack: null, mode: "view", rules: this.#review.rules, origin });
    this.#tell();
  }

  #takeFindings() {
    const [first] = keyMoments(this.#findings.verdicts);
    if (first && this.#findings.isWhole && !this.#hasMoved) return this.#show(first.turn);
    this.#draw();
    if (!this.#board.steps.isOpen) this.#tell();
  }

  /** @returns {Turn | undefined} */
  get #turn() {
    return this.#review.turns[this.#place];
  }

  #draw() {
    const { back, forward, nextMark, attempt } = this.#buttons;
    const verdict = this.#findings.at(this.#place);
    this.#chart.show(this.#place, this.#findings);
    this.#findings.point(this.#place);
    enable(back, this.#place > 0);
    enable(forward, Boolean(this.#turn));
    enable(attempt, Boolean(this.#turn));
    enable(nextMark, this.#findings.marked.length > 0);
    attempt.classList.toggle("primary", Boolean(verdict && isMiss(verdict)));
  }

  #rememberPlace(suffix = "", setAddress = rewrite) {
    try {
      const { pathname, search } = here();
      setAddress(`${pathname}${search}#${this.#place + 1}${suffix}`, history.state);
    } catch {
      // Safari refuses this when the slider is dragged quickly; the next step catches up.
    }
  }

  #tell() {
    const turn = this.#turn;
    if (!turn) return this.#board.say(wordEnd(this.#review), "good");
    const replay = turn.played && button(t("steps.replay"), () => this.#replay(turn), "small");
    const verdict = this.#findings.at(this.#place);
    const why = verdict?.mark && verdict.mark !== "missed_win" ? wordWhy(verdict) : undefined;
    this.#board.say([...wordTurn(this.#review, turn, why), replay], toneOf(verdict));
  }

  /** @param {Turn} turn */
  async #replay(turn) {
    const { turns, end, rules } = this.#review;
    const tables = [turn.table, (turns[this.#place + 1] ?? end).table];
    const [name, from] = [nameOf(this.#review, turn.seat), this.#racks.rows[turn.seat]];
    try {
      const [steps] = (await backend.steps({ tables, rules })).turns;
      const script = steps.map((step) => ({ words: wordStep(step, name), step, from }));
      if (turn === this.#turn) this.#board.steps.replay(script);
    } catch (error) {
      if (!(error instanceof BackendError)) throw error;
      toast(error.message);
    }
  }

  #nextMark() {
    const places = this.#findings.marked.map((verdict) => verdict.turn);
    this.go(places.find((place) => place > this.#place) ?? places[0]);
  }

  /** A phone has no room for the findings at the side, so there they come in front. */
  #openPanel() {
    const dialog = openDialog(t("review.moments"), this.#panel);
    dialog.addEventListener("close", () => this.#side.append(...this.#panel));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isTaken = /** @type {Element} */ (event.target).closest("input, select, dialog, .tile");
    const isShortcut = event.altKey || event.metaKey || event.ctrlKey;
    if (step && !isTaken && !isShortcut && this.#layout.isConnected) this.go(this.#place + step);
  }

  #attempt(place = this.#place) {
    this.go(place);
    if (!this.#turn) return;
    const leave = () => {
      fill(this.element, this.#layout);
      this.#rememberPlace();
      this.#buttons.attempt.focus();
    };
    this.#rememberPlace(TRYING, this.#hasAdvanced ? rewrite : advanceTo);
    this.#hasAdvanced = true;
    showAttempt(this.element, this.#review, place, () => this.#findings.at(place), leave);
  }
}

/** @param {Verdict | undefined} verdict */
function toneOf(verdict) {
  if (verdict?.mark === "missed_win") return "bad";
  if (!verdict?.mark) return "turn";
  return isMiss(verdict) ? "hint" : "good";
}
