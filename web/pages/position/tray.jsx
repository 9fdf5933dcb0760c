/** The rack or the table as it is being entered: a picture, and the same as text. */

import { useRef } from "preact/hooks";
import { PhotoButtons, PhotoStatus, ReadingEditor } from "#features/camera/index.js";
import { TrayPicture } from "#features/keypad/tray-picture.jsx";
import { useOnChange } from "#hooks";
import { t } from "#i18n";
import { undone } from "#model/entry/history.js";
import { setsOf, textOf } from "#model/entry/tray.js";
import { classes } from "#ui";

/** @typedef {{editor: import("./editor.js").Editor, side: import("#model/entry/history.js").Side, photo: import("./photo-tray.js").PhotoTray}} Props */

const EXAMPLES = { rack: "r7 b7 k11 j", table: "r4-6 / k9 b9 o9" };

/** @param {{fault: Children}} props */
export function Fault({ fault }) {
  const ref = useRef(/** @type {any} */ (null));
  useOnChange(() => fault && ref.current.scrollIntoView({ block: "nearest" }), [fault]);
  return (
    <p class="error" role="alert" ref={ref}>
      {fault}
    </p>
  );
}

/** @param {Props} props */
export function TrayView({ editor, side, photo }) {
  const { [side]: tray, side: active, rules } = editor.now;
  const label = t(`position.${side}`);

  /** @param {ClipboardEvent & {currentTarget: HTMLInputElement}} event */
  function paste(event) {
    const input = event.currentTarget;
    const lines =
      event.clipboardData
        ?.getData("text")
        .trim()
        .split(/\s*\n\s*/) ?? [];
    if (lines.length < 2) return;
    // A one-line box would run the lines together, and with them the sets.
    event.preventDefault();
    input.setRangeText(
      lines.join(" / "),
      input.selectionStart ?? 0,
      input.selectionEnd ?? 0,
      "end",
    );
    editor.type(side, input.value);
  }

  return (
    <div
      class={classes(`tray for-${side}`, side === active && "active")}
      onClick={() => editor.choose(side)}
    >
      <div class="heading" role="group" aria-label={t(`position.photo.${side}`)}>
        <h2>{label}</h2>
        <PhotoButtons isCompact onChoose={photo.read} />
      </div>
      <PhotoStatus status={photo.status} reading={photo.reading} isRack={side === "rack"} />
      {photo.reading ? (
        <ReadingEditor
          reading={photo.reading}
          rules={rules}
          isRack={side === "rack"}
          onChange={photo.change}
          onUndo={() => editor.step(undone)}
        />
      ) : (
        <TrayPicture
          tray={tray}
          rules={rules}
          isRack={side === "rack"}
          nextLabel={t("position.next_set")}
          taps={editor.taps.value}
          isActive={side === active}
          onChange={(changed) => editor.change({ [side]: changed, side })}
        />
      )}
      <input
        value={tray.typed ?? textOf(setsOf(tray, rules))}
        placeholder={t("position.example", { tiles: EXAMPLES[side] })}
        aria-label={label}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => editor.type(side, event.currentTarget.value)}
        onPaste={paste}
        onFocus={() => editor.choose(side)}
        onBlur={() => editor.endTyping()}
      />
      <Fault fault={editor.faults.value[side]} />
    </div>
  );
}
