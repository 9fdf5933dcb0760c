/** The editor's page: the two trays, the options and the keypad. */

import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "#backend";
import { MAX_SEATS, USUAL_BOX } from "#constants";
import { RuleGroups } from "#features";
import { t } from "#i18n";
import { BLANK, entryOf, redone } from "#model/entry/history.js";
import { differences } from "#model/rules.js";
import { Button, copy, Fold, Page, Segmented, Toggle } from "#ui";
import { SIDES } from "./editor.js";
import { EditorKeypad } from "./keypad.jsx";
import { usePhotoTray } from "./photo-tray.js";
import { Fault, TrayView } from "./tray.jsx";

/** @import { Editor } from "./editor.js" */

const BIG_BOX = USUAL_BOX[MAX_SEATS];

/** Those that bear on a single turn. */
const RULE_GROUPS = ["sets", "opening", "jokers"];

/** @param {{editor: Editor}} props */
export function EditorView({ editor }) {
  const { now, future } = editor.history.value;
  const { rack, table } = entryOf(now);
  const photos = { table: usePhotoTray(editor, "table"), rack: usePhotoTray(editor, "rack") };
  useLayoutEffect(() => () => editor.close(), []);
  return (
    <Page title={t("position.title")}>
      <div class="card stack">
        <Fault fault={editor.faults.value.whole} />
        {SIDES.map((side) => (
          <TrayView editor={editor} side={side} photo={photos[side]} />
        ))}
        <div class="row">
          <Button
            kind="small"
            disabled={!rack && !table}
            label={t("position.clear")}
            onClick={() => editor.change(BLANK)}
          />
          {(rack || table) && (
            <Button
              kind="small"
              label={t("position.copy")}
              onClick={() => editor.whenRead(copyAsText)}
            />
          )}
          {future.length > 0 && (
            <Button
              kind="small"
              icon="redo"
              label={t("board.redo")}
              onClick={() => editor.step(redone)}
            />
          )}
        </div>
        <Options editor={editor} />
      </div>
      <EditorKeypad editor={editor} photo={photos[now.side]} />
    </Page>
  );
}

/** @param {{editor: Editor}} props */
function Options({ editor }) {
  const { opened, objective, rules } = editor.now;
  const { copies, jokers, ...others } = rules;
  const hasHouseRules = Object.keys(differences(others)).length > 0;
  const [isUnfolded, setUnfolded] = useState(false);
  useLayoutEffect(() => void (hasHouseRules && setUnfolded(true)), [hasHouseRules]);
  return (
    <div class="stack">
      <Toggle
        label={t("position.opened")}
        value={opened}
        onChange={(opened) => editor.change({ opened })}
      />
      <Toggle
        label={t("position.big_box")}
        value={copies === BIG_BOX.copies}
        onChange={(isOn) => editor.change({ rules: { ...others, ...(isOn && BIG_BOX) } })}
      />
      <Segmented
        label={t("position.objective")}
        options={/** @type {const} */ (["tiles", "points"])}
        describe={(one) => t(`position.most_${one}`)}
        value={objective}
        onChange={(objective) => editor.change({ objective })}
      />
      <Fold summary={t("setup.house_rules")} open={isUnfolded}>
        <div class="stack">
          <RuleGroups
            groups={RULE_GROUPS}
            rules={rules}
            onChange={(rule) => editor.change({ rules: differences({ ...rules, ...rule }) })}
          />
        </div>
      </Fold>
    </div>
  );
}

/** @param {import("#model/entry/address.js").Entry} entry */
async function copyAsText({ rack, table, opened, rules }) {
  const { text } = await api.readPosition({ rack, table, opened, rules });
  await copy(text, t("position.copy"), t("position.copied"));
}
