/** One player's findings, filled in as they come: the key moments, and every marked turn. */

import { BackendError } from "../../backend/problem.js";
import { button, field, picker } from "../../lib/controls.js";
import { fill, h, setAttributes } from "../../lib/dom.js";
import { redraw } from "../../lib/redraw.js";
import { t } from "../../lib/text.js";
import { keepLesson } from "../past-games.js";
import { weakSpot } from "../weak-spot.js";
import { firstPerson, nameOf } from "./model.js";
import { keyMoments, titleOf, verdictsOn, wordFigures, wordWhy } from "./verdicts.js";

/** @import { EndedGame } from "../../people/ended-games.js" */
/** @import { Review } from "./model.js" */
/** @import { Verdict } from "./verdicts.js" */

/** @typedef {{review: Review, record: Blob, ownGame?: EndedGame}} Source */

export class Findings {
  /** @type {Verdict[]} */
  verdicts = [];
  isWhole = false;

  #source;
  #actions;
  #status = h("div", { role: "status" });
  #moments = h("ul", { class: "moments" });
  #list = h("ul", { class: "mark-list" });
  #all = h("details", {}, h("summary", {}, t("review.marks")), this.#list);
  #weakSpot = h("div");

  /** Counts the searches, so that one for another player stops. */
  #searches = 0;

  /**
   * @param {Source} source
   * @param {Record<"go" | "attempt", (place: number) => void> & {redraw: () => void}} actions
   */
  constructor(source, actions) {
    const { review, ownGame } = source;
    this.#source = source;
    this.#actions = actions;
    this.seat = ownGame?.your_seat ?? firstPerson(review);
    const name = (/** @type {number} */ seat) => nameOf(review, seat);
    const whose = picker([...review.names.keys()], name, this.seat, (seat) => this.search(seat));
    const note = h("p", { class: "muted" }, t("review.marks.note"));
    const parts = [this.#status, this.#moments, this.#weakSpot, this.#all, note];
    this.element = h(
      "div",
      { class: "stack findings" },
      parts,
      field(t("review.marks.whose"), whose),
    );
  }

  /** A mark that only repeats the turn before's has no weight. */
  get marked() {
    return this.verdicts.filter((verdict) => verdict.mark && verdict.weight);
  }

  /** @param {number} place */
  at(place) {
    return this.verdicts.find((verdict) => verdict.turn === place);
  }

  /** @param {number} place */
  point(place) {
    for (const entry of this.element.querySelectorAll("[data-turn]")) {
      setAttributes(entry, { "aria-current": entry.getAttribute("data-turn") === `${place}` });
    }
  }

  async search(seat = this.seat) {
    const search = ++this.#searches;
    this.seat = seat;
    this.#show([], 0);
    try {
      for await (const { verdicts, share } of verdictsOn(this.#source.record, seat)) {
        if (search !== this.#searches) return;
        this.#show(verdicts, share);
      }
    } catch (error) {
      if (!(error instanceof BackendError)) throw error;
      if (search !== this.#searches) return;
      const retry = button(t("app.retry"), () => this.search(), "small");
      fill(this.#status, h("p", { class: "error" }, error.message), retry);
    }
  }

  /**
   * @param {Verdict[]} verdicts
   * @param {number} share of the player's turns
   */
  #show(verdicts, share) {
    const { review, ownGame } = this.#source;
    this.verdicts = verdicts;
    this.isWhole = share === 1;
    const [moments, marked] = [keyMoments(verdicts), this.marked];
    const progress = h("progress", { value: share, "aria-label": t("review.loading") });
    fill(this.#status, this.isWhole ? !marked.length && t("review.marks.none") : progress);
    redraw(this.#moments, moments, () => moments.map((moment) => this.#moment(moment)));
    redraw(this.#list, marked, () => marked.map((one) => h("li", {}, this.#entry(one))));
    this.#all.hidden = marked.every((one) => moments.includes(one));
    const isOwn = this.isWhole && ownGame?.your_seat === this.seat;
    if (isOwn) keepLesson(ownGame, review, verdicts);
    fill(this.#weakSpot, isOwn && weakSpot());
    this.#actions.redraw();
  }

  /** @param {Verdict} verdict */
  #moment(verdict) {
    const attempt = button(t("review.try"), () => this.#actions.attempt(verdict.turn), "small");
    return h("li", {}, this.#entry(verdict), attempt, h("p", {}, wordWhy(verdict)));
  }

  /** @param {Verdict} verdict */
  #entry(verdict) {
    return h(
      "button",
      { class: "entry", "data-turn": verdict.turn, onclick: () => this.#actions.go(verdict.turn) },
      h("span", { class: "mark", "data-mark": verdict.mark }),
      h("b", {}, titleOf(verdict)),
      h("span", { class: "muted" }, wordFigures(verdict)),
    );
  }
}
