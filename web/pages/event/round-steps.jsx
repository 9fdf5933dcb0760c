/** What an official can do next with the rounds. The page shows those that are due, and a menu the rest. */

import { useState } from "preact/hooks";
import { api } from "#backend";
import { GamesField } from "#features/events/terms-fields.jsx";
import { language, list, t } from "#i18n";
import {
  countResults,
  entrantsByName,
  isRoundDone,
  isTableDone,
  namesOf,
  tableNumberOf,
} from "#model/event.js";
import { ask, Button, confirm, Dialog, Form, Segmented, Select, Toggle } from "#ui";
import { tableName } from "./wording.js";

/** @import { EventProps } from "./types.js" */
/** @typedef {{label: string, run: () => unknown, isDue?: boolean}} Step */

const FINALS = /** @type {const} */ ([4, 8]);
const MOST_NAMED = 8;

/** @type {(props: EventProps) => Step[]} */
export function nextSteps(props) {
  const { event, command, open } = props;
  const [number, round] = [event.rounds.length, event.rounds.at(-1)];
  if (event.is_over) return [];
  const seat = { label: t("event.seat", { number: number + 1 }), run: () => seatRound(props) };
  if (!round) return [{ ...seat, isDue: true }];

  const { is_online, minutes } = event.terms;
  const isDone = isRoundDone(event, round);
  const isUntouched = !round.tables.some(countResults);
  const isDealt = is_online && Boolean(round.began);
  const mayGoOn = isDone || !is_online;
  /** @type {(type: "start_round" | "end_round" | "take_back_round") => Promise<void>} */
  const run = (type) => command({ type, round: number });
  /** @type {(Step | false)[]} */
  const steps = [
    is_online &&
      !isDealt && {
        label: t("event.deal"),
        run: async () => (await mayDeal(event, round)) && run("start_round"),
        isDue: true,
      },
    !is_online &&
      !isDone && {
        label: t(round.began ? "event.restart_clock" : "event.start_clock"),
        run: () => run("start_round"),
        isDue: !round.began && (isUntouched || Boolean(minutes)),
      },
    mayGoOn && !round.is_final && { ...seat, isDue: isDone },
    mayGoOn &&
      finalsOpenTo(event).length > 0 && {
        label: t("event.final.seat"),
        run: () => open(FinalDialog),
        isDue: isDone,
      },
    !isDone && !isDealt && { label: t("event.swap"), run: () => open(SwapDialog) },
    isDealt &&
      !isDone && {
        label: t("event.end_round.yes"),
        run: async () => (await confirm("event.end_round")) && run("end_round"),
      },
    isUntouched && {
      label: t("event.take_back.yes"),
      run: async () => (await confirm("event.take_back")) && run("take_back_round"),
    },
    {
      label: t("event.finish.yes"),
      run: async () =>
        (isDone || (await confirm("event.finish"))) && command({ type: "set_over", is_over: true }),
      isDue: isDone && round.is_final,
    },
  ];
  return steps.filter((step) => step !== false);
}

/** @param {EventProps} props */
export function RoundMenu(props) {
  const steps = nextSteps(props).filter(({ isDue }) => !isDue);
  return (
    <Dialog title={t("event.round_options")} onClose={props.close}>
      {steps.map(({ label, run }) => (
        <Button
          key={label}
          label={label}
          onClick={() => {
            props.close();
            return run();
          }}
        />
      ))}
    </Dialog>
  );
}

/** @type {(props: EventProps, final?: {final: 4 | 8, carries: boolean, games: number}) => Promise<void>} */
async function seatRound({ event, after }, final) {
  const tables = event.rounds.at(-1)?.tables ?? [];
  const waiting = tables.flatMap((table, at) => (isTableDone(event, table) ? [] : `${at + 1}`));
  const question = {
    title: t("event.missing.title"),
    text: t("event.missing.text", { count: waiting.length, tables: list(waiting) }),
    yes: t("event.missing.yes"),
  };
  if (waiting.length && !(await ask(question))) return;
  await after(api.seatRound({ event: event.id, number: event.rounds.length + 1, ...final }));
}

