/** A photo of a rack, as one way to enter it. */

import { useRef } from "preact/hooks";
import { api, ignoreRefusal } from "#backend";
import { MAX_RACK_TEXT } from "#constants";
import { TilesInput, useSavedReading } from "#features/camera/index.js";
import { useOnChange, useRequest } from "#hooks";
import { t } from "#i18n";
import { facesIn } from "#model/camera/reading.js";
import { blankRacks } from "#model/sheet.js";
import { numberOf } from "#model/tiles.js";
import { Icon } from "#ui";

/** @import { Reading } from "#model/camera/reading.js" */

/** @param {{seat: number, name: string, rules: HouseRules, rack: string, onChange: (rack: string) => void}} props */
export function RackPhoto({ seat, name, rules, rack, onChange }) {
  const [saved, save] = useSavedReading(`score ${seat}`);
  // Once something else is typed, or another game is scored, the photo is no longer of this rack.
  const reading = textOf(saved) === rack ? saved : null;
  const { data: total } = useRequest(async () => reading && totalOf(rack, rules), [reading]);
  const ref = useRef(/** @type {any} */ (null));
  /** @param {Reading | null} changed */
  function change(changed) {
    // A photo that is read after its form has closed would open the form again.
    if (!ref.current) return;
    save(changed);
    onChange(textOf(changed));
  }
  // It is read in a long form, and must be seen to be checked.
  useOnChange(
    () => reading?.photo && ref.current.lastElementChild.scrollIntoView({ block: "nearest" }),
    [reading?.photo],
  );
  const label = t("sheet.entry.photo", { name });
  return (
    <details name="keypad" class="rack-photo" ref={ref}>
      <summary class="button round" title={label} aria-label={label}>
        <Icon name="camera" />
      </summary>
      <p aria-live="polite">{reading && total ? t("sheet.entry.total", { total }) : ""}</p>
      <TilesInput
        kind="rack"
        label={t("position.rack")}
        rules={rules}
        value={reading}
        onChange={change}
      />
    </details>
  );
}

/** @param {Reading | null} reading "5 + 12 + j" */
function textOf(reading) {
  const words = reading ? facesIn(reading, reading.rows.flat()).map((f) => numberOf(f) || f) : [];
  return words.join(words.join(" + ").length > MAX_RACK_TEXT ? "+" : " + ");
}

/** @type {(rack: string, rules: HouseRules) => Promise<number | void>} it is what a player who went out would win */
function totalOf(rack, rules) {
  const [out] = blankRacks(1);
  return api
    .tally({ players: 2, rules, games: [[out, { ...out, rack }]] })
    .then(({ points }) => points[0], ignoreRefusal);
}
