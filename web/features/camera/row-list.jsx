/** A reading's rows as buttons: for a finger, a keyboard or a screen reader. */

import { useState } from "preact/hooks";
import { TileButton } from "#features/keypad/keypad.jsx";
import { t } from "#i18n";
import { facesIn } from "#model/camera/reading.js";
import { classes, Icon, tileName, tileNames } from "#ui";
import { choose } from "./choice.js";

/** @import { Reading } from "#model/camera/reading.js" */

/**
 * It is one stop for Tab. The arrow keys go along a row, and from row to row.
 * @param {{reading: Reading, isRack: boolean}} props
 */
export function RowList({ reading, isRack }) {
  const { tiles, rows } = reading;
  const [focused, setFocused] = useState([0, 0]);
  const stopRow = Math.min(focused[0], rows.length - Number(isRack));
  const stopPlace = Math.min(focused[1], rows[stopRow]?.length ?? 0);
  const focusable = (/** @type {number} */ row, /** @type {number} */ place) => ({
    tabindex: row === stopRow && place === stopPlace ? 0 : -1,
    onFocus: () => setFocused([row, place]),
  });
  return (
    <div class="read-rows" onKeyDown={moveFocus}>
      {rows.map((indices, row) => (
        <span class="tiles" role="group" aria-label={t("camera.row", { number: row + 1 })}>
          {indices.map((index, place) => {
            const { tile, sure } = tiles[index];
            return (
              <TileButton
                face={tile}
                label={sure ? tileName(tile) : t("camera.doubtful", { tile: tileName(tile) })}
                class={classes("key", !sure && "marked doubtful")}
                data-badge={sure ? undefined : "?"}
                onClick={() => choose(reading, index)}
                {...focusable(row, place)}
              />
            );
          })}
          <button
            type="button"
            class="slot"
            aria-label={t("position.add_to", {
              tiles: tileNames(facesIn(reading, indices).join(" ")),
            })}
            onClick={() => choose(reading, { row })}
            {...focusable(row, indices.length)}
          >
            <Icon name="plus" />
          </button>
        </span>
      ))}
      {!isRack && (
        <span class="tiles">
          <button
            type="button"
            class="slot new-set"
            onClick={() => choose(reading, { row: rows.length })}
            {...focusable(rows.length, 0)}
          >
            <Icon name="plus" />
            <span>{t("camera.new_row")}</span>
          </button>
        </span>
      )}
    </div>
  );
}

/** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
function moveFocus(event) {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
  const row = buttons[at].parentElement;
  const next = {
    ArrowLeft: buttons[at - 1],
    ArrowRight: buttons[at + 1],
    ArrowUp: row?.previousElementSibling?.querySelector("button"),
    ArrowDown: row?.nextElementSibling?.querySelector("button"),
    Home: buttons[0],
    End: buttons.at(-1),
  }[event.key];
  if (!next || event.altKey) return;
  event.preventDefault();
  next.focus();
}
