/** The home page's card for a game against the computer. */

import { button, field, segmented } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { remembered } from "../lib/memory.js";
import { redraw, showValues } from "../lib/redraw.js";
import { t } from "../lib/text.js";
import { MOST_SEATS, SUITED } from "../options.js";
import {
  levelPicker,
  computerSettings as setup,
  setupFields,
  smallBoxNote,
  smallBoxSize,
  withChoice,
} from "./choices.js";
import { savedRules } from "./house-rules.js";
import { openOpponents } from "./opponents.js";
import { describeSetup } from "./summary.js";

/** @import { Setup } from "./choices.js" */

const levels = remembered("opponents", [SUITED, SUITED]);

/** @param {(table: {computers: string[], settings: Setup, start: true}) => unknown} makeTable */
export function computerGame(makeTable) {
  const summary = h("span", { class: "muted" });
  const warning = h("div", { role: "status" });
  const pickers = h("div", { class: "pair" });
  const about = h("p", { class: "muted" });

  /** The game is dealt from what is remembered, so that is what the card must show. */
  function refresh() {
    const count = levels.get().length;
    summary.textContent = `${t("home.opponents", { count })} · ${describeSetup(setup.get())}`;
    const noted = ["master", SUITED].find((level) => levels.get().includes(level));
    about.hidden = !noted;
    about.textContent = noted ? t(`level.${noted}.about`) : "";
    const tiles = smallBoxSize(setup.get().rules, count + 1);
    warning.hidden = !tiles;
    redraw(warning, tiles, () => tiles && smallBoxNote(tiles, change));
    redraw(pickers, count, () => levels.get().map(picker));
    showValues(fields, h("div", {}, howMany(), levels.get().map(picker), choices()));
  }

  /** @param {Partial<Setup>} part */
  function change(part) {
    setup.set(withChoice(setup.get(), part));
    refresh();
  }

  /** @param {number} count */
  function seatOpponents(count) {
    const had = levels.get();
    setLevels(Array.from({ length: count }, (_, n) => had[n] ?? had.at(-1) ?? SUITED));
  }

  /** @param {string[]} chosen */
  function setLevels(chosen) {
    levels.set(chosen);
    refresh();
  }

  /** @type {(level: string, place: number) => HTMLElement} */
  const picker = (level, place) => {
    const name = t("seat.computer", { number: place + 1 });
    const choose = (/** @type {string} */ chosen) => setLevels(levels.get().with(place, chosen));
    return field(name, levelPicker(name, level, choose, [SUITED]));
  };

  const meet = () =>
    openOpponents(levels.get(), (level) => setLevels(levels.get().map(() => level)));

  /** @type {[number, string][]} */
  const counts = Array.from({ length: MOST_SEATS - 1 }, (_, n) => [n + 1, `${n + 1}`]);
  const howMany = () => segmented(t("home.how_many"), counts, levels.get().length, seatOpponents);
  const choices = () => setupFields(setup.get, change);
  const toMeet = button(t("level.meet"), meet, "small", "people");
  const fields = h("div", { class: "stack" }, howMany(), pickers, about, toMeet, choices());
  refresh();
  levels.watch(refresh);
  setup.watch(refresh);
  savedRules.watch(refresh);
  const play = () => makeTable({ computers: levels.get(), settings: setup.get(), start: true });
  return h(
    "div",
    { class: "way-to-play" },
    button(t("home.play_computer"), play, "primary large", "computer"),
    h("details", {}, h("summary", {}, h("span", {}, t("home.set_up"), summary)), fields),
    warning,
  );
}
