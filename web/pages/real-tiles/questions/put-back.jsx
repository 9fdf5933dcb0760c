/** Put the table back: from the mess alone, or to exactly an earlier table. */

import { api } from "#backend";
import { t } from "#i18n";
import { readingOf } from "#model/camera/reading.js";
import { countOf } from "#model/tiles.js";
import { stored } from "#storage";
import { returnTo } from "../navigation.jsx";
import { currentTerms, rulesOf } from "../terms.js";
import { useAnswer } from "./answering.js";
import { checkBoth } from "./faults.jsx";
import { PutBackSteps } from "./put-back-steps.jsx";
import { Given, offerOf, Question } from "./question.jsx";
import { rowsIn } from "./readings.js";

/** @import { Reading } from "#model/camera/reading.js" */
/** @import { Answer } from "./answering.js" */
/** @import { Readings } from "./readings.js" */

/** @param {{readings: Readings}} props */
export function PutBack({ readings }) {
  const [{ mess, earlier, lastLegal }, rules] = [readings, rulesOf(currentTerms())];
  const now = mess.value;
  const answering = useAnswer(
    now && (() => answer(readings, now, rules)),
    [now, earlier.value, JSON.stringify(rules)],
    readings,
  );
  /** @param {Reading | null} changed */
  function changeMess(changed) {
    const isAnother = !changed || changed.photo?.blob !== now?.photo?.blob;
    // The earlier table of a mess that has been dealt with is not that of the next.
    if (isAnother && stored.isPutBack.value) earlier.onChange(null);
    if (isAnother) stored.isPutBack.value = false;
    mess.onChange(changed);
  }
  /** @param {Reading | null} changed */
  function changeEarlier(changed) {
    stored.isPutBack.value = false;
    earlier.onChange(changed);
  }
  return (
    <Question view="put-back" slots={[mess, earlier]} answering={answering}>
      <Given
        slot={{ ...mess, onChange: changeMess }}
        label={t("real.put_back.mess")}
        help={t("real.put_back.mess.help")}
      />
      <Given
        slot={{ ...earlier, onChange: changeEarlier }}
        label={t("real.put_back.earlier")}
        help={t("real.put_back.earlier.help")}
        offer={offerOf(lastLegal)}
      />
    </Question>
  );
}

/** @type {(readings: Readings, mess: Reading, rules: HouseRules) => Promise<Answer>} */
async function answer(readings, mess, rules) {
  const earlier = readings.earlier.value;
  const { obstacle } = await checkBoth(earlier, mess, rules);
  if (obstacle) return obstacle;

  const plan = await api.putBack({ rows: rowsIn(mess), earlier: rowsIn(earlier), rules });
  if (!plan.steps.length && !plan.left_over.tiles)
    return { headline: t("real.put_back.nothing"), tone: "good" };
  function finish() {
    stored.isPutBack.value = true;
    readings.lastLegal.onChange(earlier ?? readingOf(plan.table));
    returnTo("");
  }
  const counts = {
    moves: plan.moved,
    left_over: plan.left_over.places.length,
    missing: countOf(plan.missing),
  };
  const sentences = Object.entries(counts).flatMap(([name, count]) =>
    count ? [t(`real.put_back.${name}`, { count })] : [],
  );
  return {
    headline: sentences.join(" ") || t("real.put_back.order_only"),
    details: <PutBackSteps mess={mess} plan={plan} isExact={Boolean(earlier)} onDone={finish} />,
  };
}