/** @type {(event: Api.Event, round: Api.Round) => Promise<boolean>} asks first if anyone cannot be led to their table */
async function mayDeal(event, round) {
  const seated = round.tables.flatMap(({ seats }) => seats);
  const names = namesOf(
    event,
    seated.filter((one) => !event.entrants[one].has_device),
  );
  const count = names.length;
  const named = count > MOST_NAMED ? t("event.players", { count }) : list(names);
  const text = t("event.absent.text", { names: named });
  return !count || ask({ title: t("event.absent.title"), text, yes: t("event.deal") });
}

/** @param {Api.Event} event the best first */
const contenders = (event) =>
  event.standings.filter(({ entrant }) => event.entrants[entrant].status === "playing");

/** @param {Api.Event} event */
function finalsOpenTo(event) {
  const last = event.rounds.at(-1);
  const finalists = last?.is_final ? last.tables.flatMap(({ seats }) => seats).length : Infinity;
  return FINALS.filter((size) => size <= contenders(event).length && size < finalists);
}

/** @param {EventProps} props */
function FinalDialog(props) {
  const { event, close } = props;
  const sizes = finalsOpenTo(event);
  const [final, setFinal] = useState(/** @type {4 | 8} */ (4));
  const [carries, setCarries] = useState(false);
  const [games, setGames] = useState(event.terms.games);
  const rows = contenders(event);
  const submit = () => seatRound(props, { final, carries, games }).then(close);
  return (
    <Dialog title={t("event.final")} onClose={close}>
      <Form label={t("event.final.seat")} onSubmit={submit}>
        {sizes.length > 1 && (
          <Segmented
            label={t("event.final.who")}
            options={sizes}
            describe={(count) => t("event.final.best", { count })}
            value={final}
            onChange={setFinal}
          />
        )}
        <ol class="finalists">
          {rows.slice(0, final).map(({ name, place }) => (
            <li value={place}>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ol>
        {rows[final] && rows[final].place === rows[final - 1].place && (
          <p class="note">{t("event.final.tie", { name: rows[final].name })}</p>
        )}
        <Toggle label={t("event.final.carries")} value={carries} onChange={setCarries} />
        <GamesField label={t("history.games")} value={games} onChange={setGames} />
      </Form>
    </Dialog>
  );
}

/** @param {EventProps} props */
function SwapDialog({ event, command, close }) {
  const round = event.rounds.at(-1);
  const tableOf = (/** @type {number} */ one) => round?.tables[tableNumberOf(round, one) - 1];
  const movable = entrantsByName(event, language())
    .filter(({ id, status }) => {
      const table = tableOf(id);
      return table ? !countResults(table) : status !== "left";
    })
    .map(({ id }) => id);
  const [pair, setPair] = useState(/** @type {(number | null)[]} */ ([null, null]));
  const [one, other] = pair;
  /** @param {number | null} entrant */
  function describe(entrant) {
    if (entrant === null) return "";
    const number = tableNumberOf(round, entrant);
    return `${event.entrants[entrant].name} · ${number ? tableName(number) : t("event.no_seat")}`;
  }
  const swap = () =>
    one !== null &&
    other !== null &&
    command({ type: "swap", round: event.rounds.length, one, other }).then(close);
  return (
    <Dialog title={t("event.swap")} onClose={close}>
      <p class="muted">{t("event.swap.about")}</p>
      {["event.swap.first", "event.swap.second"].map((key, at) => (
        <Select
          label={t(key)}
          options={[null, ...movable.filter((id) => id !== pair[1 - at])]}
          describe={describe}
          value={pair[at]}
          onChange={(chosen) => setPair(pair.with(at, chosen))}
        />
      ))}
      <Button
        kind="primary"
        label={t("event.swap.yes")}
        disabled={pair.includes(null)}
        onClick={swap}
      />
    </Dialog>
  );
}
