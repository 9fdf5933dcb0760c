/** Tapping real tiles in. A row is taken exactly as it is tapped, since it may be meant as illegal. */

import { useState } from "preact/hooks";
import { Keypad } from "#features/keypad/keypad.jsx";
import { TrayPicture } from "#features/keypad/tray-picture.jsx";
import { t } from "#i18n";
import { readingOf, tileRows } from "#model/camera/reading.js";
import {
  addAsTapped,
  addToRack,
  endSet,
  finishAs,
  groupsFor,
  runsFor,
  settled,
} from "#model/entry/tray.js";
import { Button, Dialog } from "#ui";

/** @import { Tray } from "#model/entry/tray.js" */
/** @import { Reading } from "#model/camera/reading.js" */

/**
 * @typedef {object} Props
 * @property {string} title
 * @property {Reading | null} reading to go on from
 * @property {HouseRules} rules
 * @property {boolean} isRack
 * @property {(reading: Reading) => unknown} onChange at each tap, so that closing loses nothing
 * @property {() => unknown} onClose
 */

/** @param {Props} props */
export function TapDialog({ title, reading, rules, isRack, onChange, onClose }) {
  const [trays, setTrays] = useState(() => [settled(reading ? tileRows(reading, isRack) : [])]);
  const tray = trays[trays.length - 1];
  const offers = isRack ? [] : [...groupsFor(tray, rules), ...runsFor(tray, rules)];

  /** @param {Tray[]} history */
  function show(history) {
    setTrays(history);
    onChange(readingOf(history[history.length - 1].sets.map((set) => set.join(" "))));
  }

  const change = (/** @type {Tray} */ changed) => show([...trays, changed]);
  return (
    <Dialog title={title} onClose={onClose}>
      <TrayPicture
        tray={tray}
        rules={rules}
        isRack={isRack}
        nextLabel={t("camera.new_row")}
        takesAnyRow
        taps={trays.length}
        isActive
        onChange={change}
      />
      <Keypad
        prompt={t(isRack ? "position.prompt.rack" : "camera.prompt")}
        offers={offers}
        onOffer={(set) => change(finishAs(tray, set, rules))}
        onKey={(face) => change((isRack ? addToRack : addAsTapped)(tray, face))}
        onUndo={trays.length > 1 ? () => show(trays.slice(0, -1)) : undefined}
        action={<Button kind="primary" label={t("camera.done")} onClick={() => void onClose()} />}
      >
        {!isRack && offers.length < 3 && (
          <Button
            label={t("camera.new_row")}
            disabled={!tray.at}
            onClick={() => change(endSet(tray, rules))}
          />
        )}
      </Keypad>
    </Dialog>
  );
}
