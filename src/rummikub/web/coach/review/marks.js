/** The list of marked turns, for one player or for all. */

import { field } from "../../lib/controls.js";
import { fill, h, setAttributes } from "../../lib/dom.js";
import { t } from "../../lib/text.js";
import { lonePerson, marksOf, nameOf, wordChance, wordEffort } from "./model.js";

/** @import { Review } from "./model.js" */

export class Marks {
  /** @type {number[]} the places of the turns listed */
  places = [];

  #review;
  #go;
  #list = h("ul", { class: "mark-list" });

  /**
   * @param {Review} review
   * @param {(place: number) => void} go
   * @param {() => void} onFilter
   */
  constructor(review, go, onFilter) {
    this.#review = review;
    this.#go = go;
    const seats = [null, ...review.names.keys()];
    const options = seats.map((seat) => {
      const name = seat === null ? t("review.marks.everyone") : nameOf(review, seat);
      return h("option", { selected: seat === lonePerson(review) }, name);
    });
    const select = h("select", {}, options);
    select.addEventListener("change", () => {
      this.#filter(seats[select.selectedIndex]);
      onFilter();
    });
    const note = h("p", { class: "muted" }, t("review.marks.note"));
    const parts = [field(t("review.marks.whose"), select), this.#list, note];
    this.element = h("div", { class: "stack marked" }, parts);
    this.#filter(lonePerson(review));
  }

  /** @param {number} place */
  point(place) {
    for (const [at, entry] of [...this.#list.querySelectorAll("button")].entries()) {
      setAttributes(entry, { "aria-current": this.places[at] === place });
      if (this.places[at] === place) entry.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {number | null} seat */
  #filter(seat) {
    this.places = marksOf(this.#review, seat);
    const entries = this.places.map((place) => h("li", {}, this.#entry(place, seat === null)));
    fill(this.#list, entries.length ? entries : h("li", {}, t("review.marks.none")));
  }

  /**
   * @param {number} place
   * @param {boolean} withName
   */
  #entry(place, withName) {
    const turn = this.#review.turns[place];
    const name = nameOf(this.#review, turn.seat);
    const facts = [
      t("review.marks.turn", { number: place + 1 }),
      withName && name,
      wordEffort(turn),
    ];
    return h(
      "button",
      { onclick: () => this.#go(place) },
      h("span", { class: "mark", "data-missed": turn.missed }),
      h("b", {}, wordChance(turn)),
      h("span", { class: "muted" }, facts.filter(Boolean).join(" · ")),
    );
  }
}
