import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { dayOrMonth, language, list, loadText, numeral, signed, t } from "#i18n";

globalThis.LANGUAGES = { en: "", de: "", he: "", pt: "", zh: "" };
globalThis.document = { documentElement: {} };
globalThis.fetch = async ({ pathname }) =>
  new Response(readFileSync(`web/i18n/locales/${pathname.split("/").at(-1)}`));

const ask = (...languages) =>
  Object.defineProperty(navigator, "languages", { value: languages, configurable: true });
const speak = (tag) => ask(tag) && loadText();
const isolated = (text) => `\u2068${text}\u2069`;

test("the language is the first of the browser's that we have, whatever its region", () => {
  const chosen = [["pt-BR"], ["zh-Hant-TW"], ["iw-IL"], ["fi", "de-CH", "en"], ["fi"], []].map(
    (tags) => ask(...tags) && language(),
  );
  assert.deepEqual(chosen, ["pt", "zh", "he", "de", "en", "en"]);
});

test("dates and numbers follow the browser's region, unless its tag is malformed", () => {
  const dates = ["en-GB", "en-US", "en-US@posix"].map(
    (tag) => ask(tag) && dayOrMonth("2026-01-31"),
  );
  assert.deepEqual(dates, ["31 Jan 2026", "Jan 31, 2026", "Jan 31, 2026"]);
  ask("de");
  assert.deepEqual([numeral(1234.75), signed(-5), signed(-0)], ["1234,75", "−5", "0"]);
});

test("a Hebrew name is isolated in English, and a Latin one is left as it is", async () => {
  await speak("en");
  assert.equal(document.dir, "ltr");
  const standing = (name) => t("home.standing", { name, count: 2, points: signed(7) });
  assert.equal(standing("דנה"), `${isolated("דנה")}: 2 wins, +7`);
  assert.equal(standing("Ann"), "Ann: 2 wins, +7");
  assert.equal(list(["דנה", "רן", "Ann"]), `${isolated("דנה")}, ${isolated("רן")} and Ann`);
});

test("in Hebrew a Latin name and a score are isolated, and a sign stays on the left", async () => {
  await speak("he");
  assert.equal(document.dir, "rtl");
  assert.equal(
    t("home.standing", { name: "Ann B.", count: 1, points: signed(-5) }),
    `${isolated("Ann B.")}: ניצחון אחד, ${isolated("\u200e−5")}`,
  );
  assert.equal(list(["דנה", "רן"]), "דנה ורן");
  assert.equal(list(["דנה", "רן 2"]), `דנה ו${isolated("רן 2")}`);
});
