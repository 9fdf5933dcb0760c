/** Entering or correcting a game's result, by its racks or its scores. What is typed is stored at once. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "#backend";
import { MIN_SEATS } from "#constants";
import { sendOrKeep } from "#features/events/outbox.js";
import { RacksForm } from "#features/racks/racks-form.jsx";
import { t } from "#i18n";
import { isEqual } from "#model/equal.js";
import { asSignedScores, gameAt, namesOf, placeKey, tableAt } from "#model/event.js";
import { rulesFor } from "#model/rules.js";
import { blankRacks } from "#model/sheet.js";
import { stored } from "#storage";
import { ask, Button, Dialog, Fold, fragmentParam, here, isApp, Toggle, toast } from "#ui";
import { ScoresForm } from "./scores-form.jsx";
import { describeScores, placeName, tableName } from "./wording.js";

/** @import { Place, ResultDraft } from "#model/event.js" */
/** @import { RackEntry } from "#model/sheet.js" */
/** @import { EventProps } from "./types.js" */

const [BLANK_RACK] = blankRacks(1);

/** @type {(event: Api.Event, place: Place) => string} the key in the address, if it is that table's */
const keyFor = (event, { table }) =>
  (here().pathname === `/e/${event.id}/t/${table}` && fragmentParam("key")) || "";

/** @type {(event: Api.Event, place: Place) => boolean} whether to offer it. Python decides. */
export function mayEnter(event, place) {
  if (event.role) return true;
  const isSeated = event.you !== null && tableAt(event, place)?.seats.includes(event.you);
  return !event.terms.is_online && !event.is_over && Boolean(isSeated || keyFor(event, place));
}

/** @param {string} id A phone may close the page while its camera is open, and then it opens again. */
export function entryLeftOpen(id) {
  const open = stored.openResult.value;
  return open?.address === here().pathname && stored.resultDrafts.get(placeKey(id, open.place))
    ? open.place
    : null;
}

/** @param {EventProps & {place: Place, isReopened?: boolean}} props */
export function EntryDialog(props) {
  const { event, place, isReopened } = props;
  function leave() {
    stored.openResult.value = null;
    props.close();
  }
  const [table, game] = [tableAt(event, place), gameAt(event, place)];
  // Whoever scans the same code in a later round has come to enter a game of that one.
  const [isOutdated] = useState(isReopened && place.round < event.rounds.length);
  useLayoutEffect(() => {
    if (!table || isOutdated) leave();
    if (!table) toast(t("error.seats_changed"));
  }, [table]);
  return table && game && !isOutdated ? (
    <Entry key={`${table.seats}`} {...props} close={leave} table={table} game={game} />
  ) : null;
}

