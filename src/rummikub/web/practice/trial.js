/** Trying a position, and stepping through its best play at one's own pace. */

import { Exercise } from "../board/exercise.js";
import { button, enable } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { rich, t } from "../lib/text.js";
import { drawTiles } from "../lib/tile-view.js";
import { countOf } from "../lib/tiles.js";

/** @import { Problem } from "../board/exercise.js" */
/** @import { Play } from "../board/wording.js" */

export class Trial {
  #problem;
  #objective;
  #best = button(t("position.best"), () => this.#advance(), "", "search");
  #back = button(t("position.previous"), () => this.#goTo(this.#step - 1), "", "back");
  #exercise = new Exercise({
    onDone: () => this.#compare(),
    onChange: () => this.#stepping || this.#follow(undefined),
    actions: [this.#back, this.#best],
  });
  element = this.#exercise.element;

  /** @type {Play | undefined} the play being stepped through */
  #play;

  /** How many of its steps are on the table. */
  #step = 0;
  #stepping = false;

  /**
   * @param {Problem} problem
   * @param {"tiles" | "points"} objective
   */
  constructor(problem, objective) {
    this.#problem = problem;
    this.#objective = objective;
  }

  /** Call once the element is on the page. */
  start() {
    this.#exercise.show(this.#problem);
    this.#follow(undefined);
  }

  async #advance() {
    if (this.#play) return this.#goTo(this.#step + 1);
    const { board } = this.#exercise;
    board.say(t("hint.looking"), "hint");
    const answer = await this.#exercise.solve(this.#objective);
    if (!answer) return;
    if (!answer.play) return board.say(t("hint.none"), "hint");
    this.#follow(answer.play);
    this.#goTo(0);
  }

  /** @param {Play | undefined} play */
  #follow(play) {
    this.#play = play;
    this.#exercise.board.highlight({ tiles: play?.played });
    this.#exercise.hint.button.hidden = Boolean(play);
    this.#back.hidden = !play;
    this.#best.replaceChildren(t(play ? "position.next" : "position.best"));
    enable(this.#best, true);
  }

  /** @param {number} step */
  #goTo(step) {
    const { board } = this.#exercise;
    if (!this.#play) return;
    const { steps, played } = this.#play;
    this.#step = step;
    this.#stepping = true;
    if (step) {
      const place = t("position.step", { step, steps: steps.length });
      board.showStep(steps[step - 1], h("small", {}, place));
    } else {
      board.moveTo(this.#problem.table);
      const count = countOf(played);
      board.say(rich("position.best_is", { tiles: drawTiles(played), count }), "hint");
    }
    this.#stepping = false;
    enable(this.#back, step > 0);
    enable(this.#best, step < steps.length);
  }

  async #compare() {
    const { board } = this.#exercise;
    const count = countOf(board.played);
    const answer = await this.#exercise.solve();
    if (!answer?.play) return;
    const most = countOf(answer.play.played);
    board.say(
      t(count < most ? "position.could_do_more" : "position.perfect", { count, most }),
      "good",
    );
  }
}
