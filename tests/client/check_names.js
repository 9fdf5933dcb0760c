// Checks and mends lists of names as the page does, for test_roster.py.

import { readFileSync } from "node:fs";
import { linesOf } from "#model/roster/cells.js";
import { problemsOf } from "#model/roster/problems.js";

const answers = JSON.parse(readFileSync(0, "utf8")).map((text) => {
  const names = linesOf(text);
  return { names, problems: problemsOf(names) };
});
console.log(JSON.stringify(answers));
