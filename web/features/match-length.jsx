/** Choosing how long a match is: the usual lengths in a short list, and the rest behind it. */

import { t } from "#i18n";
import { Button, openDialog, Select } from "#ui";

/** @typedef {{setup: Setup, onChange: (change: Setup) => unknown, rounds?: (number | null)[]}} LengthProps */

const ROUNDS = [null, 1, 2, 3, 4, 5, 10];
const TARGETS = [50, 100, 150, 200, 300, 500, 1000, 2000];
const [MOST_USUAL_ROUNDS, USUAL_TARGET] = [3, 200];
const OTHER = "other";

/** @type {(rounds: number | null) => Setup} */
const ofRounds = (rounds) => ({ rounds, rules: { match_target: null } });

/** @type {(points: number) => Setup} */
const toPoints = (points) => ({ rounds: null, rules: { match_target: points } });

/** @param {Setup} setup */
const keyOf = ({ rounds, rules }) =>
  rules?.match_target ? `to ${rules.match_target}` : `${rounds ?? null}`;

/** @param {Setup} setup */
export function describeLength({ rounds, rules }) {
  if (rules?.match_target) return t("setup.to_points", { points: rules.match_target });
  return rounds ? t("setup.rounds", { count: rounds }) : t("setup.single_game");
}

/** @param {LengthProps} props among the `rounds` on offer, null is a single game */
export function LengthField({ setup, onChange, rounds = ROUNDS }) {
  const usualRounds = rounds.filter((count) => (count ?? 0) <= MOST_USUAL_ROUNDS);
  const listed = [...usualRounds.map(ofRounds), toPoints(USUAL_TARGET), setup];
  const lengths = new Map(listed.map((length) => [keyOf(length), length]));
  /** @param {string} key */
  async function choose(key) {
    const length = lengths.get(key) ?? (await askForLength(rounds));
    if (length) return onChange(length);
  }
  return (
    <Select
      label={t("setup.length")}
      options={[...lengths.keys(), OTHER]}
      describe={(key) =>
        key === OTHER ? t("setup.other_length") : describeLength(lengths.get(key) ?? setup)
      }
      value={keyOf(setup)}
      onChange={choose}
    />
  );
}

/** @param {(number | null)[]} rounds */
function askForLength(rounds) {
  /** @type {(label: string, numbers: number[], lengthOf: (number: number) => Setup) => Children} */
  const group = (label, numbers, lengthOf) => (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="lengths">
        {numbers.map((number) => (
          <Button
            label={`${number}`}
            aria-label={describeLength(lengthOf(number))}
            onClick={() => dialog.close(lengthOf(number))}
          />
        ))}
      </div>
    </fieldset>
  );
  const counts = rounds.filter((count) => count !== null);
  const dialog = openDialog(
    t("setup.length"),
    group(t("setup.by_rounds"), counts, ofRounds),
    <p class="muted">{t("setup.round_means")}</p>,
    group(t("setup.by_points"), TARGETS, toPoints),
  );
  return /** @type {Promise<Setup | undefined>} */ (dialog.closed);
}
