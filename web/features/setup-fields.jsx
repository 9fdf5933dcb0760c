/** The controls that set a match up, and its set-up in words. */

import { DAYS_PER_TURN, OFFERED_LEVELS, PACES } from "#constants";
import { describeLevel, t } from "#i18n";
import { countHouseRules, smallBoxSize } from "#model/rules.js";
import { stored } from "#storage";
import { Button, bind, Fold, isApp, Segmented, Select } from "#ui";
import { describeLength, LengthField } from "./match-length.jsx";
import { RuleGroups } from "./rule-fields.jsx";
import { openSaveOrShare, RuleSetField, ruleSetInForce } from "./rule-sets.jsx";

/** @typedef {{setup: Setup, onChange: (change: Setup) => unknown}} SetupProps */

const SECONDS = [null, 15, 30, 40, 45, 60, 90, 120, 180, 300, 600];

/** @param {Setup} setup */
function describeClock({ days_per_turn: count, rules }) {
  if (count) return count === "unlimited" ? t("setup.days.unlimited") : t("setup.days", { count });
  return rules?.turn_seconds
    ? t("setup.seconds", { seconds: rules.turn_seconds })
    : t("setup.no_clock");
}

/** @type {(setup: Setup) => string} "Single game · 60 seconds" */
export function describeSetup(setup) {
  const hasHouseRules = countHouseRules(setup.rules ?? {}) > 0;
  const parts = [describeLength(setup), describeClock(setup)];
  return [...parts, ...(hasHouseRules ? [t("setup.house_rules")] : [])].join(" · ");
}

/** @param {{setup: Setup}} props as `describeSetup`, with any house rules named and standing out */
export const SetupSummary = ({ setup }) => (
  <>
    {describeLength(setup)} · {describeClock(setup)} <HouseRulesTag rules={setup.rules ?? {}} />
  </>
);

/** @param {{rules: HouseRules, ifNone?: Children}} props they carry over from game to game, unasked */
function HouseRulesTag({ rules, ifNone }) {
  const count = countHouseRules(rules);
  const name = ruleSetInForce(rules)?.label ?? t("setup.rules_changed", { count });
  return count ? <strong class="house-rule">{name}</strong> : ifNone;
}

/**
 * A list of changes to the set-up, each known by its key.
 * @param {SetupProps & {label: string, changes: Setup[], keyOf(setup: Setup): string, describe(setup: Setup): string, unavailable?: string | false}} props
 */
function SetupSelect({ setup, onChange, changes, keyOf, describe, ...look }) {
  const changeFor = (/** @type {string} */ key) =>
    changes.find((one) => keyOf(one) === key) ?? setup;
  return (
    <Select
      {...look}
      options={changes.map(keyOf)}
      describe={(key) => describe(changeFor(key))}
      value={keyOf(setup)}
      onChange={(key) => onChange(changeFor(key))}
    />
  );
}

/**
 * The match's length and the clock, with the house rules folded away beneath.
 * @param {SetupProps & {rounds?: (number | null)[], children: Children}} props
 */
function MatchFields({ rounds, children, ...props }) {
  const isWithFriends = props.setup.days_per_turn !== undefined;
  const mayLastDays = isWithFriends && !isApp;
  const clocks = [
    ...SECONDS.map((turn_seconds) => ({
      rules: { turn_seconds },
      ...(mayLastDays && { days_per_turn: null }),
    })),
    ...(mayLastDays ? DAYS_PER_TURN.map((days_per_turn) => ({ days_per_turn })) : []),
  ];
  return (
    <div class="stack">
      <div class="pair roomy">
        <LengthField rounds={rounds} {...props} />
        <SetupSelect
          label={t("setup.clock")}
          changes={clocks}
          keyOf={clockKey}
          describe={describeClock}
          unavailable={isWithFriends && isApp && t("setup.days.needs_program")}
          {...props}
        />
      </div>
      {props.setup.rounds && <p class="muted">{t("setup.round_means")}</p>}
      <Fold summary={<HouseRulesSummary rules={props.setup.rules ?? {}} />}>
        <div class="stack">{children}</div>
      </Fold>
    </div>
  );
}

/** @param {{rules: HouseRules}} props */
export const HouseRulesSummary = ({ rules }) => (
  <span class="row">
    <span>{t("setup.house_rules")}</span>
    <HouseRulesTag rules={rules} ifNone={<span class="muted">{t("setup.no_house_rules")}</span>} />
  </span>
);

/** @param {Setup} setup */
const clockKey = ({ days_per_turn: days, rules }) =>
  days ? `days ${days}` : `${rules?.turn_seconds}`;

/** @param {SetupProps & {rounds?: (number | null)[]}} props */
export const SetupFields = ({ rounds, ...props }) => (
  <MatchFields rounds={rounds} {...props}>
    <HouseRulesFields {...props} />
  </MatchFields>
);

/** @param {SetupProps} props */
export function HouseRulesFields({ setup, onChange }) {
  const rules = setup.rules ?? {};
  const changeRules = (/** @type {HouseRules} */ change) => onChange({ rules: change });
  /** @param {Setup} change with a clock, it is no longer a game over days */
  const chooseSet = (change) =>
    onChange(
      setup.days_per_turn && change.rules?.turn_seconds
        ? { ...change, days_per_turn: null }
        : change,
    );
  return (
    <>
      <RuleSetField rules={rules} onChange={chooseSet} />
      <RuleGroups rules={rules} onChange={changeRules} />
      <Button
        kind="small"
        icon="link"
        label={t("setup.save_or_share")}
        onClick={() => openSaveOrShare(rules)}
      />
    </>
  );
}

/** @param {{label?: string, "aria-label"?: string, value: string, onChange: (level: string) => unknown, first?: string[], bots?: readonly string[]}} props */
export function LevelSelect({ first = [], bots = [], ...props }) {
  // Bots whose classes have one name are told apart by their modules.
  const isAmbiguous = new Set(bots.map(describeLevel)).size < bots.length;
  const describe = (/** @type {string} */ level) =>
    isAmbiguous && bots.includes(level) ? level : describeLevel(level);
  return <Select options={[...first, ...OFFERED_LEVELS, ...bots]} describe={describe} {...props} />;
}

/** @param {{usual?: Api.Settings["pace"]}} props the pace until this player has chosen one */
export const PaceField = ({ usual = "normal" }) => (
  <Segmented
    label={t("menu.pace")}
    options={PACES}
    describe={(pace) => t(`menu.pace.${pace}`)}
    {...bind(stored.pace)}
    value={stored.pace.value || usual}
  />
);

/**
 * A choice of the small box is easily left standing when more players come.
 * @param {{setup: Setup, players: number, onChange: SetupProps["onChange"] | false}} props
 */
export function SmallBoxNote({ setup, players, onChange }) {
  const tiles = smallBoxSize(setup.rules ?? {}, players);
  if (!tiles) return null;
  return (
    <div class="small-box">
      <p>{t("setup.small_box", { tiles })}</p>
      {onChange && (
        <Button
          kind="small"
          label={t("setup.use_big_box")}
          onClick={() => onChange({ rules: { copies: null, jokers: null } })}
        />
      )}
    </div>
  );
}
