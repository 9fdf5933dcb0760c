/** The form in which a game's racks are entered or corrected. It scores them as they are typed. */

import { useRef, useState } from "preact/hooks";
import { ifRefused, ignoreRefusal } from "#backend";
import { MAX_RACK_TEXT, MAX_TILES } from "#constants";
import { useOnChange, useRequest } from "#hooks";
import { signed, t } from "#i18n";
import { ambiguityIn } from "#model/dashes.js";
import { blankRacks } from "#model/sheet.js";
import { HIGHEST, JOKER } from "#model/tiles.js";
import { Alert, Button, classes, Field, Form, Icon, IconButton, Select, Tile } from "#ui";
import { RackPhoto } from "./rack-photo.jsx";

/** @import { RackEntry } from "#model/sheet.js" */

/** What stops the game being saved: the back end's refusal, or a question that is unanswered. */
/** @typedef {{message?: string, code: string, seats: number[]}} Fault */

/** @type {Record<string, Partial<RackEntry>>} what a player's opening may have been */
const OPENINGS = {
  opened: {},
  unopened: { opened: false },
  could_open: { opened: false, could_open: true },
};

const NUMBERS = Array.from({ length: HIGHEST }, (_, below) => `${below + 1}`);

/**
 * @typedef {object} Props
 * @property {string[]} names
 * @property {HouseRules} rules with the box that so many players have
 * @property {RackEntry[]} racks
 * @property {string} help
 * @property {(racks: RackEntry[]) => Promise<number[]>} score gives what they would come to
 * @property {(racks: RackEntry[]) => void} onChange
 * @property {(racks: RackEntry[]) => Promise<unknown>} onSubmit a refusal is shown in the form
 * @property {() => Promise<unknown>} [onDelete]
 */

/** @param {Props} props */
export function RacksForm({
  names,
  rules,
  racks: draft,
  help,
  score,
  onChange,
  onSubmit,
  onDelete,
}) {
  // Another device may have changed the players.
  const typed = blankRacks(names.length).map((blank, seat) => draft[seat] ?? blank);
  const asksOpening = Boolean(rules.unopened_penalty);
  const racks = asksOpening ? typed : typed.map(({ rack, count }) => ({ rack, count }));
  const [fault, setFault] = useState(/** @type {Fault | null} */ (null));
  const unclear = racks.findIndex(({ rack }) => ambiguityIn(rack));
  // Blank racks are empty ones, so there is nothing to score until at most one is left.
  const isScorable =
    unclear < 0 && typed.filter(({ rack, opened }) => !rack.trim() && opened !== false).length <= 1;
  const { data: preview } = useRequest(
    async () => (isScorable ? score(racks).catch(ignoreRefusal) : undefined),
    [JSON.stringify(racks)],
  );

  const showFault = ifRefused(({ message, code, details }) =>
    setFault({ message, code, seats: details.seats ?? [] }),
  );
  const submit = () =>
    unclear < 0
      ? onSubmit(racks).catch(showFault)
      : setFault({ code: "unclear", seats: [unclear] });
  /** @type {(seat: number, entry: RackEntry) => void} */
  function change(seat, entry) {
    setFault(null);
    onChange(racks.with(seat, entry));
  }

  return (
    <Form onSubmit={submit}>
      <p class="muted">{help}</p>
      {names.map((name, seat) => (
        <RackRow
          name={name}
          seat={seat}
          entry={racks[seat]}
          rules={rules}
          score={preview?.[seat]}
          fault={fault}
          onChange={(entry) => change(seat, entry)}
        />
      ))}
      <Alert message={fault?.message} />
      <div class="row end">
        {onDelete && (
          <Button
            kind="quiet danger"
            label={t("sheet.delete")}
            onClick={() => onDelete().catch(showFault)}
          />
        )}
        <button type="submit" class="button primary">
          {t("sheet.save")}
        </button>
      </div>
    </Form>
  );
}

/**
 * One player's rack: a line to type it in, and a photo or tiles to tap for those who would rather not add.
 * @param {{name: string, seat: number, entry: RackEntry, rules: HouseRules, score?: number, fault: Fault | null, onChange: (entry: RackEntry) => void}} props
 */
