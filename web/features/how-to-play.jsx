/** The rules in force, explained with tiles. Their look is in how-to-play.css. */

import { t } from "#i18n";
import { areSame, differences, inFull } from "#model/rules.js";
import { Button, Card, classes, Icon, openDialog, Tiles } from "#ui";
import { RuleDifferences } from "./rule-fields.jsx";
import { sectionsFor } from "./rule-sections.js";
import { openSaveOrShare } from "./rule-sets.jsx";

/** @import { Example, Part } from "./rule-sections.js" */

/** @param {HouseRules} rules for someone at a table, who must not be taken away from it */
export const openHowToPlay = (rules) =>
  openDialog(t("rules.title"), <HowToPlay rules={inFull(rules)} />);

/** @param {{rules: HouseRules, children?: Children}} props `children` are buttons for the house rules */
export const HowToPlay = ({ rules, children }) => (
  <>
    {!areSame(rules, {}) && (
      <Card heading={t("setup.house_rules")}>
        <RuleDifferences rules={rules} />
        <div class="row end">
          {children}
          <Button label={t("setup.save_or_share")} onClick={() => openSaveOrShare(rules)} />
        </div>
      </Card>
    )}
    {Object.entries(sectionsFor(rules)).map(([section, parts]) => (
      <Card heading={t(`rules.${section}`)}>
        {parts.map(
          (part) =>
            part.holds !== false && <Paragraph section={section} part={part} rules={rules} />,
        )}
      </Card>
    ))}
  </>
);

/** @param {{section: string, part: Part, rules: HouseRules}} props the rules' numbers fill its text */
function Paragraph({ section, part: { key: name, value, example, rule = "" }, rules }) {
  const words = [
    rule in differences(rules) && [
      <strong class="house-rule">{t("rules.house_rule")}</strong>,
      " ",
    ],
    t(value ? `rules.${section}.${name}.${value}` : `rules.${section}.${name}`, rules),
  ];
  return example ? (
    <figure>
      <figcaption>{words}</figcaption>
      <Illustration {...example} />
    </figure>
  ) : (
    <p>{words}</p>
  );
}

/** @param {Example} example */
function Illustration({ table, from, rack = "", wrong }) {
  const sets = (/** @type {string} */ text) => text.split(" / ").map((set) => <Tiles of={set} />);
  return (
    <div class="illustration">
      {from && (
        <div class="row">
          {sets(from)}
          <Icon name="plus" />
          <Tiles of={rack} />
        </div>
      )}
      <div class="row">
        {from && <Icon name="next" />}
        {sets(table)}
        <span
          class={classes("mark", wrong && "wrong")}
          role="img"
          aria-label={t(wrong ? "rules.wrong" : "rules.right")}
        >
          <Icon name={wrong ? "close" : "check"} />
        </span>
      </div>
    </div>
  );
}
