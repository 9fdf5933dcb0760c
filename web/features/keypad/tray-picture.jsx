/** The tiles that have been tapped in, and the place of the next. A tap takes one out again. */

import { useRef } from "preact/hooks";
import { useOnChange } from "#hooks";
import { t } from "#i18n";
import { currentSet, endSet, goToSet, remove, setsOf } from "#model/entry/tray.js";
import { readSet } from "#model/sets.js";
import { JOKER } from "#model/tiles.js";
import { classes, flag, Icon, tileName, tileNames } from "#ui";
import { TileButton } from "./keypad.jsx";

/** @import { Tray } from "#model/entry/tray.js" */

/**
 * @typedef {object} Props
 * @property {Tray} tray
 * @property {HouseRules} rules
 * @property {boolean} isRack
 * @property {string} nextLabel of the button that ends a set
 * @property {boolean} [takesAnyRow] a tile may be added even to a set that is full
 * @property {(tray: Tray) => unknown} onChange
 */

/** Where the next tile tapped will go. */
const Caret = () => <span class="slot next" />;

/** @param {Props & {taps: number, isActive: boolean}} props each change of `taps` brings the caret into view */
export function TrayPicture({ taps, isActive, onChange, ...props }) {
  const ref = useRef(/** @type {any} */ (null));
  useOnChange(
    () => isActive && ref.current.querySelector(".next")?.scrollIntoView({ block: "nearest" }),
    [taps],
  );
  /** @param {Tray} changed */
  function change(changed) {
    if (ref.current.contains(document.activeElement)) ref.current.focus();
    onChange(changed);
  }
  return (
    <div
      class={classes("picture", isActive && "active")}
      tabindex={-1}
      inert={props.tray.unread}
      ref={ref}
    >
      <Sets {...props} onChange={change} />
    </div>
  );
}

/** @param {Props} props */
function Sets({ tray, rules, isRack, nextLabel, takesAnyRow, onChange }) {
  const [sets, current] = [setsOf(tray, rules), currentSet(tray, rules)];
  const tilesOf = (/** @type {number} */ set) =>
    sets[set].map((face, place) => (
      <TileButton
        face={face}
        label={t("position.remove", { tile: tileName(face) })}
        onClick={() => onChange(remove(tray, set, place, rules))}
      />
    ));
  if (isRack)
    return (
      <span class="tiles">
        {sets.length > 0 && tilesOf(0)}
        <Caret />
      </span>
    );
  if (!sets.length) return <Caret />;
  const rows = sets.map((faces, set) => {
    if (set === current)
      return (
        <span class="tiles">
          {tilesOf(set).toSpliced(tray.at?.hole ?? faces.length, 0, <Caret />)}
        </span>
      );
    const isOdd = !readSet(faces, rules);
    return (
      <span class="tiles" data-odd={flag(isOdd)}>
        {tilesOf(set)}
        {(isOdd || takesAnyRow || readSet([...faces, JOKER], rules)) && (
          <button
            type="button"
            class="slot"
            aria-label={t("position.add_to", { tiles: tileNames(faces.join(" ")) })}
            onClick={() => onChange(goToSet(tray, set, rules))}
          >
            <Icon name="plus" />
          </button>
        )}
      </span>
    );
  });
  return (
    <>
      {rows}
      <button
        type="button"
        class={classes("slot new-set", current === sets.length && "next")}
        onClick={() => onChange(endSet(tray, rules))}
      >
        <Icon name="plus" />
        <span>{nextLabel}</span>
      </button>
    </>
  );
}
