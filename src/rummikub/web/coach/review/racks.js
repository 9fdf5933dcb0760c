/** Every player's rack, face up. */

import { fill, h, setAttributes } from "../../lib/dom.js";
import { signed, t } from "../../lib/text.js";
import { drawTiles } from "../../lib/tile-view.js";
import { byRuns, countOf, parseTiles } from "../../lib/tiles.js";
import { nameOf } from "./model.js";

/** @import { Review } from "./model.js" */

export class Racks {
  #review;

  /** @param {Review} review */
  constructor(review) {
    this.#review = review;
    this.rows = review.names.map((_, seat) => {
      const row = h("div", { class: "open-rack", "data-seat": seat });
      // Room for the rack at its fullest, so that the table stays put from turn to turn.
      const sizes = [...review.turns, review.end].map(({ racks }) => countOf(racks[seat]));
      row.style.setProperty("--fullest", `${Math.max(...sizes)}`);
      return row;
    });
    const section = { class: "racks", tabindex: 0, "aria-label": t("review.racks") };
    this.element = h("section", section, this.rows);
  }

  /** @param {number} place */
  show(place) {
    const { turns, end } = this.#review;
    const turn = turns.at(place);
    for (const [seat, row] of this.rows.entries()) {
      const toMove = turn?.seat === seat;
      const faces = parseTiles((turn ?? end).racks[seat]).sort(byRuns);
      const tiles = drawTiles(faces.join(" "));
      for (const face of parseTiles(toMove ? turn.played : "")) {
        const at = faces.indexOf(face);
        faces[at] = "";
        tiles.children[at].classList.add("leaving");
      }
      const figure = !turn && end.scores ? signed(end.scores[seat]) : faces.length;
      const who = h("p", {}, h("b", {}, nameOf(this.#review, seat)), h("span", {}, figure));
      fill(row, who, h("div", { class: "ledge" }, tiles));
      setAttributes(row, { "aria-current": toMove });
      if (toMove) row.scrollIntoView({ block: "nearest" });
    }
  }
}
