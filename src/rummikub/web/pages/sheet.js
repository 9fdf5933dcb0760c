/** For the box on the kitchen table: a turn timer and a score sheet. */

import { attempt } from "../backend/attempt.js";
import { backend } from "../backend/backend.js";
import {
  carryDrafts,
  closeDraft,
  draftOf,
  formLeftOpen,
  keepDraft,
  watchDrafts,
} from "../coach/sheet/drafts.js";
import { entryForm } from "../coach/sheet/entry.js";
import { blankRacks, isSame, savedSheet, scored, termsOf } from "../coach/sheet/model.js";
import { otherSheets, swapSheet } from "../coach/sheet/other-sheets.js";
import { correctableScores, standing } from "../coach/sheet/scores.js";
import { beginNewSheet, openSending } from "../coach/sheet/sending.js";
import { termsForm, usualTerms } from "../coach/sheet/terms.js";
import { resetTimer, Timer } from "../coach/sheet/timer.js";
import { isApp } from "../lib/address.js";
import { button, iconButton } from "../lib/controls.js";
import { ask, openDialog, toast } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { frame } from "../lib/frame.js";
import { icon } from "../lib/icons.js";
import { redraw } from "../lib/redraw.js";
import { holdOffTaps } from "../lib/taps.js";
import { list, t } from "../lib/text.js";
import { listenWhileHere, onLeaving, onReturning, thisVisit } from "../lib/visit.js";
import { MOST_ROUNDS } from "../options.js";

/** @import { Form } from "../coach/sheet/drafts.js" */
/** @import { Entry, Sheet, Terms } from "../coach/sheet/model.js" */

/**
 * @typedef {object} Editing
 * @property {Form} form
 * @property {unknown} draft what it holds
 * @property {unknown} stored its draft as this page last read or wrote it, if there was one
 */

/** @param {HTMLElement} root */
export function show(root) {
  const page = new SheetPage();
  root.replaceChildren(frame(t("sheet.title"), page.element));
  page.start();
}

/** All that is typed is stored at once, so a page that has gone stale has only to be drawn again. */
class SheetPage {
  element = h("div", { class: "sheet" });
  #visit = thisVisit();
  /** The one on show. */
  #sheet = savedSheet.get();
  /** @type {Editing | null} */
  #editing = null;
  /** @type {Timer | undefined} */
  #timer;
  #isSaving = false;
  #sending = h("div", { class: "stack", hidden: true });

