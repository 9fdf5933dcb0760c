/** The keys for tapping tiles in, and above them what to tap next. Their look is in keypad.css. */

import { useRef } from "preact/hooks";
import { useOnChange } from "#hooks";
import { t } from "#i18n";
import { COLOURS, HIGHEST, JOKER } from "#model/tiles.js";
import { IconButton, Tile, Tiles, tileName } from "#ui";

const FACES = Array.from({ length: HIGHEST }, (_, below) =>
  COLOURS.map((colour) => `${colour}${below + 1}`),
).flat();

/** Thirteen keys across are too narrow for a finger, so the numbers run down, in two blocks. */
const FIRST_BLOCK = 7 * COLOURS.length;

/** @param {{face: Face, label: string, onClick: () => unknown, children?: Children, [attribute: string]: any}} props */
export const TileButton = ({ face, label, children, ...attributes }) => (
  <button type="button" class="key" aria-label={label} {...attributes}>
    <Tile face={face} />
    {children}
  </button>
);

/** @param {{onKey: (face: Face) => unknown, action?: Children}} props `action` is a button beside the joker */
export function Keys({ onKey, action }) {
  const keys = [...FACES, JOKER].map((face) => (
    <TileButton face={face} label={tileName(face)} onClick={() => onKey(face)} />
  ));
  return (
    <div class="tile-keys">
      <div class="faces">{keys.slice(0, FIRST_BLOCK)}</div>
      <div class="faces">
        {keys.slice(FIRST_BLOCK)}
        {action}
      </div>
    </div>
  );
}

/**
 * Without `onKey` it is only its bar.
 * @param {Partial<Parameters<typeof Keys>[0]> & {
 *   prompt: string,
 *   offers: Face[][],
 *   onOffer: (set: Face[]) => unknown,
 *   onUndo: (() => unknown) | undefined,
 *   children: Children,
 * }} props `offers` are the sets that the one begun could become, and `children` the buttons beside them
 */
export function Keypad({ prompt, offers, onOffer, onUndo, onKey, action, children }) {
  // A set's button goes once it is pressed, and its focus must not go with it.
  const choices = useRef(/** @type {any} */ (null));
  const hadFocus = choices.current?.contains(document.activeElement);
  useOnChange(
    () => hadFocus && choices.current.querySelector("button:not([aria-pressed=false])")?.focus(),
    [offers.length > 0],
  );
  return (
    <section class="keypad" aria-label={t("position.keypad")}>
      <p class="prompt" aria-live="polite">
        {prompt}
      </p>
      <div class="bar">
        <div class="choices" ref={choices}>
          {offers.map((set) => (
            <button type="button" class="button offer" onClick={() => onOffer(set)}>
              <Tiles of={set.join(" ")}>
                {set.length > COLOURS.length ? ends(set) : undefined}
              </Tiles>
            </button>
          ))}
          {children}
        </div>
        <IconButton
          icon="undo"
          label={t("board.undo")}
          repeats
          disabled={!onUndo}
          onClick={() => onUndo?.()}
        />
        {!onKey && action}
      </div>
      {onKey && <Keys onKey={onKey} action={action} />}
    </section>
  );
}

/** @param {Face[]} run */
const ends = (run) => [<Tile face={run[0]} />, "…", <Tile face={run[run.length - 1]} />];
