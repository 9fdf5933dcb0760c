// Reads files as the page does, for test_roster.py: each gives its tables' names, or a refusal.

import { readFileSync } from "node:fs";
import { readList } from "#model/roster/file.js";
import { guessLayout, namesOf } from "#model/roster/layout.js";

async function namesIn(path) {
  const contents = await readList(new Uint8Array(readFileSync(path)));
  return contents.tables?.map(({ rows }) => rows && namesOf(guessLayout(rows))) ?? contents;
}

const paths = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(await Promise.all(paths.map(namesIn))));
