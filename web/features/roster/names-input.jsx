/** A box with a name on each line. A file, or a paste that is not so simple, is previewed first. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { MAX_EVENT_PLAYERS } from "#constants";
import { t } from "#i18n";
import { linesOf, MAX_ROWS, tidyCell } from "#model/roster/cells.js";
import { rowsOfText } from "#model/roster/delimited.js";
import { guessLayout, namesOf } from "#model/roster/layout.js";
import { problemsOf } from "#model/roster/problems.js";
import { Button, Field, FileButton } from "#ui";
import { Preview, refusalText } from "./preview.jsx";
import { Problems, problemText } from "./problems.jsx";
import { readFile } from "./read-file.js";

/** @import { Contents } from "#model/roster/file.js" */
/** @typedef {{contents: Contents, before: string, after: string}} Insertion with the text round it */

const MAX_PASTED_LENGTH = 200 * MAX_ROWS;
/** Unlike a typed letter or word, this has several lines or cells. */
const IS_LIST = /\S *[\n\r\t,;]\s*\S/;

/**
 * While a name would be refused, the form that holds this cannot be submitted.
 * @param {object} props
 * @param {string[]} props.value
 * @param {(names: string[]) => unknown} props.onChange
 * @param {string[]} [props.taken] the names of those who are in the event already
 * @param {number} [props.most] how many there is room for
 * @param {string} [props.label]
 */
export function NamesInput({ value, onChange, taken = [], most = MAX_EVENT_PLAYERS, label }) {
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [typed, setTyped] = useState("");
  const [typingAt, setTypingAt] = useState(-1);
  const [insertion, setInsertion] = useState(/** @type {Insertion | null} */ (null));
  const [fileNote, setFileNote] = useState("");
  // What was typed keeps its spaces and blank lines, until the names are changed from outside.
  const joined = value.join("\n");
  const text = linesOf(typed).join("\n") === joined ? typed : `${joined}${joined && "\n"}`;
  const problems = useMemo(() => problemsOf(value, taken), [joined, taken.join("\n")]);
  const untidy = useMemo(() => untidyList(text), [text]);
  const tooMany = value.length > most && t("roster.too_many", { most, over: value.length - most });
  const fault = tooMany || (problems.length ? problemText(problems[0], value) : "");
  useLayoutEffect(() => box.current?.setCustomValidity(fault), [fault]);
  // "Ann" is no repeat while it is on its way to "Anna".
  const shown = problems.filter(({ place, kind }) => place !== typingAt || kind === "too_long");

  /** @param {string} changed */
  function change(changed) {
    setTyped(changed);
    setFileNote("");
    onChange(linesOf(changed));
  }

  /** @param {InputEvent & {currentTarget: HTMLTextAreaElement}} event */
  function onInput({ currentTarget, inputType }) {
    const before = currentTarget.value.slice(0, currentTarget.selectionStart);
    const isTyping = !/Paste|Drop/.test(inputType) && !before.endsWith("\n");
    setTypingAt(isTyping ? linesOf(before).length - 1 : -1);
    change(currentTarget.value);
  }

  /** Some phones' keyboards paste with no `paste` event. */
  function onBeforeInput(/** @type {InputEvent & {currentTarget: HTMLTextAreaElement}} */ event) {
    const { data, currentTarget } = event;
    if (!data || !event.cancelable) return;
    const contents = untidyList(data);
    if (!contents) return;
    event.preventDefault();
    if (!contents.tables[0].rows) return setFileNote(refusalText("too_large"));
    const { selectionStart, selectionEnd } = currentTarget;
    setInsertion({
      contents,
      before: text.slice(0, selectionStart),
      after: text.slice(selectionEnd),
    });
  }

  /** @param {File} file */
  async function open(file) {
    setFileNote(t("roster.reading"));
    const contents = await readFile(file);
    setFileNote(typeof contents === "string" ? refusalText(contents) : "");
    if (typeof contents !== "string")
      setInsertion({ contents, before: box.current?.value ?? "", after: "" });
  }

  /** @param {DragEvent} event */
  function onDrop(event) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  }

  /** @param {string[]} names */
  function replace(names) {
    setTypingAt(-1);
    change(names.map((name) => `${name}\n`).join(""));
  }

  /** @param {number} place */
  function selectLine(place) {
    const line = [...text.matchAll(/[^\n]+/g)].filter(([one]) => tidyCell(one))[place];
    // A browser scrolls to the caret as the focus arrives, but not to a selection.
    box.current?.setSelectionRange(line.index, line.index);
    box.current?.focus();
    box.current?.setSelectionRange(line.index, line.index + line[0].length);
  }

  return (
    <div class="roster">
      <Field label={label ?? t("roster.label")}>
        <textarea
          ref={box}
          rows={Math.min(8, Math.max(4, value.length + 1))}
          value={text}
          placeholder={t("roster.placeholder")}
          autocapitalize="words"
          autocomplete="off"
          spellcheck={false}
          onBeforeInput={onBeforeInput}
          onInput={onInput}
          onBlur={() => setTypingAt(-1)}
          onDrop={onDrop}
        />
      </Field>
      <div class="roster-tools">
        <span class="muted">{value.length > 0 && t("roster.count", { count: value.length })}</span>
        {untidy?.tables[0].rows && (
          <Button
            kind="small"
            label={t("roster.tidy")}
            onClick={() => setInsertion({ contents: untidy, before: "", after: "" })}
          />
        )}
        <FileButton kind="small" label={t("roster.from_file")} onChoose={open} />
      </div>
      <div role="status">
        {fileNote && <p class="roster-note">{fileNote}</p>}
        {tooMany && <p class="roster-note">{tooMany}</p>}
        {shown.length > 0 && (
          <Problems problems={shown} names={value} onChange={replace} onEdit={selectLine} />
        )}
      </div>
      {insertion && (
        <Preview
          contents={insertion.contents}
          onClose={() => setInsertion(null)}
          onUse={(names) => {
            setInsertion(null);
            replace([...linesOf(insertion.before), ...names, ...linesOf(insertion.after)]);
          }}
        />
      )}
    </div>
  );
}

/**
 * @param {string} text
 * @returns {Contents | undefined} unless it has just a name on each line
 */
function untidyList(text) {
  const isTooLong = text.length > MAX_PASTED_LENGTH;
  if (!isTooLong && !IS_LIST.test(text)) return undefined;
  const rows = isTooLong ? null : rowsOfText(text);
  const isPlain = rows && namesOf(guessLayout(rows)).join("\n") === linesOf(text).join("\n");
  return isPlain || rows?.length === 0
    ? undefined
    : { choice: "sheet", tables: [{ label: "", rows }] };
}
