/** The smaller catalogues that a server's home page and tables load, so that a newcomer waits less. */

import { globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

/** A key in these groups is left out, unless the source of those two pages spells it out. */
const OF_OTHER_PAGES =
  /^(app|camera|circle|event|history|ledger|lesson|me|position|puzzles?|real|review|roster|sheet|timer)\./;
/** Only an event's pages, or a circle's, can be given these. */
const OF_EVENTS =
  /^error\.(.*(event|entrant|round|final).*|already_\w+|has_\w+|no_device|not_at_table|seats_changed|needs_server)$/;
const ELSEWHERE = [
  "web/app/**",
  "web/features/{camera,events,keypad,roster,racks}/**",
  "web/pages/!(home|table)/**",
];

/** @param {string} outdir */
export function writeStartText(outdir) {
  const files = globSync("web/**/*.{js,jsx}", { exclude: ELSEWHERE });
  const source = files.map((path) => readFileSync(path, "utf8")).join();
  const isNeeded = ([key]) =>
    !(OF_OTHER_PAGES.test(key) || OF_EVENTS.test(key)) ||
    source.includes(`"${key.replace(/\.(one|other)$/, "")}"`);
  mkdirSync(`${outdir}/i18n/locales/start`, { recursive: true });
  for (const path of globSync("web/i18n/locales/*.json")) {
    const entries = Object.entries(JSON.parse(readFileSync(path, "utf8"))).filter(isNeeded);
    const text = JSON.stringify(Object.fromEntries(entries));
    writeFileSync(`${outdir}/i18n/locales/start/${basename(path)}`, text);
  }
}
