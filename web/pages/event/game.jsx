/** One game: its result, who entered it, and what it replaced. */

import { ScoreList } from "#features";
import { list, t } from "#i18n";
import { gameAt, namesOf, tableAt } from "#model/event.js";
import { Button, confirm, Dialog, LinkButton, reviewAddress } from "#ui";
import { EntryDialog, mayEnter } from "./entry.jsx";
import { describeScores, describeSource, placeName } from "./wording.js";

/** @import { Place } from "#model/event.js" */
/** @import { EventProps } from "./types.js" */

/** @param {EventProps & {place: Place, onBack?: () => void}} props */
export function GameDialog({ event, command, open, close, place, onBack = close }) {
  const { result, objections = [], replaced = [] } = gameAt(event, place) ?? {};
  const code = tableAt(event, place)?.code;
  const clear = async () =>
    (await confirm("event.clear")) && command({ type: "clear_result", ...place }).then(close);
  /** @type {(key: string, results: Api.GameResult[]) => Children} */
  const others = (key, results) =>
    results.map((one) => (
      <p class="muted">
        {t(key, { scores: describeScores(event, one) })} ({describeSource(one)})
      </p>
    ));
  return (
    <Dialog title={placeName(event, place)} onClose={onBack}>
      {result && <Result event={event} result={result} />}
      {others("event.objection", objections)}
      {others("event.replaced", replaced.toReversed())}
      {event.terms.is_duplicate && result && (
        <SameDeal event={event} place={place} size={result.players.length} />
      )}
      <div class="row end">
        {event.role && result && (
          <Button kind="quiet danger" label={t("event.clear.yes")} onClick={clear} />
        )}
        {code && <LinkButton label={t("results.review")} to={reviewAddress(code, place.game)} />}
        {mayEnter(event, place) && (
          <Button
            icon="edit"
            label={t("ledger.correct")}
            onClick={() => open(EntryDialog, { place })}
          />
        )}
      </div>
    </Dialog>
  );
}

/** @param {{event: Api.Event, place: Place, size: number}} props what duplicate play compares a game with */
function SameDeal({ event, place, size }) {
  return event.rounds[place.round - 1].tables.map(({ games }, at) => {
    const { result } = games[place.game - 1];
    return (
      at + 1 !== place.table &&
      result?.players.length === size && (
        <p class="muted">
          {t("event.same_deal", { number: at + 1, scores: describeScores(event, result) })}
        </p>
      )
    );
  });
}

/** @param {{event: Api.Event, result: Api.GameResult}} props */
export function Result({ event, result }) {
  const names = namesOf(event, result.players);
  const absent = result.stand_ins.map((seat) => names[seat]);
  return (
    <div class="rows result">
      <ScoreList game={{ scores: result.scores, left: [] }} names={names} />
      {absent.length > 0 && <p class="muted">{t("event.stand_ins", { names: list(absent) })}</p>}
      <p class="muted">{describeSource(result)}</p>
    </div>
  );
}
