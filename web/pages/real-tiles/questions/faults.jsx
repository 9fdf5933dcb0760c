/** What is wrong with a table as it lies: rows that are no sets, and tiles that the box lacks. */

import { api } from "#backend";
import { describeAdvice, ShortTiles } from "#board";
import { MAX_SEATS, USUAL_BOX } from "#constants";
import { ReadingView } from "#features/camera/index.js";
import { rich, t } from "#i18n";
import { countOf, JOKER, parseTiles } from "#model/tiles.js";
import { stored } from "#storage";
import { Button, Fold, Tiles } from "#ui";
import { showView } from "../navigation.jsx";
import { changeTerms } from "../terms.js";
import { marksAt, rowsIn } from "./readings.js";

/** @import { Reading } from "#model/camera/reading.js" */
/** @import { Answer } from "./answering.js" */
/** @import { Readings } from "./readings.js" */

const BIG_BOX = USUAL_BOX[MAX_SEATS];

/** Further faults are folded away. A heap has dozens, and is better put back than read about. */
const MOST_LISTED = 5;

/**
 * @param {Api.TableCheck} check
 * @param {...(Reading | null)} readings in the order in which they were checked
 * @returns {Answer | undefined}
 */
export function excessAnswer({ excess }, ...readings) {
  if (!excess.length) return;
  const places = excess.flatMap(({ copies }) => copies.places);
  const tiles = excess.map(({ copies, in_box }) => {
    const [face] = parseTiles(copies.tiles);
    return { face, count: copies.places.length, in_box };
  });
  const fitsBigBox = tiles.every(
    ({ face, count }) => count <= (face === JOKER ? BIG_BOX.jokers : BIG_BOX.copies),
  );
  let earlier = 0;
  const views = readings.map((reading) => {
    if (!reading) return null;
    const own = places.map((place) => place - earlier);
    earlier += reading.tiles.length;
    const marks = marksAt(reading, own, "fault");
    return marks.length > 0 && <ReadingView reading={reading} marks={marks} />;
  });
  return {
    headline: t("real.excess"),
    details: (
      <>
        {views}
        {tiles.map(({ face, ...counts }) => (
          <p>{rich("real.excess.tile", { tile: <Tiles of={face} />, ...counts })}</p>
        ))}
        <p>{t("real.excess.mend")}</p>
        {fitsBigBox && (
          <Button label={t("setup.use_big_box")} onClick={() => changeTerms({ rules: BIG_BOX })} />
        )}
      </>
    ),
  };
}

/**
 * For a question about two tables. The `obstacle` is what has to be corrected before it is answered.
 * @type {(earlier: Reading | null, later: Reading, rules: HouseRules) => Promise<{obstacle?: Answer, faults: Api.RowFault[]}>}
 */
export async function checkBoth(earlier, later, rules) {
  const [was, now] = await Promise.all(
    [earlier, later].map((table) => api.checkTable({ rows: rowsIn(table), rules })),
  );
  let obstacle = excessAnswer(was, earlier) ?? excessAnswer(now, later);
  if (earlier && was.faults.length) {
    const details = <Faults reading={earlier} faults={was.faults} />;
    obstacle ??= { headline: t("real.move.faulty_before"), details };
  }
  return { obstacle, faults: now.faults };
}

/**
 * Each faulty row is numbered, on the photo and in the list.
 * @param {{reading: Reading, faults: Api.RowFault[]}} props
 */
export function Faults({ reading, faults }) {
  const marks = faults.flatMap(({ row, joins }, at) => [
    ...marksAt(reading, joins?.places ?? [], "target"),
    ...marksAt(reading, row.places, "fault", `${at + 1}`),
  ]);
  const items = faults.map((fault) => <li>{describeFault(fault)}</li>);
  const more = items.slice(MOST_LISTED);
  return (
    <>
      <ReadingView reading={reading} marks={marks} />
      <ol class="faults">{items.slice(0, MOST_LISTED)}</ol>
      {more.length > 0 && (
        <Fold summary={t("real.fault.more", { number: more.length })}>
          <ol class="faults" start={MOST_LISTED + 1}>
            {more}
          </ol>
        </Fold>
      )}
    </>
  );
}

/** @param {Api.RowFault} fault */
function describeFault({ row, advice, joins, completed_by }) {
  if (joins)
    return rich("real.fault.join", {
      tiles: <ShortTiles of={row.tiles} />,
      set: <ShortTiles of={joins.tiles} />,
    });
  const key = countOf(completed_by) > 1 ? "real.fault.complete" : "real.fault.add";
  const mend = completed_by && rich(key, { tiles: <Tiles of={completed_by} /> });
  return [describeAdvice(advice), " ", mend];
}

/** @param {{readings: Readings, mess: Reading, earlier?: Reading | null}} props */
export function PutBackButton({ readings, mess, earlier = null }) {
  function putBack() {
    readings.mess.onChange(mess);
    readings.earlier.onChange(earlier);
    stored.isPutBack.value = false;
    showView("put-back");
  }
  return <Button kind="primary" icon="reset" label={t("real.put_back.title")} onClick={putBack} />;
}
