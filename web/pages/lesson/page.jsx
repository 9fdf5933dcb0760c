/** A first game: six short turns on the real table, each teaching one move. */

import { useMemo, useState } from "preact/hooks";
import { Exercise, ExerciseView, savedDraftOf } from "#features/exercise.jsx";
import { rich, t } from "#i18n";
import { parseTiles } from "#model/tiles.js";
import { stored } from "#storage";
import { FullScreen, LinkButton, openDialog, Tiles } from "#ui";
import { STEPS } from "./steps.js";

export default function LessonPage() {
  const [place, setPlace] = useState(() =>
    stored.lessonStep.value in STEPS ? stored.lessonStep.value : 0,
  );
  const step = STEPS[place];
  function advance() {
    savedDraftOf(step).forget();
    stored.lessonStep.value = (place + 1) % STEPS.length;
    if (place + 1 in STEPS) setPlace(place + 1);
    else finish();
  }
  const exercise = useMemo(() => exerciseFor(step, advance), [step]);
  return (
    <FullScreen title={t("lesson.title")}>
      <section class="card guide" aria-live="polite">
        <header>
          <h2>{t(`lesson.${step.name}.title`)}</h2>
          <span
            class="dots"
            role="img"
            aria-label={t("lesson.progress", { number: place + 1, count: STEPS.length })}
          >
            {STEPS.map((_, other) => (
              <span data-reached={other <= place || undefined} />
            ))}
          </span>
        </header>
        <p>{rich(`lesson.${step.name}.text`, { example: <Tiles of={step.example} /> })}</p>
      </section>
      <ExerciseView exercise={exercise} autofocus={place > 0} />
    </FullScreen>
  );
}

/** @type {(step: (typeof STEPS)[number], onDone: () => void) => Exercise} */
function exerciseFor(step, onDone) {
  const { name, goal, halfway = "" } = step;
  const tip = () =>
    t(`lesson.${name}.${exercise.board.table.includes(halfway) ? "halfway" : "tip"}`);
  function shortfall() {
    const held = parseTiles(exercise.board.rack);
    const left = parseTiles(goal).filter((face) => held.includes(face));
    return left.length > 0 && rich("lesson.more", { tiles: <Tiles of={left.join(" ")} /> });
  }
  /** @type {Exercise} */
  const exercise = new Exercise(step, {
    prompt: halfway
      ? tip
      : t(name === "group" && stored.easy.value ? "help.taps" : `lesson.${name}.tip`),
    shortfall,
    onDone,
  });
  return exercise;
}

function finish() {
  stored.lessonDone.value = true;
  openDialog(
    t("lesson.end.title"),
    <p>{t("lesson.end.text")}</p>,
    <p>{t("lesson.end.draw")}</p>,
    <div class="row end">
      <LinkButton label={t("lesson.end.rules")} to="/rules" />
      <LinkButton label={t("lesson.end.play")} to="/" kind="primary" autofocus />
    </div>,
  );
}
