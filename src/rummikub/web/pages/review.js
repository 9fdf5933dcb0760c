/** Review: of a table's game (`?table=CODE&game=N`), or of a game file that is chosen or dropped. */

import { backend } from "../backend/backend.js";
import { BackendError } from "../backend/problem.js";
import { findOwnGame } from "../coach/past-games.js";
import { Viewer } from "../coach/review/viewer.js";
import { here, rewrite, whenTravelled } from "../lib/address.js";
import { button } from "../lib/controls.js";
import { openDialog, toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { frame, notice, screen } from "../lib/frame.js";
import { t } from "../lib/text.js";
import { drawTiles } from "../lib/tile-view.js";
import { listenWhileHere } from "../lib/visit.js";
import { ownGames } from "../people/ended-games.js";

/** @import { Review } from "../coach/review/model.js" */
/** @import { EndedGame } from "../people/ended-games.js" */

const LARGEST_RECORD = 1_000_000;

/** @param {HTMLElement} root */
export async function show(root) {
  acceptDrops((file) => openFile(root, file));
  whenTravelled(() => arrive(root));
  await arrive(root);
}

/** @param {HTMLElement} root */
async function arrive(root) {
  const query = here().searchParams;
  const [code, game] = [query.get("table"), query.get("game") ?? "1"];
  try {
    if (code)
      await showGame(root, await fetchRecord(code, game), await findOwnGame(code, Number(game)));
    // The page's history holds the file that was opened, so a reload keeps it.
    else if (history.state instanceof File) await showGame(root, history.state);
    else showChooser(root);
  } catch (error) {
    if (!(error instanceof BackendError)) throw error;
    root.replaceChildren(notice(t("review.title"), error.message));
  }
}

/**
 * @param {string} code
 * @param {string} game
 */
async function fetchRecord(code, game) {
  return new File([await backend.record(code, game)], `rummikub-${code}-${game}.txt`, {
    type: "text/plain",
  });
}

/**
 * @param {HTMLElement} root
 * @param {File} chosen
 */
async function openFile(root, chosen) {
  // A review that is open stays open until the new file has proved to be a game.
  const isOpen = Boolean(root.querySelector(".review"));
  /** @param {string} problem */
  const refuse = (problem) =>
    isOpen ? openDialog(t("review.open"), h("p", {}, problem)) : showChooser(root, problem);
  if (chosen.size > LARGEST_RECORD) return refuse(t("review.too_large"));
  if (isOpen) toast(t("review.loading"));
  else showLoading(root);
  try {
    const file = new File([await chosen.arrayBuffer()], chosen.name, { type: "text/plain" });
    const review = await backend.review(file);
    rewrite("/review", file);
    showReview(root, file, review);
  } catch (error) {
    const isDamaged = error instanceof BackendError && error.details.line !== 1;
    if (!(error instanceof BackendError || error instanceof DOMException)) throw error;
    refuse(isDamaged ? error.message : t("review.not_a_record"));
  }
}

/** @param {HTMLElement} root */
function showLoading(root) {
  root.replaceChildren(frame(t("review.title"), h("p", { role: "status" }, t("review.loading"))));
}

/**
 * @param {HTMLElement} root
 * @param {File} file
 * @param {EndedGame} [ownGame]
 */
async function showGame(root, file, ownGame) {
  showLoading(root);
  showReview(root, file, await backend.review(file), ownGame);
}

/**
 * @param {HTMLElement} root
 * @param {File} file
 * @param {Review} review
 * @param {EndedGame} [ownGame]
 */
function showReview(root, file, review, ownGame) {
  const link = { class: "button small", href: URL.createObjectURL(file), download: file.name };
  const save = h("a", link, t("results.download"));
  const another = filePicker(root, t("review.open.another"), "small");
  const viewer = new Viewer({ review, record: file, ownGame }, h("div", { class: "row" }, another));
  const page = screen(t("review.title"), viewer.element);
  page.querySelector("h1")?.after(save);
  root.replaceChildren(page);
  viewer.resume();
}

/**
 * @param {HTMLElement} root
 * @param {string} [problem]
 */
function showChooser(root, problem) {
  const dropZone = h(
    "div",
    { class: "drop-zone stack" },
    h("div", { "aria-hidden": true }, drawTiles("b7 b8 j")),
    filePicker(root, t("review.open"), "primary large"),
    h("p", { class: "muted" }, t("review.open.drop")),
  );
  const alert = problem && h("p", { class: "error", role: "alert" }, problem);
  const card = h(
    "div",
    { class: "card stack" },
    h("p", {}, t("review.open.text")),
    alert,
    dropZone,
  );
  const games = ownGames();
  games.load();
  const own = h("section", { class: "card" }, h("h2", {}, t("home.finished_games")), games.element);
  root.replaceChildren(frame(t("review.title"), card, own));
}

/**
 * @param {HTMLElement} root
 * @param {string} label
 * @param {string} kind
 */
function filePicker(root, label, kind) {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    input.closest("dialog")?.close();
    if (input.files?.[0]) openFile(root, input.files[0]);
    input.value = "";
  });
  return [button(label, () => input.click(), kind), input];
}

/** @param {(file: File) => unknown} open */
function acceptDrops(open) {
  listenWhileHere("dragover", (event) => event.preventDefault());
  listenWhileHere("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files[0]) open(event.dataTransfer.files[0]);
  });
}
