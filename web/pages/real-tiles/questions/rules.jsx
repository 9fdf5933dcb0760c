/** The rules by which a question is answered. They are the sheet's, and a change here changes those. */

import { NUMBERED_TILES } from "#constants";
import { HouseRulesFields, HouseRulesSummary, SmallBoxNote } from "#features";
import { t } from "#i18n";
import { Icon, openDialog } from "#ui";
import { changeTerms, currentTerms, rulesOf } from "../terms.js";

export function RulesButton() {
  const terms = currentTerms();
  const { copies, jokers } = rulesOf(terms);
  return (
    <button
      type="button"
      class="button quiet rules-in-force"
      onClick={() => openDialog(t("setup.house_rules"), <RulesForm />)}
    >
      <HouseRulesSummary rules={terms.rules} />
      <span class="muted">· {t("real.box", { tiles: NUMBERED_TILES * copies + jokers })}</span>
      <Icon name="edit" />
    </button>
  );
}

function RulesForm() {
  const terms = currentTerms();
  return (
    <>
      <p class="muted">{t("real.rules")}</p>
      <SmallBoxNote setup={terms} players={terms.names.length} onChange={changeTerms} />
      <HouseRulesFields setup={terms} onChange={changeTerms} />
    </>
  );
}
