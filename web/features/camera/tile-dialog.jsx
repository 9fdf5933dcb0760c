/** One tile of a reading, enlarged, with all that a second tap can do about it. */

import { Keys, TileButton } from "#features/keypad/keypad.jsx";
import { t } from "#i18n";
import { angleOf, centreOf, widthOf } from "#model/camera/outlines.js";
import {
  added,
  corrected,
  facesIn,
  joined,
  locate,
  nearestEnd,
  outlineAt,
  removed,
  splitBefore,
} from "#model/camera/reading.js";
import { Button, Dialog, Icon, IconButton, Tile, Tiles, tileName, tileNames } from "#ui";
import { chooseByTap } from "./choice.js";
import { Drawing, Labels, TileOutline } from "./drawing.jsx";

/** @import { Reading, Spot } from "#model/camera/reading.js" */

/**
 * @typedef {object} Props
 * @property {Reading} reading
 * @property {number | Spot} target a tile's index, or where to add one
 * @property {HouseRules} rules
 * @property {boolean} isRack
 * @property {(reading: Reading, announcement: string) => unknown} onEdit
 * @property {() => unknown} [onUndo]
 */

/** The part of the photo that is shown, in tile widths. */
const CLOSE_UP = { width: 6, height: 2.1 };

/** So many tiles of a row stand for it on a button. */
const SAMPLE = 3;

/** @param {Props & {title: string, announcement: string, onClose: () => unknown}} props */
export function TileDialog({ title, announcement, onClose, ...props }) {
  const { reading, target, rules, isRack, onEdit } = props;
  const isNew = typeof target !== "number";

  /** @param {Face} face */
  function choose(face) {
    const tile = tileName(face);
    if (isNew) return onEdit(added(reading, target, face, rules), t("camera.added", { tile }));
    const was = tileName(reading.tiles[target].tile);
    const said =
      was === tile ? t("camera.confirmed", { tile }) : t("camera.changed", { was, tile });
    onEdit(corrected(reading, target, face), said);
  }

  /** @param {number} index */
  function remove(index) {
    const tile = tileName(reading.tiles[index].tile);
    onEdit(removed(reading, index), t("camera.removed", { tile }));
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <p class="visually-hidden" role="status">
        {announcement}
      </p>
      <CloseUp {...props} />
      {!isNew && <Likeliest {...props} target={target} onKey={choose} />}
      {!isNew && !isRack && <RowEdits {...props} target={target} />}
      <Keys
        onKey={choose}
        action={
          !isNew && (
            <Button kind="danger" label={t("camera.remove")} onClick={() => void remove(target)} />
          )
        }
      />
    </Dialog>
  );
}

/**
 * The tile is turned upright, and nothing is drawn over it.
 * @param {Props} props
 */
function CloseUp({ reading, target, isRack }) {
  const corners = outlineOf(reading, target);
  if (!reading.photo || !corners) return null;
  const [{ x, y }, size, turn] = [centreOf(corners), widthOf(corners), -angleOf(corners)];
  const [width, height] = [CLOSE_UP.width * size, CLOSE_UP.height * size];
  return (
    <Drawing
      photo={reading.photo}
      label={t("camera.photo")}
      box={{ x: x - width / 2, y: y - height / 2, width, height }}
      turn={turn}
      onTap={chooseByTap(reading)}
    >
      <Labels reading={reading} hasRows={!isRack} except={target} turn={turn} />
      <TileOutline corners={corners} kind="move" />
    </Drawing>
  );
}

/** @type {(reading: Reading, target: number | Spot) => number[][] | null} */
function outlineOf(reading, target) {
  if (typeof target === "number") return reading.tiles[target].corners;
  const row = reading.rows[target.row] ?? [];
  return target.corners ?? outlineAt(reading, row, row.length);
}

/** @param {Props & {target: number, onKey: (face: Face) => unknown}} props */
function Likeliest({ reading, target, onKey, onUndo }) {
  const { tile, alternatives } = reading.tiles[target];
  return (
    <div class="likeliest">
      <button
        type="button"
        class="button primary"
        autofocus
        aria-label={`${t("camera.right")}: ${tileName(tile)}`}
        onClick={() => onKey(tile)}
      >
        <Tile face={tile} />
        <Icon name="check" />
        <span>{t("camera.right")}</span>
      </button>
      {alternatives.map((face) => (
        <TileButton
          face={face}
          label={t("camera.change_to", { tile: tileName(face) })}
          onClick={() => onKey(face)}
        />
      ))}
      {onUndo && <IconButton icon="undo" label={t("board.undo")} onClick={onUndo} />}
    </div>
  );
}

/** @param {Props & {target: number}} props */
function RowEdits({ reading, target, onEdit }) {
  const { row, place } = locate(reading, target);
  const end = nearestEnd(reading, target);
  const text = (/** @type {number[]} */ indices) => facesIn(reading, indices).join(" ");
  const [before, other] = [reading.rows[row][place - 1], reading.rows[end?.row ?? row]];
  const sample = other[0] === end?.tile ? other.slice(0, SAMPLE) : other.slice(-SAMPLE);

  /** @param {Reading} changed */
  function edit(changed) {
    const tiles = facesIn(changed, changed.rows[locate(changed, target).row]).join(" ");
    onEdit(changed, t("camera.row_now", { tiles: tileNames(tiles) }));
  }

  return (
    <div class="row-edits">
      {place > 0 && (
        <Button onClick={() => edit(splitBefore(reading, target))}>
          {t("camera.split")}{" "}
          <Tiles of={text([before, target])}>
            <Tile face={text([before])} />
            <span class="cut" />
            <Tile face={text([target])} />
          </Tiles>
        </Button>
      )}
      {end && (
        <Button onClick={() => edit(joined(reading, target))}>
          {t("camera.join")} <Tiles of={text(sample)} />
        </Button>
      )}
    </div>
  );
}