function RackRow({ name, seat, entry, rules, score, fault, onChange }) {
  const { rack, count, opened, could_open } = entry;
  const ref = useRef(/** @type {any} */ (null));
  const ambiguity = ambiguityIn(rack);
  const code = fault?.seats.includes(seat) && fault.code;
  // Once asked for, the count stays in sight until the rack changes.
  const countedRack = useRef(/** @type {string | null} */ (null));
  if (count !== null || code === "tied_totals") countedRack.current = rack;
  const asksCount = countedRack.current === rack;
  const setRack = (/** @type {string} */ text) => onChange({ ...entry, rack: text, count: null });
  /** @param {string} text */
  function answer(text) {
    setRack(text);
    ref.current.querySelector("input").focus();
  }
  useOnChange(
    () =>
      fault?.seats[0] === seat &&
      ref.current
        .querySelector(ambiguity ? ".question" : asksCount ? "[type=number]" : "input")
        .focus(),
    [fault],
  );
  const opening = opened !== false ? "opened" : could_open ? "could_open" : "unopened";
  return (
    <div class="rack-row" ref={ref}>
      <Field label={name}>
        <input
          value={rack}
          autofocus={seat === 0}
          inputmode="numeric"
          autocomplete="off"
          maxlength={MAX_RACK_TEXT}
          aria-invalid={(code && !ambiguity && !asksCount) || undefined}
          onInput={(event) => setRack(event.currentTarget.value)}
        />
      </Field>
      <RackPhoto seat={seat} name={name} rules={rules} rack={rack} onChange={setRack} />
      <Keypad
        label={t("sheet.entry.tap", { name })}
        words={rack.split(/[+\s]+/).filter(Boolean)}
        onChange={(words) => setRack(words.join(" + "))}
      />
      <output aria-live="off" class={classes(Number(score) > 0 && "won")}>
        {score !== undefined && signed(score)}
      </output>
      {rules.unopened_penalty && (
        <Select
          aria-label={t("sheet.entry.did_open", { name })}
          options={Object.keys(OPENINGS)}
          describe={(one) => t(`sheet.entry.${one}`)}
          value={opening}
          onChange={(one) => onChange({ rack, count, ...OPENINGS[one] })}
        />
      )}
      {ambiguity && <DashQuestion {...ambiguity} isUrgent={code === "unclear"} onAnswer={answer} />}
      {asksCount && (
        <Field label={t("sheet.entry.count", { name })}>
          <input
            type="number"
            min={1}
            max={MAX_TILES}
            value={count ?? ""}
            onInput={(event) =>
              onChange({ ...entry, count: event.currentTarget.valueAsNumber || null })
            }
          />
        </Field>
      )}
    </div>
  );
}

/** @param {NonNullable<ReturnType<typeof ambiguityIn>> & {isUrgent: boolean, onAnswer: (rack: string) => void}} props */
function DashQuestion({ typed, asTwo, asRun, isUrgent, onAnswer, ...ends }) {
  const question = t("sheet.dash.question", { typed });
  return (
    <div
      class={classes("question", isUrgent && "error")}
      role="group"
      tabindex={-1}
      aria-label={question}
    >
      <p>{question}</p>
      <Button kind="small" label={t("sheet.dash.two", ends)} onClick={() => onAnswer(asTwo)} />
      <Button kind="small" label={t("sheet.dash.run", ends)} onClick={() => onAnswer(asRun)} />
    </div>
  );
}

/** @param {{label: string, words: string[], onChange: (words: string[]) => void}} props */
const Keypad = ({ label, words, onChange }) => (
  <details name="keypad">
    <summary class="button round" title={label} aria-label={label}>
      <Icon name="keyboard" />
    </summary>
    <div class="number-keys">
      {[...NUMBERS, JOKER].map((word) => (
        <button
          type="button"
          data-repeats=""
          aria-label={word === JOKER ? t("tile.j") : word}
          onClick={() => onChange([...words, word])}
        >
          <Tile face={word === JOKER ? word : `k${word}`} />
        </button>
      ))}
      <IconButton
        icon="undo"
        label={t("sheet.entry.take_back")}
        repeats
        onClick={() => onChange(words.slice(0, -1))}
      />
    </div>
  </details>
);
