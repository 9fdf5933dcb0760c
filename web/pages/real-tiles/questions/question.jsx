/** What the questions share: the timer, the tiles to give, the answer, and the rules that decide it. */

import { useRef } from "preact/hooks";
import { TilesInput } from "#features/camera/index.js";
import { t } from "#i18n";
import { doubtsIn } from "#model/camera/reading.js";
import { Button, Card, classes, Icon, Page } from "#ui";
import { BackButton } from "../navigation.jsx";
import { currentTerms, rulesOf } from "../terms.js";
import { TimerBar } from "../timer.jsx";
import { titleOf } from "./menu.jsx";
import { RulesButton } from "./rules.jsx";

/** @import { Reading } from "#model/camera/reading.js" */
/** @import { Answering } from "./answering.js" */
/** @import { Slot } from "./readings.js" */

/** The gaps above and below the headline. */
const ABOVE_DETAILS_PX = 18;

/** @param {{view: string, children: Children}} props */
export const QuestionPage = ({ view, children }) => (
  <Page title={titleOf(view)} lead={<BackButton to="" />}>
    <TimerBar />
    {children}
  </Page>
);

/** @param {{view: string, slots: Slot[], answering: Answering, children: Children}} props */
export function Question({ view, slots, answering, children }) {
  const isDoubtful = slots.some(({ value }) => value && doubtsIn(value).length);
  return (
    <QuestionPage view={view}>
      {slots.every(({ isLoaded }) => isLoaded) && (
        <div class="asking">
          <Card kind="given">{children}</Card>
          <div class="answer">
            <AnswerView {...answering} isDoubtful={isDoubtful} />
            <RulesButton />
          </div>
        </div>
      )}
    </QuestionPage>
  );
}

/**
 * Until it is filled, it has `help`, and a button that fills it with the `offer`. One that `isNewer` stays.
 * @param {{slot: Slot, kind?: "table" | "rack", label: string, help?: string, offer?: {reading: Reading | null, label: string, isNewer?: boolean}}} props
 */
export function Given({ slot: { value, onChange }, kind = "table", label, help, offer }) {
  const offered = (!value || offer?.isNewer) && offer?.reading;
  return (
    <div class="given-tiles">
      <TilesInput
        kind={kind}
        label={label}
        rules={rulesOf(currentTerms())}
        value={value}
        onChange={onChange}
      />
      {offered && (
        // A copy, since a tile that is tapped is corrected wherever that very reading is given.
        <Button icon="redo" label={offer.label} onClick={() => onChange({ ...offered })} />
      )}
      {!value && help && <p class="muted">{help}</p>}
    </div>
  );
}

/** @param {Slot} lastLegal */
export const offerOf = ({ value }) => ({ reading: value, label: t("real.use_last") });

/**
 * Its headline stays in view while the tiles above it are checked.
 * @param {Answering & {isDoubtful: boolean}} props
 */
function AnswerView({ answer, error, isBusy, retry, isDoubtful }) {
  const ref = useRef(/** @type {any} */ (null));
  const { tone, details, actions } = answer ?? {};
  const headline = error?.message ?? answer?.headline ?? (isBusy && t("real.working"));
  function showDetails() {
    ref.current.focus({ preventScroll: true });
    // The headline is sticky, so it is found by what follows it.
    const { offsetHeight } = ref.current.previousElementSibling;
    scrollBy(0, ref.current.getBoundingClientRect().top - offsetHeight - ABOVE_DETAILS_PX);
  }
  return (
    <>
      <div class={classes("headline", headline && "card", tone)} aria-busy={isBusy}>
        <div role="status">
          {tone && <Icon name={tone === "good" ? "check" : "close"} />}
          <p>
            <strong>{headline}</strong>
            {answer && isDoubtful && <span class="muted">{t("real.doubtful")}</span>}
          </p>
        </div>
        {error && <Button label={t("app.retry")} onClick={retry} />}
        {details && !actions && <Button kind="show" label={t("real.show")} onClick={showDetails} />}
        {actions && <div class="row">{actions}</div>}
      </div>
      {details && (
        <section class="card stack details" tabindex={-1} aria-busy={isBusy} ref={ref}>
          {details}
        </section>
      )}
    </>
  );
}
