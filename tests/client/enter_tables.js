/** Enters each table on standard input as a person would, and prints the taps and the result. */

import { text } from "node:stream/consumers";
import * as tray from "#model/entry/tray.js";
import { readSet } from "#model/sets.js";

const RULES = {};

const key = (face) => (table) => tray.addToTable(table, face, RULES);

/** A run by its ends and a group from those offered. A joker is tapped, or swapped in. */
function tapsFor(set, place) {
  const jokers = [...set.keys()].filter((one) => set[one] === "j");
  const { kind, numbers } = readSet(set, RULES);
  if (jokers.length && (set.length === 3 || kind === "group")) return set.map(key);
  if (kind === "group") {
    const isIt = (group) => group.toSorted().join() === set.toSorted().join();
    return [
      key(set[0]),
      (table) => tray.finishAs(table, tray.groupsFor(table, RULES).find(isIt), RULES),
    ];
  }
  const colour = set.find((face) => face !== "j")[0];
  const swaps = jokers.flatMap((hole) => [
    (table) => tray.remove(table, place, hole, RULES),
    key("j"),
  ]);
  return [key(`${colour}${numbers[0]}`), key(`${colour}${numbers.at(-1)}`), ...swaps];
}

function enter(sets) {
  let [table, count] = [tray.EMPTY, 0];
  for (const [place, set] of sets.entries()) {
    const taps = tapsFor(set, place);
    // Next set, where the first tile would otherwise join the set before.
    if (tray.setsOf(taps[0](table), RULES).length === place)
      taps.unshift((before) => tray.endSet(before, RULES));
    table = taps.reduce((before, tap) => tap(before), table);
    count += taps.length;
  }
  return [count, tray.textOf(tray.setsOf(table, RULES))];
}

console.log(JSON.stringify(JSON.parse(await text(process.stdin)).map(enter)));
