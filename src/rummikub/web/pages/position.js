/** The practice board: any position, with no opponent. The address holds it, to be shared. */

import { backend } from "../backend/backend.js";
import { BackendError } from "../backend/problem.js";
import { openHelp } from "../board/help.js";
import { readSetsBy } from "../board/sets.js";
import { advanceTo, here, rewrite, whenTravelled } from "../lib/address.js";
import { iconButton } from "../lib/controls.js";
import { copyLink } from "../lib/dialog.js";
import { frame, screen } from "../lib/frame.js";
import { t } from "../lib/text.js";
import { addressOf, EDITOR, readAddress } from "../practice/address.js";
import { Editor } from "../practice/editor.js";
import { wordFault } from "../practice/faults.js";
import { setsIn, textOf } from "../practice/pile.js";
import { Trial } from "../practice/trial.js";
import { Work } from "../practice/work.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Entry } from "../practice/address.js" */

/** @param {HTMLElement} root */
export async function show(root) {
  /**
   * @param {Entry} [entry] without it, what was last entered
   * @param {Child} [problem]
   */
  function edit(entry, problem) {
    const work = new Work(entry);
    work.keepHere();
    const editor = new Editor(work, (entered) => open(entered, advanceTo), problem);
    root.replaceChildren(frame(t("position.title"), editor.elements));
  }

  /**
   * @param {Entry} typed
   * @param {(address: string) => void} setAddress
   */
  async function open(typed, setAddress) {
    const { opened, rules, objective } = typed;
    const from = location.href;
    const read = await readBoard(typed);
    if (location.href !== from) return;
    const entry = { ...typed, rack: read.rack, table: read.table.join(" / ") };
    const trial = new Trial({ rack: read.rack, table: read.table, opened, rules }, objective);
    const page = screen(t("position.title"), trial.element);
    const change = () => {
      advanceTo(EDITOR);
      edit(entry);
    };
    page.querySelector("h1")?.after(
      iconButton("edit", t("position.edit"), change),
      iconButton("link", t("position.share"), () => copyLink(location.href)),
      iconButton("keyboard", t("help.title"), openHelp),
    );
    setAddress(addressOf(entry));
    root.replaceChildren(page);
    trial.start();
  }

  async function arrive() {
    if (!here().search) return edit();
    const entry = readAddress(here().search);
    const from = location.href;
    const refused = await refusedRules(entry.rules);
    if (location.href !== from) return;
    if (refused.length) {
      const rules = refused.map((name) => `${name}=${entry.rules[name]}`).join(", ");
      for (const name of refused) delete entry.rules[name];
      return edit(entry, t("position.bad_rules", { rules }));
    }
    if (!entry.rack && !entry.table) return edit(entry);
    // Any other fault is met again, and named beside its text, when the editor reads that.
    await open(entry, rewrite).catch((error) => {
      const problem = wordFault(error);
      if (location.href === from) edit(entry, error.details.tiles && problem);
    });
  }

  // The editor and the board each have a place in the history.
  whenTravelled(arrive);
  await arrive();
}

/**
 * Sets that an address runs together are split, as the editor would show them.
 * @param {Entry} entry
 */
async function readBoard({ rack, table, opened, rules }) {
  try {
    return await backend.readBoard({ rack, table, opened, rules });
  } catch (error) {
    if (!(error instanceof BackendError) || error.code !== "impossible_position") throw error;
    const unfinished = { table, rules, unfinished: true };
    readSetsBy(rules);
    const sets = setsIn((await backend.readBoard(unfinished)).table);
    return backend.readBoard({ rack, table: textOf(sets), opened, rules });
  }
}

/**
 * The names of the rules whose values the back end will not take. The editor could not mend them.
 * @param {Entry["rules"]} rules
 */
async function refusedRules(rules) {
  const tries = Object.entries(rules).map(([name, value]) =>
    backend.readBoard({ rules: { [name]: value } }).then(
      () => [],
      (error) => (error.code === "bad_rules" ? [name] : []),
    ),
  );
  return (await Promise.all(tries)).flat();
}
