/** The keypad, as the editor uses it: for the table or the rack, whichever is chosen. */

import { Keypad } from "#features/keypad/keypad.jsx";
import { t } from "#i18n";
import { undone } from "#model/entry/history.js";
import { currentSet, finishAs, groupsFor, setsOf } from "#model/entry/tray.js";
import { Button } from "#ui";
import { SIDES } from "./editor.js";

/**
 * The keys make way for a photo, which has its own corrections.
 * @param {{editor: import("./editor.js").Editor, photo: import("./photo-tray.js").PhotoTray}} props
 */
export function EditorKeypad({ editor, photo }) {
  const {
    now: { side, table, rules },
    past,
  } = editor.history.value;
  const hasKeys = !photo.reading && !photo.status.isBusy;
  const groups = hasKeys && side === "table" && !table.unread ? groupsFor(table, rules) : [];
  const begun = setsOf(table, rules)[currentSet(table, rules)];
  const onTable = begun ? (groups.length && begun.length === 1 ? "second" : "more") : "first";

  /** @param {Face} face */
  function add(face) {
    photo.dismiss();
    editor.add(face);
  }

  return (
    <Keypad
      prompt={hasKeys ? t(`position.prompt.${side === "rack" ? "rack" : onTable}`) : ""}
      offers={groups}
      onOffer={(group) => editor.change({ table: finishAs(table, group, rules) })}
      onKey={hasKeys ? add : undefined}
      onUndo={past.length ? () => editor.step(undone) : undefined}
      action={<Button kind="primary" label={t("position.go")} onClick={() => editor.tryIt()} />}
    >
      {!groups.length &&
        SIDES.map((one) => (
          <Button
            aria-pressed={one === side}
            label={t(`position.${one}`)}
            onClick={() => editor.turnTo(one)}
          />
        ))}
    </Keypad>
  );
}
