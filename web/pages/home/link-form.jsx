/** The app's box for a friend's link. On an iPhone, no link opens an app on the home screen. */

import { useState } from "preact/hooks";
import { t } from "#i18n";
import { findInvitation } from "#model/invitation.js";
import { Alert, Form, go } from "#ui";

export function LinkForm() {
  const [problem, setProblem] = useState("");

  /** @param {Record<string, string>} values */
  function submit({ typed }) {
    const token = findInvitation(typed);
    return token ? go(`/t/${token}`) : setProblem(t("error.link_incomplete"));
  }

  return (
    <Form class="code link" onSubmit={submit}>
      <input
        name="typed"
        aria-label={t("home.link")}
        placeholder={t("home.link")}
        required
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        onInput={() => setProblem("")}
      />
      <button type="submit" class="button">
        {t("home.go")}
      </button>
      <Alert message={problem} />
    </Form>
  );
}
