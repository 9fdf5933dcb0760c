/** Finds the whole sets in each rack on standard input, as the page's sort does. */

import { text } from "node:stream/consumers";
import { facesOf, newTile } from "#model/pieces.js";
import { wholeSets } from "#model/turn/whole-sets.js";

const { rules, racks, opened } = JSON.parse(await text(process.stdin));

function sort(faces) {
  const { sets, points } = wholeSets(faces.map(newTile), rules, opened);
  return { sets: sets.map((set) => facesOf(set).join(" ")), points };
}

console.log(JSON.stringify(racks.map(sort)));
