import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { BLANK, stateOf } from "#model/entry/history.js";
import { ALL_STORED, clearStore, exportValues, importValues, openStore, stored } from "#storage";

const disk = new Map();
const localStorage = {
  getItem: (key) => disk.get(key) ?? null,
  setItem: (key, text) => disk.set(key, text),
  removeItem: (key) => disk.delete(key),
};
Object.defineProperty(globalThis, "localStorage", { value: localStorage });

const writeElsewhere = (name, value) => disk.set(`rummikub.${name}`, JSON.stringify(value));
const sheetOf = (name, games, id = name) => ({ names: [name, "Di"], games, id });
const namesOnSheets = () => stored.sheets.value.map(({ names }) => names[0]);

beforeEach(() => {
  clearStore();
  disk.clear();
});

test("a backup restored twice repeats nothing, and this device's entries outrank it", () => {
  for (const map of [stored.racks, stored.layouts, stored.turnDrafts, stored.exerciseDrafts]) {
    map.set("both", "own");
    const backup = () => ({ [map.name]: Object.entries({ both: "old", other: "old" }) });
    importValues(backup());
    importValues(backup());
    assert.deepEqual(map.value, Object.entries({ other: "old", both: "own" }));
  }
});

test("puzzles solved are joined", () => {
  stored.puzzlesSolved.value = [4, 7];
  importValues({ "puzzles-solved": [1, 4] });
  assert.deepEqual(stored.puzzlesSolved.value, [1, 4, 7]);
});

test("a sheet whose first game is being entered is kept", () => {
  stored.sheets.value = [sheetOf("Ann", [])];
  stored.sheetDrafts.set("Ann", { open: null, forms: { next: [{ rack: "5" }] } });
  importValues({ sheet: sheetOf("Cy", []) });
  assert.deepEqual(namesOnSheets(), ["Ann"]);
});

test("of two sheets with scores both are kept, once", () => {
  stored.sheets.value = [sheetOf("Ann", [[1, 2]])];
  for (const _ of "12") importValues({ sheet: sheetOf("Cy", [[1, 2]]), "sheet-key": "theirs" });
  assert.deepEqual(stored.sheets.value, [
    sheetOf("Ann", [[1, 2]]),
    sheetOf("Cy", [[1, 2]], "theirs"),
  ]);
});

test("a sheet that has gone further elsewhere replaces its own beginning", () => {
  stored.sheets.value = [sheetOf("Ann", [[1]])];
  importValues({ version: 2, sheets: [sheetOf("Ann", [[1], [2]])] });
  assert.deepEqual(stored.sheets.value, [sheetOf("Ann", [[1], [2]])]);
});

test("this device's puzzle level and practice board are kept", () => {
  const [own, old] = ["r1", "k2"].map((rack) => ({
    past: [],
    now: stateOf({ ...BLANK, table: "", rack }),
    future: [],
  }));
  [stored.puzzleResults.value, stored.editor.value] = [["own"], own];
  importValues({ "puzzle-results": ["old"], position: old });
  assert.deepEqual([stored.puzzleResults.value, stored.editor.value.now], [["own"], own.now]);
});

test("version 1's sheet is migrated with its draft, timer and key", () => {
  const shown = { names: ["Ann", "Di"], games: [[1, 2]] };
  const timer = { seat: 1, deadline: null, left: 9000 };
  const old = {
    sheet: shown,
    "sheet-key": "sent",
    "sheet-turn": timer,
    "sheet-entry": { place: 1, racks: [{ rack: "5" }], isOpen: true },
    "sheet-sent-as": [["sent circle", ["Annie", "Di"]]],
    theme: "dark",
  };
  for (const [name, value] of Object.entries(old)) writeElsewhere(name, value);
  openStore();
  openStore();
  assert.deepEqual(exportValues(), {
    version: 2,
    theme: "dark",
    sheets: [{ ...shown, id: "sent" }],
    "sheet-forms": [["sent", { open: "next", forms: { next: [{ rack: "5" }] } }]],
    "sheet-timers": [["sent", timer]],
  });
  assert.equal(disk.size, 5);
});

for (const release of ["1.0.0", "1.1.0", "1.2.0"]) {
  test(`all that release ${release} stored is read, and none of it outlasts deleting`, () => {
    const file = new URL(`../fixtures/local-storage-${release}.json`, import.meta.url);
    const old = JSON.parse(readFileSync(file, "utf8"));
    for (const [key, value] of Object.entries(old)) disk.set(key, JSON.stringify(value));
    openStore();
    for (const one of ALL_STORED.filter(({ name }) => `rummikub.${name}` in old))
      assert.deepEqual(one.value, old[`rummikub.${one.name}`]);
    const [{ id, names, games }] = stored.sheets.value;
    assert.deepEqual([names, games[0][1].rack], [["Oma", "Ben"], "r9 j"]);
    assert.equal(stored.sheetDrafts.get(id).forms[0][1].rack, "r9 j b4");
    clearStore();
    assert.deepEqual([...disk.keys()], []);
  });
}

test("a write follows what another tab has written", () => {
  stored.racks.set("ours", 1);
  writeElsewhere("racks", [
    ["ours", 1],
    ["theirs", 2],
  ]);
  stored.racks.set("ours", 3);
  assert.deepEqual(stored.racks.value, [
    ["theirs", 2],
    ["ours", 3],
  ]);
});

test("a damaged value reads as the default", () => {
  disk.set("rummikub.theme", "{");
  assert.equal(stored.theme.value, "auto");
});
