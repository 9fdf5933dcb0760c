/** A box for a code or a link. Its button shows once there is something in it. */

import { useState } from "preact/hooks";
import { t } from "#i18n";
import { Alert, Form } from "#ui";

/**
 * `follow` goes where the text leads, or else says what is wrong with it.
 * @param {{label: string, follow: (typed: string, refuse: (problem: Children) => void) => unknown, onType?: (typed: string) => void, [attribute: string]: any}} props
 */
export function PasteForm({ label, follow, onType, ...attributes }) {
  const [problem, setProblem] = useState(/** @type {Children} */ (null));
  /** @param {{currentTarget: HTMLInputElement}} event */
  function onInput({ currentTarget }) {
    setProblem(null);
    onType?.(currentTarget.value);
  }
  return (
    <Form class="code" onSubmit={({ typed }) => follow(typed, setProblem)}>
      <input
        name="typed"
        aria-label={label}
        placeholder={label}
        required
        autocomplete="off"
        spellcheck={false}
        onInput={onInput}
        {...attributes}
      />
      <button type="submit" class="button">
        {t("home.go")}
      </button>
      <Alert message={problem} />
    </Form>
  );
}
