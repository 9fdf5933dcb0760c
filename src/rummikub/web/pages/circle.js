/** A circle, at /c/ID: its tables, its ledger and its members. */

import { attempt, oneAtATime } from "../backend/attempt.js";
import { backend } from "../backend/backend.js";
import { circleApi } from "../backend/people.js";
import { BackendError } from "../backend/problem.js";
import { go, here, rewrite } from "../lib/address.js";
import { button } from "../lib/controls.js";
import { asShown } from "../lib/dates.js";
import { fill, h } from "../lib/dom.js";
import { frame, notice } from "../lib/frame.js";
import { redraw } from "../lib/redraw.js";
import { holdOffTaps } from "../lib/taps.js";
import { t } from "../lib/text.js";
import { listenWhileHere, onLeaving, onReturning } from "../lib/visit.js";
import { joining } from "../people/circle/joining.js";
import { Ledger } from "../people/circle/ledger.js";
import { announcements, members, usualRules } from "../people/circle/members.js";
import { pushState, turnPushOn } from "../people/push.js";
import { tableRow } from "../people/rows.js";

/** @import { Circle, Command } from "../people/circle/model.js" */

const REFRESH_MS = 4000;

/** @param {HTMLElement} root */
export async function show(root) {
  const id = here().pathname.split("/")[2];
  const api = circleApi(id);
  const ledger = new Ledger(refresh);
  const playing = h("section", { class: "card stack" });
  const people = h("section", { class: "card stack" });
  const notifying = h("div", { class: "stack", hidden: true });
  const cards = h("div", { class: "circle" }, playing, ledger.element, people);
  let [requests, isShutOut] = [0, false];

  /** @type {Command} */
  async function command(wanted, ifRefused = {}) {
    const outcome = await attempt(
      api.command(wanted).then(
        () => true,
        (error) => {
          if (!(error instanceof BackendError && error.code in ifRefused)) throw error;
          ifRefused[error.code](error.details);
          return false;
        },
      ),
    );
    const isDone = Boolean(outcome?.answer);
    const mayHaveLeft = wanted.type === "remove" || (wanted.type === "ask_place" && !here().hash);
    if (isDone && mayHaveLeft && !(await isMember())) location.replace("/");
    else await refresh();
    return isDone;
  }

  async function isMember() {
    const home = await backend.home().catch(() => null);
    return !home || home.circles.some((one) => one.id === id && one.standing === "member");
  }

  /** Having asked for a place or lost one. A page that shows the circle learns it by a refusal. */
  async function isOutside() {
    if (cards.isConnected) return false;
    return (await backend.home()).circles.some((one) => one.id === id && one.standing !== "member");
  }

  const startTable = oneAtATime(async () => {
    const made = await attempt(api.startTable());
    if (made) await go(`/t/${made.answer.code}`);
  });

  async function refresh() {
    const request = ++requests;
    isShutOut = false;
    const key = new URLSearchParams(here().hash.slice(1)).get("key") ?? "";
    try {
      const invitation = (key || (await isOutside())) && (await api.invitation(key));
      if (invitation && !invitation.is_member) {
        const draw = () => frame(invitation.name, joining(invitation, key, command));
        return request === requests && redraw(root, asShown(invitation), draw);
      }
      if (key) rewrite(here().pathname);
      // In this order, the circle has every member whom the ledger names.
      const page = await ledger.fetch(id);
      const circle = await api.read();
      if (request !== requests) return;
      ledger.draw(circle, page);
      draw(circle);
    } catch (error) {
      if (!(error instanceof BackendError)) throw error;
      isShutOut = ["no_circle", "bad_link"].includes(error.code);
      if (!isShutOut && root.hasChildNodes()) return;
      const wasInside = cards.isConnected;
      redraw(root, error.code, () => notice(t("home.circles"), error.message));
      if (wasInside) await refresh();
    }
  }

  /** @param {Circle} circle */
  function draw(circle) {
    const hasChanged = redraw(playing, asShown(circle), () => [
      announcements(circle, command),
      circle.tables.length > 0 &&
        h(
          "ul",
          { class: "rows" },
          circle.tables.map((one) => tableRow(one)),
        ),
      button(t("circle.start_table"), startTable, circle.tables.length ? "" : "primary large"),
      usualRules(circle, command),
      notifying,
    ]);
    redraw(people, { ...circle, tables: null }, () => members(circle, command));
    if (!redraw(root, circle.name, () => frame(circle.name, cards)) && hasChanged)
      holdOffTaps(cards);
  }

  async function offerNotifications() {
    const turnOn = () => turnPushOn().then(offerNotifications);
    notifying.hidden = (await pushState()) !== "off";
    fill(notifying, button(t("push.offer"), turnOn, "small"));
  }

  const timer = setInterval(() => document.hidden || isShutOut || refresh(), REFRESH_MS);
  onLeaving(() => clearInterval(timer));
  onReturning(refresh);
  listenWhileHere("hashchange", refresh);
  offerNotifications();
  await refresh();
}
