/** The smaller catalogues that a server's home page and tables load, so that a newcomer waits less. */

import { globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

/** A key in these groups is left out, unless the source of those two pages spells it out. */
const OF_OTHER_PAGES =
  /^(app|camera|circle|event|history|ledger|lesson|managed|me|position|puzzles?|real|review|roster|sheet|strangers|timer)\./;
/** These are shown only in the app, in a notification, or with the whole catalogue loaded. */
const NEVER_AT_THE_START = [
  /^(arrival|boot|invite|lessons|pattern|notice\.reassigned|push\.\w+\.(title|body))\b/,
  /^error\.(no_circle|circle_full|name_taken|same_person|have_met|joined_later|bad_date)$/,
  /^error\.(unbalanced|two_out|tied_totals|total_too_high|unreadable_rack|not_a_download)$/,
  /^error\.(not_a_backup|backup_\w+|storage_\w+|link_\w+|other_version|restarted)$/,
  /^error\.(.*(event|entrant|round|final).*|already_\w+|has_\w+|no_device|not_at_table)$/,
  /^error\.(seats_changed|needs_server)$/,
  /^(rating\.(how|yours|suits|by_game)|my_key\.(about|show)|rules\.(use|try_lesson))$/,
  /^error\.(unreadable|too_many_(copies|jokers)|impossible_position|bad_record)$/,
  /^(connection\.(host_away|no_relay)|request\.lost_seat\.app|app\.install\.safari|language\.name)$/,
  /^(page\.needs_program|home\.standing)\./,
  /^(home\.link|setup\.days\.needs_program|push\.offer|error\.not_organiser)$/,
];
const PLURAL_FORM = /\.(zero|one|two|few|many|other)$/;
const ELSEWHERE = [
  "web/app/**",
  "web/features/{camera,events,keypad,roster,racks,strangers}/**",
  "web/features/{exercise,past-games,stepper}.jsx",
  "web/pages/!(home|table)/**",
  "web/pages/table/managed/**",
];

/** @param {string} outdir */
export function writeStartText(outdir) {
  const files = globSync("web/**/*.{js,jsx}", { exclude: ELSEWHERE });
  const source = files.map((path) => readFileSync(path, "utf8")).join();
  const isNeeded = ([key]) =>
    !NEVER_AT_THE_START.some((pattern) => pattern.test(key)) &&
    (!OF_OTHER_PAGES.test(key) || source.includes(`"${key.replace(PLURAL_FORM, "")}"`));
  mkdirSync(`${outdir}/i18n/locales/start`, { recursive: true });
  for (const path of globSync("web/i18n/locales/*.json")) {
    const entries = Object.entries(JSON.parse(readFileSync(path, "utf8"))).filter(isNeeded);
    const text = JSON.stringify(Object.fromEntries(entries));
    writeFileSync(`${outdir}/i18n/locales/start/${basename(path)}`, text);
  }
}
