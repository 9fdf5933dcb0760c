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
import { isDue } from "../people/rows.js";
import { friendsSettings } from "../setup/choices.js";
import { codeForm } from "../setup/code-form.js";
import { computerGame } from "../setup/computer-game.js";
import { unreadArrivals } from "../setup/home-notes.js";
import { offerName, ownNameInput, savedName } from "../setup/names.js";
import { quitControl } from "../setup/quit.js";
import { yourGames } from "../setup/your-games.js";

/** @import { IconName } from "../lib/icons.js" */
/** @import { Home } from "../setup/your-games.js" */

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
  const { element: top, follow } = hero();
  // The list pushes down what is beneath it.
  const games = yourGames(() => {
    holdOffTaps(aside);
    follow(games.latest());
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

/**
 * Its line leads to whatever waits for the player, since a small phone must scroll to the list.
 * Failing that it offers the lesson, until that or a game has been finished.
 */
function hero() {
  const lessonDone = remembered("lesson-done", false);
  const line = h("p");
  /** @type {Home | undefined} */
  let home;
  /** @type {(address: string, text: string) => HTMLElement} */
  const link = (address, text) => h("a", { href: href(address) }, text);

  function follow(latest = home) {
    home = latest;
    const urgent = home && mostUrgent(home);
    if (urgent) fill(line, link(...urgent));
    else if (lessonDone.get() || home?.has_history) fill(line, t("home.tagline"));
    else fill(line, link("/lesson", t("home.lesson_offer")));
  }

  follow();
  lessonDone.watch(() => follow());
  const tiles = h("div", { "aria-hidden": true }, drawTiles("k7 b7 j r7"));
  const element = h("div", { class: "hero" }, tiles, h("h1", {}, t("app.name")), line);
  return { element, follow };
}

/** @type {(home: Home) => [address: string, text: string] | undefined} */
function mostUrgent(home) {
  const { tables, circles } = home;
  if (unreadArrivals(home).length) return ["/me", t("home.invitation_used")];
  const lost = tables.find(({ news }) => news === "displaced");
  const asked = tables.find(({ news }) => news === "must_answer");
  const askedIn = circles.find(({ requests }) => requests > 0);
  const [due] = tables.filter(isDue).sort((a, b) => b.updated - a.updated);
  if (asked) return [`/t/${asked.code}`, t("home.asking")];
  if (askedIn) return [`/c/${askedIn.id}`, t("home.asking_place")];
  if (due) return [`/t/${due.code}`, t("home.go_on")];
  if (lost) return [`/t/${lost.code}`, t("home.seat_given")];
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