/** @param {EventProps & {place: Place, table: Api.EventTable, game: Api.EventGame}} props */
function Entry({ event, after, close, place, table, game }) {
  const key = placeKey(event.id, place);
  const [draft, setDraft] = useState(() => draftFor(event, place, table, game));
  const { players, isByScores } = draft;
  const names = namesOf(event, players);
  /** The scores that the racks last came to. */
  const previewed = useRef(/** @type {number[]} */ ([]));
  const isSaving = useRef(false);
  useLayoutEffect(() => {
    stored.resultDrafts.set(key, draft);
    stored.openResult.value = { address: here().pathname, place };
  }, [draft]);
  /** @type {<T>(values: T[]) => Record<number, T>} */
  const byEntrant = (values) => Object.fromEntries(players.map((one, at) => [one, values[at]]));

  /** @param {{scores: number[]} | {racks: RackEntry[]}} result */
  async function save(result) {
    const scores = "scores" in result ? result.scores : previewed.current;
    if (!game.result && !(await isNewGame(table, place, scores))) {
      stored.resultDrafts.delete(key);
      return close();
    }
    const { revision } = draft;
    const entry = {
      event: event.id,
      ...place,
      ...result,
      players,
      revision,
      key: keyFor(event, place),
    };
    isSaving.current = true;
    const sending = isApp
      ? api.enterResult(entry).then(({ outcome }) => outcome)
      : sendOrKeep(entry);
    const outcome = await sending.finally(() => {
      isSaving.current = false;
    });
    // Until it is sent it may yet be refused, and the form must then have it again.
    if (outcome !== "unsent") {
      isSaving.current = true;
      stored.resultDrafts.delete(key);
      await after(sending);
    }
    close();
    // A toast goes into the foremost dialog, and would be closed with it.
    requestAnimationFrame(() => toast(t(`event.entry.${outcome}`)));
  }

  /** @param {RackEntry[]} racks */
  async function tally(racks) {
    previewed.current = [];
    const request = { players: racks.length, rules: event.terms.rules, games: [racks] };
    previewed.current = scoresIn(racks) ?? (await api.tally(request)).results[0].scores;
    return previewed.current;
  }
  /** @param {RackEntry[]} racks */
  function saveRacks(racks) {
    const scores = scoresIn(racks);
    return save(scores ? { scores } : { racks });
  }
  /** @type {(entrant: number, hasPlayed: boolean) => void} */
  function setPlayed(entrant, hasPlayed) {
    const chosen = table.seats.filter((one) =>
      one === entrant ? hasPlayed : players.includes(one),
    );
    if (chosen.length >= MIN_SEATS) setDraft({ ...draft, players: chosen });
  }

  const title =
    place.round < event.rounds.length
      ? placeName(event, place)
      : `${tableName(place.table)} · ${t("sheet.game", { number: place.game })}`;
  return (
    <Dialog title={title} onClose={close}>
      {game.result && game.revision !== draft.revision && !isSaving.current && (
        <p class="note" role="status">
          {t("event.entry.meanwhile", { scores: describeScores(event, game.result) })}
        </p>
      )}
      {isByScores ? (
        <ScoresForm
          names={names}
          typed={players.map((one) => draft.scores[one] ?? "")}
          onChange={(typed) =>
            setDraft({ ...draft, scores: { ...draft.scores, ...byEntrant(typed) } })
          }
          onSubmit={(scores) => save({ scores })}
        />
      ) : (
        <RacksForm
          key={`${players}`}
          names={names}
          help={t("event.entry.help")}
          rules={rulesFor(players.length, event.terms.rules)}
          racks={players.map((one) => draft.racks[one] ?? BLANK_RACK)}
          score={tally}
          onChange={(racks) =>
            setDraft({ ...draft, racks: { ...draft.racks, ...byEntrant(racks) } })
          }
          onSubmit={saveRacks}
        />
      )}
      <div class="entry-options">
        <Button
          kind="small quiet"
          label={t(isByScores ? "event.entry.by_racks" : "event.entry.by_scores")}
          onClick={() => setDraft({ ...draft, isByScores: !isByScores })}
        />
        {!event.terms.is_online && (
          <Fold summary={t("event.entry.who")}>
            {table.seats.map((one) => (
              <Toggle
                label={t("event.entry.played", { name: event.entrants[one].name })}
                value={players.includes(one)}
                onChange={(hasPlayed) => setPlayed(one, hasPlayed)}
              />
            ))}
          </Fold>
        )}
      </div>
    </Dialog>
  );
}

/** @param {RackEntry[]} racks */
const scoresIn = (racks) => asSignedScores(racks.map(({ rack }) => rack));

/** @type {(event: Api.Event, place: Place, table: Api.EventTable, game: Api.EventGame) => ResultDraft} */
function draftFor(event, place, { seats, games }, { result, revision }) {
  const saved = stored.resultDrafts.get(placeKey(event.id, place));
  const wasOpen = isEqual(entryLeftOpen(event.id), place);
  if (saved && isEqual(saved.seats, seats) && (wasOpen || saved.revision === revision))
    return saved;
  const before = games[place.game - 2]?.result?.players ?? seats;
  const present = seats.filter(
    (one) => event.entrants[one].status !== "left" || before.includes(one),
  );
  const scores = result?.players.map((one, seat) => [one, `${result.scores[seat]}`]) ?? [];
  return {
    seats,
    revision,
    players: result?.players ?? present,
    racks: (!result && saved?.racks) || {},
    scores: Object.fromEntries(scores),
    isByScores: Boolean(result) || event.terms.is_online,
  };
}

/**
 * Someone who does not notice that a game has been entered would enter it again, as the next.
 * @type {(table: Api.EventTable, place: Place, scores: number[]) => Promise<boolean>}
 */
async function isNewGame({ games }, { game }, scores) {
  if (!isEqual(games[game - 2]?.result?.scores, scores)) return true;
  const [title, text] = [t("event.same.title"), t("event.same.text", { number: game - 1 })];
  return ask({ title, text, yes: t("event.same.yes") });
}
