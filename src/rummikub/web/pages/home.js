/** The front page: the ways to play, the player's games, and everything else there is to do. */

import { appFooter } from "../app/footer.js";
import { attempt, oneAtATime } from "../backend/attempt.js";
import { backend } from "../backend/backend.js";
import { go, href, isApp } from "../lib/address.js";
import { button, field } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { frame } from "../lib/frame.js";
import { icon } from "../lib/icons.js";
import { remembered } from "../lib/memory.js";
import { holdOffTaps } from "../lib/taps.js";
import { t } from "../lib/text.js";
import { drawTiles } from "../lib/tile-view.js";
import { friendsSettings } from "../setup/choices.js";
import { codeForm } from "../setup/code-form.js";
import { computerGame } from "../setup/computer-game.js";
import { offerName, ownNameInput, savedName } from "../setup/names.js";
import { quitControl } from "../setup/quit.js";
import { yourGames } from "../setup/your-games.js";

/** @import { IconName } from "../lib/icons.js" */

/** @type {[name: string, symbol: IconName][]} */
const MORE = [
  ["puzzles", "trophy"],
  ["position", "search"],
  ["rules", "book"],
  ["lesson", "hint"],
  ["review", "eye"],
  ["sheet", "edit"],
  ["circles", "people"],
];

/** @param {HTMLElement} root */
export function show(root) {
  const name = ownNameInput();
  offerName(name, []);
  savedName.watch(() => offerName(name, []));
  const { element: top, withdrawOffer } = hero();
  // The list pushes down what is beneath it.
  const games = yourGames(() => {
    holdOffTaps(aside);
    if (games.hasHistory()) withdrawOffer();
  });
  /** @type {HTMLElement} */
  const aside = h("div", { class: "stack" }, games.element, more());

  const makeTable = oneAtATime(async (/** @type {object} */ table) => {
    const made = await attempt(backend.makeTable({ name: name.value, ...table }));
    if (made) await go(`/t/${made.answer.code}`);
  });

  const invite = () => makeTable({ settings: friendsSettings.get() });
  const play = h(
    "section",
    { class: "card stack" },
    field(t("setup.your_name"), name),
    computerGame(makeTable),
    button(t("home.play_friends"), invite, "large", "person"),
    isApp ? h("p", { class: "muted" }, t("app.one_device")) : codeForm(),
  );
  const columns = h("div", { class: "columns" }, play, aside);
  root.replaceChildren(frame("", top, columns, isApp ? appFooter() : quitControl()));
  return games.listed;
}

/** It offers the lesson, until that or a game has been finished. */
function hero() {
  const lessonDone = remembered("lesson-done", false);
  const line = h("p", {}, h("a", { href: href("/lesson") }, t("home.lesson_offer")));
  const withdrawOffer = () => fill(line, t("home.tagline"));
  const followLesson = () => lessonDone.get() && withdrawOffer();
  followLesson();
  lessonDone.watch(followLesson);
  const tiles = h("div", { "aria-hidden": true }, drawTiles("k7 b7 j r7"));
  const element = h("div", { class: "hero" }, tiles, h("h1", {}, t("app.name")), line);
  return { element, withdrawOffer };
}

function more() {
  const links = MORE.filter(([name]) => !(isApp && name === "circles")).map(([name, symbol]) =>
    h(
      "a",
      { href: href(`/${name}`) },
      icon(symbol),
      h("strong", {}, t(`home.${name}`)),
      h("span", { class: "muted" }, t(`home.${name}.about`)),
    ),
  );
  return h("nav", { class: "more", "aria-label": t("home.more") }, links);
}
