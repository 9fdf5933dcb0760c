/** Putting a table back, one set at a time, on the photo of the mess. */

import { ShortTiles } from "#board";
import { ReadingView } from "#features/camera/index.js";
import { rich, t } from "#i18n";
import { stored } from "#storage";
import { Button, Fold, Tiles } from "#ui";
import { indicesAt, marksAt, rowsIn } from "./readings.js";

/** @import { Reading } from "#model/camera/reading.js" */
/** @import { Arrow, Mark } from "#features/camera/reading-view.jsx" */
/** @typedef {{words: Children, marks: Mark[], arrows?: Arrow[]}} Frame */

/** @param {{mess: Reading, plan: Api.PutBack, isExact: boolean, onDone: () => unknown}} props */
export function PutBackSteps({ mess, plan, isExact, onDone }) {
  const frames = [
    ...leftOverFrames(mess, plan.left_over, isExact),
    ...plan.steps.map((step) => frameOf(mess, step)),
  ];
  const key = JSON.stringify([rowsIn(mess), plan.table]);
  const at = Math.min(stored.putBackSteps.get(key) ?? 0, frames.length - 1);
  const { words, marks, arrows } = frames[at];
  const isLast = at === frames.length - 1;
  const goTo = (/** @type {number} */ step) => stored.putBackSteps.set(key, step);
  return (
    <>
      <ReadingView reading={mess} marks={marks} arrows={arrows} />
      <div class="put-back-controls">
        <Button label={t("steps.back")} disabled={at === 0} onClick={() => goTo(at - 1)} />
        <span class="muted">{t("steps.count", { step: at + 1, steps: frames.length })}</span>
        <Button
          kind="primary"
          label={t(isLast ? "camera.done" : "steps.next")}
          onClick={isLast ? onDone : () => goTo(at + 1)}
        />
      </div>
      <p class="put-back-step" role="status">
        {words}
      </p>
      <Fold summary={t("real.put_back.table")}>
        <div class="stack">
          <div class="several-sets">
            {plan.table.map((tiles) => (
              <Tiles of={tiles} />
            ))}
          </div>
          {!isExact && <p class="muted">{t("real.put_back.inexact")}</p>}
        </div>
      </Fold>
    </>
  );
}

/** @type {(mess: Reading, leftOver: Api.Placed, isExact: boolean) => Frame[]} */
function leftOverFrames(mess, { tiles, places }, isExact) {
  const key = isExact ? "real.step.to_rack" : "real.step.left_over";
  const words = rich(key, { tiles: <Tiles of={tiles} /> });
  return tiles ? [{ words, marks: marksAt(mess, places, "left-over") }] : [];
}

/** @type {(mess: Reading, step: Api.PutBackStep) => Frame} */
function frameOf(mess, { moved, onto, missing, makes }) {
  const isWhole = moved.tiles && !onto.tiles && !missing;
  const params = {
    tiles: <Tiles of={isWhole ? makes : moved.tiles} />,
    onto: <ShortTiles of={onto.tiles} />,
    missing: <Tiles of={missing} />,
    set: <Tiles of={makes} />,
  };
  const sentences = [
    moved.tiles && (onto.tiles ? "move" : "gather"),
    missing && "missing",
    !isWhole && (moved.tiles || missing ? "makes" : "order"),
  ].filter(Boolean);
  const targets = indicesAt(mess, onto.places);
  const to = targets[Math.floor(targets.length / 2)];
  return {
    words: sentences.map((name) => [rich(`real.step.${name}`, params), " "]),
    marks: [...marksAt(mess, onto.places, "target"), ...marksAt(mess, moved.places, "move")],
    arrows: to === undefined ? [] : indicesAt(mess, moved.places).map((from) => ({ from, to })),
  };
}
