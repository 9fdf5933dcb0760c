/** A rack or a table that comes from a photo. The photo stays on show until it is changed otherwise. */

import { useLayoutEffect } from "preact/hooks";
import { usePhotoReader, useSavedReading } from "#features/camera/index.js";
import { tileRows } from "#model/camera/reading.js";
import { settled, textOf } from "#model/entry/tray.js";

/** @import { Tray } from "#model/entry/tray.js" */
/** @import { Reading } from "#model/camera/reading.js" */
/** @typedef {ReturnType<typeof usePhotoTray>} PhotoTray */

/** @type {WeakMap<Tray, Reading>} so that the editor's Undo takes back a correction too */
const readings = new WeakMap();

/**
 * @param {import("./editor.js").Editor} editor
 * @param {import("#model/entry/history.js").Side} side
 */
export function usePhotoTray(editor, side) {
  const [saved, save] = useSavedReading(`position-${side}`);
  const { [side]: tray, rules } = editor.now;
  const trayOf = (/** @type {Reading} */ reading) => settled(tileRows(reading, side === "rack"));
  const isSaved =
    saved && !tray.unread && !tray.taps.length && textOf(tray.sets) === textOf(trayOf(saved).sets);
  const reading = readings.get(tray) ?? (isSaved ? saved : null);
  if (reading) readings.set(tray, reading);
  useLayoutEffect(() => void (reading && reading !== saved && save(reading)), [reading]);

  /** @param {Reading} changed */
  function change(changed) {
    const next = trayOf(changed);
    if (changed.tiles.length) readings.set(next, changed);
    editor.change({ [side]: next, side });
  }

  return { reading, change, ...usePhotoReader(rules, (read) => editor.isClosed || change(read)) };
}
