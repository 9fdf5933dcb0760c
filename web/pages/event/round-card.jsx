/** How the event stands: the round and its clock, the player's own place, and the organiser's next step. */

import { describeTerms } from "#features/events/terms-fields.jsx";
import { useHoldOffTaps } from "#hooks";
import { t } from "#i18n";
import { countResults, isRoundDone, isTableDone, tableNumberOf } from "#model/event.js";
import { Button, Icon, isApp, LinkButton } from "#ui";
import { RoundClock } from "./clock.jsx";
import { openDoorLink } from "./links.jsx";
import { DownloadButton } from "./menu.jsx";
import { PersonDialog } from "./person.jsx";
import { nextSteps, RoundMenu } from "./round-steps.jsx";
import { describeOutcome, roundName } from "./wording.js";

/** @import { EventProps } from "./types.js" */

/** @param {EventProps} props */
export function RoundCard(props) {
  const { event, open } = props;
  const { role, you, rounds, is_over } = event;
  const steps = role ? nextSteps(props) : [];
  const due = steps.filter(({ isDue }) => isDue);
  const ref = useHoldOffTaps([due.map(({ label }) => label).join()]);
  return (
    <section class="card stack round-card" ref={ref}>
      <header>
        <div>
          <h2>
            {is_over && <Icon name="trophy" />}
            {describeStage(event)}
          </h2>
          {!is_over && <p class="muted">{describeProgress(event)}</p>}
        </div>
        <RoundClock event={event} />
      </header>
      {you !== null && !is_over && !isApp && (
        <div class="own-place">
          <p role="status">{describeOwnPlace(event, you)}</p>
          <Button
            kind="small"
            icon="person"
            label={event.entrants[you].name}
            onClick={() => open(PersonDialog, { entrant: you })}
          />
        </div>
      )}
      {event.your_table && (
        <LinkButton
          kind="primary large"
          label={t("event.to_table")}
          to={`/t/${event.your_table}`}
        />
      )}
      {(role || is_over) && (
        <div class="row steps">
          {due.map(({ label, run }, place) => (
            <Button key={label} kind={place ? "" : "primary"} label={label} onClick={run} />
          ))}
          {!isApp && !is_over && !rounds.length && (
            <Button icon="link" label={t("lobby.invite")} onClick={() => openDoorLink(event)} />
          )}
          {is_over && <DownloadButton event={event} />}
          {steps.length > due.length && (
            <Button
              key="more"
              kind={due.length ? "" : "small"}
              label={t(due.length ? "menu.more" : "event.round_options")}
              onClick={() => open(RoundMenu)}
            />
          )}
        </div>
      )}
    </section>
  );
}

/** @param {Api.Event} event */
export function describeStage(event) {
  if (event.is_over) return describeOutcome(event);
  if (event.rounds.length) return roundName(event, event.rounds.length);
  const count = event.entrants.filter(({ name, status }) => name && status !== "left").length;
  return t("event.players", { count });
}

/** @param {Api.Event} event */
function describeProgress(event) {
  const round = event.rounds.at(-1);
  if (!round) return describeTerms(event.terms);
  if (event.terms.is_online && !round.began) return t("event.not_dealt");
  if (isRoundDone(event, round)) return t("event.round_done");
  return t("scores.progress", {
    played: round.tables.reduce((sum, table) => sum + countResults(table), 0),
    count: round.tables.reduce((sum, { games }) => sum + games.length, 0),
  });
}

/** @type {(event: Api.Event, you: number) => string} */
function describeOwnPlace(event, you) {
  const round = event.rounds.at(-1);
  const number = tableNumberOf(round, you);
  if (event.entrants[you].status === "left") return t("event.you.left");
  if (!round) return t("event.you.entered");
  if (!number) return t("event.you.unseated");
  if (!isTableDone(event, round.tables[number - 1])) return t("event.you.table", { number });
  return t("event.you.done", {
    place: event.standings.find((row) => row.entrant === you)?.place ?? "",
  });
}
