/** Was that move legal? The verdict is worded for the whole table, not for the player who moved. */

import { api } from "#backend";
import { jokerMoveIn, ShortTiles } from "#board";
import { RULEBOOK } from "#constants";
import { ReadingView } from "#features/camera/index.js";
import { rich, t } from "#i18n";
import { stored } from "#storage";
import { Button, Segmented, Tiles } from "#ui";
import { currentTerms, rulesOf } from "../terms.js";
import { useAnswer } from "./answering.js";
import { checkBoth, Faults, PutBackButton } from "./faults.jsx";
import { Given, offerOf, Question } from "./question.jsx";
import { marksAt, rowsIn } from "./readings.js";

/** @import { Reading } from "#model/camera/reading.js" */
/** @import { Answer } from "./answering.js" */
/** @import { Readings } from "./readings.js" */

/** @param {{readings: Readings}} props */
export function MoveCheck({ readings }) {
  const [{ before, after, lastLegal }, rules] = [readings, rulesOf(currentTerms())];
  const opened = stored.moverHadOpened.get(keyOf(readings)) ?? null;
  const later = after.value;
  const answering = useAnswer(
    later && (() => answer(readings, later, opened, rules)),
    [before.value, later, opened, JSON.stringify(rules)],
    readings,
  );
  // To tap in what has changed is quicker than to tap in the whole table again.
  const copy = before.value?.photo ? null : before.value;
  return (
    <Question view="move" slots={[before, after]} answering={answering}>
      <Given
        slot={before}
        label={t("real.move.before")}
        help={t("real.if_empty")}
        offer={offerOf(lastLegal)}
      />
      <Given
        slot={after}
        label={t("real.move.after")}
        offer={{ reading: copy, label: t("real.move.copy") }}
      />
    </Question>
  );
}

/** @param {Readings} readings Whether the player had opened is said of one move only. */
const keyOf = ({ before, after }) => JSON.stringify([rowsIn(before.value), rowsIn(after.value)]);

/** @type {(readings: Readings, after: Reading, opened: boolean | null, rules: HouseRules) => Promise<Answer>} */
async function answer(readings, after, opened, rules) {
  const before = readings.before.value;
  const { obstacle, faults } = await checkBoth(before, after, rules);
  if (obstacle) return obstacle;

  const move = await api.checkMove({ before: rowsIn(before), after: rowsIn(after), opened, rules });
  const { verdict } = move;
  const choice = move.opening_matters && <OpenedChoice move={keyOf(readings)} />;
  if (!verdict) return { headline: t("real.move.depends"), actions: choice };

  const { reason, points, penalty } = verdict;
  if (reason === "nothing_played" && !move.made.length)
    return { headline: t("real.move.nothing"), legalTable: after };
  const needed = verdict.details.needed ?? rules.opening_points ?? RULEBOOK.opening_points;
  function nextMove() {
    readings.before.onChange(after);
    readings.after.onChange(null);
    scrollTo({ top: 0 });
  }
  return {
    headline: t(reason ? "real.move.illegal" : "real.move.legal"),
    tone: reason ? "bad" : "good",
    details: (
      <>
        {reason && <p class="rule-broken">{describeRule(verdict, move)}</p>}
        {!before && <p>{t("real.move.empty_before")}</p>}
        {move.laid.tiles && (
          <p>{rich("real.move.laid", { tiles: <Tiles of={move.laid.tiles} /> })}</p>
        )}
        {points !== null && <p>{t("real.move.worth", { points, needed })}</p>}
        {reason === "invalid_set" ? (
          <Faults reading={after} faults={faults} />
        ) : (
          <MarkedMove before={before} after={after} move={move} atFault={verdict.at_fault} />
        )}
        {!move.taken.tiles && <Changes move={move} />}
        {choice}
        {reason && <p>{t(penalty > 1 ? "real.move.penalty" : "real.move.draw", { penalty })}</p>}
        {!reason && <Button kind="primary" label={t("real.move.next")} onClick={nextMove} />}
        {reason && before && <PutBackButton readings={readings} mess={after} earlier={before} />}
      </>
    ),
    legalTable: reason ? before : after,
  };
}

/** @param {{move: string}} props */
const OpenedChoice = ({ move }) => (
  <Segmented
    label={t("real.move.had_opened")}
    options={[true, false]}
    describe={(had) => t(had ? "real.move.opened" : "real.move.unopened")}
    value={stored.moverHadOpened.get(move)}
    onChange={(had) => stored.moverHadOpened.set(move, Boolean(had))}
  />
);

/** @type {(verdict: Api.MoveVerdict, move: Api.MoveCheck) => Children} */
function describeRule({ reason, details, at_fault }, { taken }) {
  const variant = reason === "joker_needs_rack_tile" && details.needed === 2 ? "two" : details.rule;
  const rule = rich(variant ? `real.rule.${reason}.${variant}` : `real.rule.${reason}`, {
    tiles: <Tiles of={taken.tiles} />,
    home: <ShortTiles of={`${details.tiles ?? ""}`} />,
    sets: <Sets of={at_fault} />,
  });
  const jokerMove = jokerMoveIn(details);
  return jokerMove ? [rule, " ", t(`refusal.opening_too_low.${jokerMove}`, details)] : rule;
}

/** @param {{before: Reading | null, after: Reading, move: Api.MoveCheck, atFault: Api.Placed[]}} props */
function MarkedMove({ before, after, move, atFault }) {
  const taken = before ? marksAt(before, move.taken.places, "fault") : [];
  const faulty = atFault.flatMap(({ places }) => marksAt(after, places, "fault"));
  const laid = move.laid.places.flatMap((place) => marksAt(after, [place], "move", "+"));
  const now = <ReadingView reading={after} marks={[...faulty, ...laid]} />;
  if (!before || !taken.length) return now;
  // A tile that seems to be gone may have been misread in either.
  return (
    <>
      <p class="muted">{t("real.move.before")}</p>
      <ReadingView reading={before} marks={taken} />
      <p class="muted">{t("real.move.after")}</p>
      {now}
    </>
  );
}

/** @param {{move: Api.MoveCheck}} props */
const Changes = ({ move: { changed, made } }) =>
  changed.length > 0 && made.length > 0 ? (
    <>
      <p>{rich("real.move.was", { sets: <Sets of={changed} /> })}</p>
      <p>{rich("real.move.now", { sets: <Sets of={made} /> })}</p>
    </>
  ) : null;

/** @param {{of: Api.Placed[]}} props */
const Sets = ({ of }) => (
  <span class="several-sets">
    {of.map(({ tiles }) => (
      <ShortTiles of={tiles} />
    ))}
  </span>
);
