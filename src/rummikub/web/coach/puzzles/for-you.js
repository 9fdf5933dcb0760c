/** The shelf's card of puzzles chosen for this player, which fills in as their games are studied. */

import { BackendError } from "../../backend/problem.js";
import { h } from "../../lib/dom.js";
import { redraw } from "../../lib/redraw.js";
import { holdOffTaps } from "../../lib/taps.js";
import { t } from "../../lib/text.js";
import { thisVisit } from "../../lib/visit.js";
import { SUITED } from "../../options.js";
import { commonestMiss, studyLatestGames } from "../past-games.js";
import { suggestion, weakSpot } from "../weak-spot.js";
import { linkTo, winsToFind } from "./progress.js";

/** @param {HTMLElement} beneath what the card pushes down as it grows */
export function forYou(beneath) {
  const element = h("section", { class: "card stack", "aria-label": t("puzzles.for_you") });

  function draw() {
    const wins = winsToFind();
    const own = t("puzzles.own.about", { count: wins.length });
    return redraw(element, [wins, commonestMiss()], () => [
      h("h2", {}, t("puzzles.for_you")),
      suggestion(t("puzzles.suited"), t("puzzles.suited.about"), "puzzles.next", linkTo(SUITED)),
      wins.length > 0 && suggestion(t("puzzles.own"), own, "puzzles.daily.play", linkTo(wins[0])),
      weakSpot(),
    ]);
  }

  async function study() {
    try {
      for await (const _ of studyLatestGames(thisVisit())) if (draw()) holdOffTaps(beneath);
    } catch (error) {
      // The puzzles do not depend on it, and the next visit takes up where this one stopped.
      if (!(error instanceof BackendError)) throw error;
    }
  }

  draw();
  study();
  return { element, draw };
}
