/** Checking what was read. One tap chooses a tile or a gap, and a second puts it right. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useOnChange } from "#hooks";
import { t } from "#i18n";
import { doubtsIn } from "#model/camera/reading.js";
import { Button, Fold, tileName } from "#ui";
import { choice, chooseByTap } from "./choice.js";
import { Badge, Drawing, Labels, TileOutline } from "./drawing.jsx";
import { RowList } from "./row-list.jsx";
import { TileDialog } from "./tile-dialog.jsx";
import { Zoom } from "./zoom.jsx";

/** @import { Photo, Reading, Spot } from "#model/camera/reading.js" */

/** With more tiles than this in a photo, the list of rows starts folded. */
const MOST_LISTED = 30;

/**
 * @typedef {object} Props
 * @property {Reading} reading
 * @property {HouseRules} rules
 * @property {boolean} isRack
 * @property {(reading: Reading) => unknown} onChange
 * @property {() => unknown} onUndo
 */

/** @param {Props} props */
export function ReadingEditor({ reading, rules, isRack, onChange, onUndo }) {
  // While the player goes through the doubtful tiles: how many edits that has made.
  const [answers, setAnswers] = useState(/** @type {number | null} */ (null));
  const [said, setSaid] = useState({ reading, text: "" });
  const root = useRef(/** @type {any} */ (null));
  const { photo, tiles } = reading;
  const doubts = doubtsIn(reading);
  const nextDoubt = answers === null ? undefined : doubts.at(0);
  const target = choice.value?.reading === reading ? choice.value.target : nextDoubt;
  const announcement = said.reading === reading ? said.text : "";

  function close() {
    choice.value = null;
    setAnswers(null);
  }

  /** @type {(changed: Reading, text: string) => void} */
  function edit(changed, text) {
    setAnswers(answers === null ? null : answers + 1);
    setSaid({ reading: changed, text });
    onChange(changed);
  }

  function undo() {
    setAnswers(Number(answers) - 1);
    onUndo();
  }

  useLayoutEffect(() => close, []);
  useOnChange(() => {
    if (target !== undefined) return;
    close();
    // What opened the dialog may have gone with the edit.
    if (document.activeElement === document.body) root.current.focus({ preventScroll: true });
  }, [target === undefined]);

  const title = titleOf(reading, target, target === nextDoubt ? doubts.length : 0);
  const rows = <RowList reading={reading} isRack={isRack} />;
  return (
    <div class="reading" tabindex={-1} ref={root}>
      {photo && <CheckedPhoto reading={reading} photo={photo} isRack={isRack} />}
      {doubts.length > 0 && (
        <Button
          kind="doubts"
          label={t("camera.check", { count: doubts.length })}
          onClick={() => setAnswers(0)}
        />
      )}
      {photo && tiles.length > MOST_LISTED ? <Fold summary={t("camera.rows")}>{rows}</Fold> : rows}
      <p class="visually-hidden" role="status">
        {target === undefined && announcement}
      </p>
      {target !== undefined && (
        <TileDialog
          title={title}
          announcement={answers === null ? "" : `${announcement} ${title}`}
          reading={reading}
          target={target}
          rules={rules}
          isRack={isRack}
          onEdit={edit}
          onUndo={answers ? undo : undefined}
          onClose={close}
        />
      )}
    </div>
  );
}

/** @type {(reading: Reading, target: number | Spot | undefined, doubts: number) => string} */
function titleOf({ tiles }, target, count) {
  if (typeof target !== "number") return t("camera.add");
  const tile = tileName(tiles[target].tile);
  return count > 1 ? t("camera.ask.more", { tile, count: count - 1 }) : t("camera.ask", { tile });
}

/** @param {{reading: Reading, photo: Photo, isRack: boolean}} props */
function CheckedPhoto({ reading, photo, isRack }) {
  const doubtful = reading.tiles.flatMap(({ corners, sure }) =>
    corners && !sure ? [corners] : [],
  );
  return (
    <Zoom key={photo} ratio={photo.width / photo.height}>
      <Drawing photo={photo} label={t("camera.photo")} onTap={chooseByTap(reading)}>
        <Labels reading={reading} hasRows={!isRack} />
        {doubtful.map((corners) => [
          <TileOutline corners={corners} kind="doubtful" />,
          <Badge corners={corners} box={photo} kind="doubtful" text="?" />,
        ])}
      </Drawing>
    </Zoom>
  );
}
