/** Choosing a whole set of house rules, and saving or sharing one. */

import { t } from "#i18n";
import { tidyName } from "#model/names.js";
import {
  areSame,
  changeToRules,
  differences,
  isInForce,
  PRESETS,
  rulesAddress,
} from "#model/rules.js";
import { stored } from "#storage";
import { Button, CopyLinkButton, Form, href, openDialog, Select } from "#ui";
import { access } from "./access.js";
import { NameField } from "./names.jsx";
import { RuleDifferences } from "./rule-fields.jsx";

/** The saved sets and the presets. One that also sets the match's length says so. */
function ruleSets() {
  const saved = stored.savedRules.value.map(([name, rules]) => {
    const points = rules.match_target;
    const label = points ? `${name} · ${t("setup.to_points", { points })}` : name;
    return { key: `saved ${name}`, label, rules };
  });
  const presets = Object.entries(PRESETS).map(([name, rules]) => ({
    key: name,
    label: t(`preset.${name}`),
    rules,
  }));
  return [...saved, ...presets];
}

/** @param {HouseRules} rules */
export function ruleSetInForce(rules) {
  const sets = ruleSets().filter((set) => isInForce(set.rules, rules));
  return sets.find((set) => areSame(set.rules, rules)) ?? sets.at(0);
}

/**
 * Rules that are no known set show as a mix of one's own.
 * @param {{rules: HouseRules, onChange: (change: Setup) => unknown}} props
 */
export function RuleSetField({ rules, onChange }) {
  const sets = new Map(ruleSets().map((set) => [set.key, set]));
  return (
    <Select
      label={t("setup.play_by")}
      options={[...sets.keys()]}
      describe={(key) => sets.get(key)?.label ?? t("preset.own")}
      value={ruleSetInForce(rules)?.key ?? "own"}
      onChange={(key) => onChange(changeToRules(sets.get(key)?.rules ?? rules))}
    />
  );
}

/** @param {HouseRules} rules */
export function openSaveOrShare(rules) {
  const [savedAs] = stored.savedRules.value.find(([, of]) => areSame(of, rules)) ?? [];
  const usualName = savedAs ?? t("setup.our_rules");
  const link = new URL(href(rulesAddress(rules)), access.value?.url ?? location.href).href;
  /** @param {string} [name] without one, they are deleted. Saved again, they are only renamed. */
  const saveAs = (name) => {
    const others = stored.savedRules.value.filter(
      ([other, of]) => other !== name && !areSame(of, rules),
    );
    stored.savedRules.value = name ? [...others, [name, differences(rules)]] : others;
    dialog.close();
  };
  const dialog = openDialog(
    t("setup.save_or_share"),
    <RuleDifferences rules={rules} ifNone={t("preset.rulebook")} />,
    <Form onSubmit={({ name }) => saveAs(tidyName(name) || usualName)}>
      <NameField label={t("setup.rules_name")} value={usualName} />
      <div class="row end">
        {savedAs && (
          <Button kind="quiet danger" label={t("sheet.delete")} onClick={() => saveAs()} />
        )}
        <CopyLinkButton url={link} />
        <button type="submit" class="button primary">
          {t("sheet.save")}
        </button>
      </div>
    </Form>,
  );
}
