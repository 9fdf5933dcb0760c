/** The form for a game's scores, as they stand on a score card. */

import { useState } from "preact/hooks";
import { ifRefused } from "#backend";
import { signed, t } from "#i18n";
import { Alert, Form } from "#ui";

/** @param {{names: string[], typed: string[], onChange: (typed: string[]) => void, onSubmit: (scores: number[]) => Promise<unknown>}} props */
export function ScoresForm({ names, typed, onChange, onSubmit }) {
  const [problem, setProblem] = useState("");
  const scores = typed.map(Number);
  const total = scores.reduce((sum, score) => sum + score, 0);
  // Python refuses these too, but with no signal it would do so only once the table has gone.
  const submit = () =>
    total
      ? setProblem(t("error.unbalanced"))
      : onSubmit(scores).catch(ifRefused(({ message }) => setProblem(message)));
  /** @type {(seat: number, text: string) => void} */
  function change(seat, text) {
    setProblem("");
    onChange(typed.with(seat, text));
  }
  return (
    <Form label={t("sheet.save")} onSubmit={submit}>
      <p class="muted">{t("event.entry.scores_help")}</p>
      <div class="score-fields">
        {names.map((name, seat) => (
          <label>
            <span>
              <bdi>{name}</bdi>
            </span>
            {/* While only a minus is typed its value is empty, and setting that would erase the minus. */}
            <input
              key={name}
              type="number"
              required
              defaultValue={typed[seat]}
              onInput={({ currentTarget }) => change(seat, currentTarget.value)}
            />
          </label>
        ))}
        <p class={total ? "error" : "muted"}>{t("sheet.entry.total", { total: signed(total) })}</p>
      </div>
      <Alert message={problem} />
    </Form>
  );
}
