/** The form for who is playing and what they have agreed on. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ifRefused } from "#backend";
import { MAX_ROUNDS, MAX_SEATS, MIN_SEATS } from "#constants";
import { defaultName, NameBox, SetupFields, SmallBoxNote } from "#features";
import { useOnChange } from "#hooks";
import { t } from "#i18n";
import { withChange } from "#model/rules.js";
import { Alert, Button, Form, IconButton } from "#ui";
import { named } from "../terms.js";

/** @import { Terms } from "#model/sheet.js" */

const ROUNDS = [null, ...Array.from({ length: MAX_ROUNDS }, (_, below) => below + 1)];

/**
 * The games `played` so far fix who plays, and the fewest rounds.
 * @param {{terms: Terms, played: number, label: string, autofocus?: boolean, onChange: (terms: Terms) => void, onSubmit: (terms: Terms) => Promise<void>}} props
 */
export function TermsForm({ terms, played, label, autofocus, onChange, onSubmit }) {
  const { names } = terms;
  const [problem, setProblem] = useState("");
  const players = useRef(/** @type {any} */ (null));
  const change = (/** @type {Setup} */ part) => onChange(withChange(terms, part));
  const setNames = (/** @type {string[]} */ changed) => onChange({ ...terms, names: changed });
  const submit = () =>
    onSubmit({ ...terms, names: named(names) }).catch(
      ifRefused(({ message }) => setProblem(message)),
    );
  useLayoutEffect(() => void (autofocus && players.current.querySelector("input").focus()), []);
  useOnChange(
    () => players.current.querySelectorAll("input")[names.length - 1].focus(),
    [names.length],
  );
  return (
    <Form label={label} kind="large" onSubmit={submit}>
      <fieldset class="field players" ref={players}>
        <legend>{t("sheet.players")}</legend>
        {names.map((name, seat) => (
          <div>
            <NameBox
              value={name}
              aria-label={t("sheet.name", { number: seat + 1 })}
              onInput={(event) => setNames(names.with(seat, event.currentTarget.value))}
            />
            {!played && names.length > MIN_SEATS && (
              <IconButton
                icon="close"
                label={t("sheet.remove_player", { number: seat + 1 })}
                onClick={() => setNames(names.toSpliced(seat, 1))}
              />
            )}
          </div>
        ))}
        {!played && names.length < MAX_SEATS && (
          <Button
            icon="plus"
            label={t("sheet.add_player")}
            onClick={() => setNames([...names, defaultName(names)])}
          />
        )}
      </fieldset>
      <SmallBoxNote setup={terms} players={names.length} onChange={change} />
      <SetupFields
        setup={terms}
        onChange={change}
        rounds={ROUNDS.filter((count) => (count ? count * names.length : 1) >= played)}
      />
      <Alert message={problem} />
    </Form>
  );
}