  start() {
    if (!isApp) {
      this.#offerSending();
      onReturning(() => this.#offerSending());
      listenWhileHere("online", () => this.#offerSending());
    }
    this.#draw();
    const form = formLeftOpen(this.#sheet);
    if (this.#sheet && form !== null) this.#open(form);
    savedSheet.watch(() => this.#catchUp());
    watchDrafts(() => this.#catchUp());
    onLeaving(() => this.#timer?.stop());
  }

  async #offerSending() {
    const home = await backend.home().catch(() => null);
    const circles = home?.circles.filter((circle) => circle.standing === "member");
    if (!circles) return;
    const send = () => this.#sheet && openSending(this.#sheet, circles);
    redraw(this.#sending, circles, () => button(t("ledger.send"), send, "", "people"));
    this.#sending.hidden = !circles.length;
  }

  #catchUp() {
    const [latest, editing] = [savedSheet.get(), this.#editing];
    const isSameSheet = isSame(latest, this.#sheet);
    if (isSameSheet && (!editing || isSame(draftOf(editing.form), editing.stored))) return;
    const staysOpen = editing && draftOf(editing.form) && this.#meansTheSame(editing.form, latest);
    this.#sheet = latest;
    this.#draw();
    if (latest && staysOpen) this.#open(editing.form);
    else if (latest && editing) toast(t("sheet.changed_elsewhere"));
    holdOffTaps(this.element);
  }

  /**
   * A new match was agreed to for the scores then on show, and a correction is of one game.
   * @param {Form} form
   * @param {Sheet | null} latest
   */
  #meansTheSame(form, latest) {
    if (form === "setup") return isSame(latest, this.#sheet);
    return typeof form === "string" || isSame(latest?.games[form], this.#sheet?.games[form]);
  }

  /**
   * Scores the sheet and stores it, unless another tab has changed it meanwhile.
   * @param {Form | null} form where the change was made
   * @param {Terms} terms
   * @param {Entry[][]} games
   */
  async #save(form, terms, games) {
    if (this.#isSaving) return;
    this.#isSaving = true;
    const before = this.#sheet;
    const after = await scored(terms, games).finally(() => {
      this.#isSaving = false;
    });
    if (!isSame(savedSheet.get(), before)) {
      if (this.#visit.aborted) return;
      this.#catchUp();
      return toast(t("sheet.changed_elsewhere"));
    }
    if (form === "setup" || form === "next" || after.names.length !== before?.names.length) {
      resetTimer();
    }
    if (form === "setup") beginNewSheet();
    // In this order, no other tab sees the racks of a saved game as those of the next.
    carryDrafts(before, after, form);
    savedSheet.set(after);
    if (this.#visit.aborted) return;
    this.#sheet = after;
    this.#draw();
    this.element.querySelector("h2")?.focus();
    holdOffTaps(this.element);
  }

  /** Shuts whatever is open, and leaves its draft as it is. */
  #draw() {
    const sheet = this.#sheet;
    this.#editing = null;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.#timer?.stop();
    if (!sheet) return this.#setUp();
    const { names, rules, games, tally } = sheet;
    const seconds = !tally.over && rules.turn_seconds;
    this.#timer = seconds ? new Timer(names, seconds) : undefined;
    const heading = h("h2", { tabindex: -1 }, tally.over && icon("trophy"), standing(sheet));
    const change = iconButton("edit", t("sheet.change_terms"), () => this.#begin("terms"));
    const scores = h(
      "section",
      { class: "card stack" },
      h("header", {}, heading, change),
      games.length > 0 && correctableScores(sheet, (place) => this.#begin(place)),
      h("div", { class: "row next" }, this.#whatNext(sheet)),
      games.length > 0 && this.#sending,
    );
    fill(this.element, this.#timer?.element, scores, this.#otherSheets());
  }

  #otherSheets() {
    return otherSheets.get().map(({ sheet }, place) => {
      const swap = () => {
        swapSheet(place);
        this.#sheet = savedSheet.get();
        this.#draw();
        holdOffTaps(this.element);
      };
      return button(t("sheet.switch", { names: list(sheet.names) }), swap);
    });
  }

  /** @param {Sheet} sheet */
  #whatNext(sheet) {
    const { games, tally } = sheet;
    const rounds = (sheet.rounds ?? 0) + 1;
    const add = () => {
      this.#timer?.pause();
      this.#begin("next");
    };
    const playOn = () => attempt(this.#save(null, { ...sheet, rounds }, games));
    const startOver = async () => {
      const [title, text] = [t("sheet.new.title"), t("sheet.new.text")];
      if (!(await ask({ title, text, yes: t("sheet.new") }))) return;
      this.#begin("setup");
      this.element.querySelector("input")?.focus();
    };
    const mayPlayOn = tally.over && tally.games !== null && rounds <= MOST_ROUNDS;
    return [
      !tally.over && button(t("sheet.add", { number: games.length + 1 }), add, "primary", "plus"),
      mayPlayOn && button(t("sheet.play_on"), playOn),
      games.length > 0 && button(t("sheet.new"), startOver, tally.over ? "primary" : ""),
    ];
  }

  /** The old sheet, if there is one, is kept until the new match starts. */
  #setUp() {
    const sheet = this.#sheet;
    const untouched = sheet ? termsOf(sheet) : usualTerms();
    const terms = draftOf("setup") ?? untouched;
    this.#timer?.stop();
    this.#editing = { form: "setup", draft: terms, stored: draftOf("setup") };
    const form = termsForm(terms, 0, t("sheet.begin"), {
      onChange: (typed) => this.#keepDraft(typed),
      agree: (agreed) => this.#save("setup", agreed, []),
    });
    const cancel = () => {
      closeDraft("setup", isSame(draftOf("setup"), untouched) ? undefined : draftOf("setup"));
      this.#draw();
    };
    const wayBack = sheet && button(t("dialog.cancel"), cancel, "quiet");
    fill(
      this.element,
      h("div", { class: "card stack" }, h("p", {}, t("sheet.intro")), form, wayBack),
    );
  }

  /**
   * Opens a form so that a reload opens it again.
   * @param {Form} form
   */
  #begin(form) {
    this.#open(form);
    this.#keepDraft(this.#editing?.draft);
  }

  /** @param {Form} form */
  #open(form) {
    const sheet = /** @type {Sheet} */ (this.#sheet);
    if (form === "setup") return this.#setUp();
    const { names, games } = sheet;
    const onChange = (/** @type {unknown} */ typed) => this.#keepDraft(typed);
    if (form === "terms") {
      const agree = (/** @type {Terms} */ terms) => this.#save(form, terms, games);
      const draw = (/** @type {Terms} */ terms) =>
        termsForm(terms, games.length, t("sheet.save"), { onChange, agree });
      return this.#openDialog(form, t("sheet.change_terms"), termsOf(sheet), draw);
    }
    const place = form === "next" ? games.length : form;
    const save = (/** @type {Entry[][]} */ changed) => this.#save(form, sheet, changed);
    const draw = (/** @type {Entry[]} */ racks) =>
      entryForm(sheet, place, racks, { onChange, save });
    const title = t("sheet.game", { number: place + 1 });
    this.#openDialog(form, title, games[place] ?? blankRacks(names.length), draw);
  }

  /**
   * @template Draft
   * @param {Form} form
   * @param {string} title
   * @param {Draft} untouched what the form holds before anything is typed
   * @param {(draft: Draft) => HTMLElement} draw
   */
  #openDialog(form, title, untouched, draw) {
    const draft = draftOf(form) ?? untouched;
    const dialog = openDialog(title, draw(draft));
    const editing = { form, draft, stored: draftOf(form) };
    this.#editing = editing;
    dialog.addEventListener("close", async () => {
      if (this.#editing !== editing) return;
      const isTouched = !isSame(editing.draft, untouched);
      // The next game's racks simply wait, in case closing was a slip.
      const mustAsk = isTouched && form !== "next" && !this.#isSaving;
      const carriesOn = mustAsk && !(await askToDiscard());
      if (this.#editing !== editing) return;
      this.#editing = null;
      if (carriesOn) this.#open(form);
      else closeDraft(form, isTouched && !mustAsk ? editing.draft : undefined);
    });
  }

  /** @param {unknown} typed */
  #keepDraft(typed) {
    if (!this.#editing) return;
    this.#editing.draft = this.#editing.stored = structuredClone(typed);
    keepDraft(this.#editing.form, typed);
  }
}

function askToDiscard() {
  const [title, text] = [t("sheet.discard.title"), t("sheet.discard.text")];
  return ask({ title, text, yes: t("sheet.discard.yes"), no: t("sheet.discard.no") });
}
