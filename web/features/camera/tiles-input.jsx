/** Asks for real tiles, by a photo or by taps, and shows them to be checked. */

import { useState } from "preact/hooks";
import { t } from "#i18n";
import { Button, IconButton } from "#ui";
import { PhotoButtons, PhotoStatus, usePhotoReader } from "./photo-input.jsx";
import { ReadingEditor } from "./reading-editor.jsx";
import { TapDialog } from "./tap-dialog.jsx";
import { useUndo } from "./undo.js";

/** @import { Reading } from "#model/camera/reading.js" */

/**
 * @typedef {object} Props
 * @property {"table" | "rack"} kind
 * @property {string} label
 * @property {HouseRules} rules
 * @property {Reading | null} value never without tiles. Pass back the very object that `onChange` gave.
 * @property {(reading: Reading | null) => unknown} onChange as a photo is read, and at each edit
 */

/** @param {Props} props */
export function TilesInput({ kind, label, rules, value, onChange }) {
  const [isTapping, setTapping] = useState(false);
  const { canUndo, change, undo } = useUndo(value, onChange);
  const reader = usePhotoReader(rules, change);
  const isRack = kind === "rack";

  /** @param {Reading | null} reading */
  function edit(reading) {
    reader.dismiss();
    change(reading?.tiles.length ? reading : null);
  }

  const shared = { rules, isRack, onChange: edit };
  return (
    <section class="tiles-input" aria-label={label}>
      <header>
        <h2>{label}</h2>
        {canUndo && <IconButton icon="undo" label={t("board.undo")} repeats onClick={undo} />}
        {value && <IconButton icon="erase" label={t("camera.clear")} onClick={() => edit(null)} />}
      </header>
      <div class="sources">
        <PhotoButtons isPrimary={!value} onChoose={reader.read} />
        {!value?.photo && (
          <Button
            icon="tiles"
            label={t("camera.tap")}
            onClick={() => {
              reader.dismiss();
              setTapping(true);
            }}
          />
        )}
      </div>
      <PhotoStatus status={reader.status} reading={value} isRack={isRack} />
      {value && <ReadingEditor reading={value} onUndo={undo} {...shared} />}
      {isTapping && (
        <TapDialog title={label} reading={value} onClose={() => setTapping(false)} {...shared} />
      )}
    </section>
  );
}
