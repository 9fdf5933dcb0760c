/** Sheets to print: seating lists, score cards, the codes for the tables and the door, and standings. */

import { useState } from "preact/hooks";
import { api } from "#backend";
import { ReachChoice, useAccess } from "#features";
import { useRequest } from "#hooks";
import { t } from "#i18n";
import { namesOf } from "#model/event.js";
import { Alert, Button, Card, isApp, LinkButton, Page, Segmented, Select } from "#ui";
import { SeatsByName, SeatsByTable, seatsByName } from "./seating.jsx";
import { describeCounting, StandingsTable } from "./standings.jsx";
import { roundName, tableName } from "./wording.js";

/** @typedef {{event: Api.Event, number: number, links?: Api.EventLinks}} SheetProps */

const SHEETS = { seating: Seating, cards: ScoreCards, codes: Codes, standings: StandingsSheet };

/** @param {{event: Api.Event}} props */
export function Printouts({ event }) {
  const latest = event.rounds.length;
  const hasLinks = Boolean(event.role) && !isApp;
  const kinds = /** @type {(keyof typeof SHEETS)[]} */ (
    [
      latest && "seating",
      latest && !event.terms.is_online && "cards",
      hasLinks && "codes",
      latest && "standings",
    ].filter(Boolean)
  );
  const [chosen, setChosen] = useState(event.is_over ? "standings" : "");
  const [chosenRound, setRound] = useState(Infinity);
  const [kind, number] = [
    kinds.find((one) => one === chosen) ?? kinds[0],
    Math.min(chosenRound, latest),
  ];
  const access = useAccess(({ state }) => state !== "open");
  const { data: links, error } = useRequest(
    async () => (hasLinks ? api.eventLinks({ event: event.id }) : undefined),
    [access?.url, latest, event.standings.length],
  );
  const hasCodes = kind === "cards" || kind === "codes";
  const isUnreachable = hasCodes && links?.door.loopback_only;
  const Sheet = SHEETS[kind];
  const back = (
    <LinkButton kind="round" icon="back" aria-label={t("event.overview")} to={`/e/${event.id}`} />
  );
  return (
    <Page title={t("event.print")} lead={back}>
      <Card kind="print-choice">
        {!kind && <p>{t("event.print.nothing")}</p>}
        {kinds.length > 1 && (
          <Segmented
            label={t("event.print.what")}
            options={kinds}
            describe={(one) =>
              t(one === "standings" ? "event.tab.standings" : `event.print.${one}`)
            }
            value={kind}
            onChange={setChosen}
          />
        )}
        {latest > 1 && (kind === "seating" || kind === "cards") && (
          <Select
            aria-label={t("setup.by_rounds")}
            options={event.rounds.map((_, at) => at + 1)}
            describe={(one) => roundName(event, one)}
            value={number}
            onChange={setRound}
          />
        )}
        {isUnreachable && access && <ReachChoice access={access} />}
        {hasCodes && <Alert message={error?.message ?? (isUnreachable && t("lobby.loopback"))} />}
        {kind && <Button kind="primary large" label={t("event.print")} onClick={() => print()} />}
      </Card>
      {kind && (
        <div class="paper">
          <Sheet event={event} number={number} links={isUnreachable ? undefined : links} />
        </div>
      )}
    </Page>
  );
}

/** @param {{event: Api.Event, title: string}} props */
const Heading = ({ event, title }) => (
  <header>
    <h2>{title}</h2>
    <p>
      <bdi>{event.name}</bdi>
    </p>
  </header>
);

/** @param {SheetProps} props */
function Seating({ event, number }) {
  const round = event.rounds[number - 1];
  const seats = seatsByName(event, round).filter(({ table }) => table);
  return (
    <>
      <Heading event={event} title={roundName(event, number)} />
      <SeatsByTable event={event} round={round} />
      <section class="index">
        <h2>{t("event.find_table")}</h2>
        <SeatsByName seats={seats} />
      </section>
    </>
  );
}

/** @param {SheetProps} props */
function ScoreCards({ event, number, links }) {
  return event.rounds[number - 1].tables.map(({ seats, games }, at) => (
    <section class="score-card">
      <div>
        <Heading event={event} title={`${tableName(at + 1)} · ${roundName(event, number)}`} />
        {links?.tables[at] && <Code link={links.tables[at]} caption={t("event.scan_to_enter")} />}
      </div>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("scores.game")}</th>
            {namesOf(event, seats).map((name) => (
              <th scope="col">
                <bdi>{name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {games.map(({ starter }, game) => (
            <tr>
              <th scope="row">{game + 1}</th>
              {seats.map((entrant) => (
                <td>{entrant === starter && t("event.starts")}</td>
              ))}
            </tr>
          ))}
          {["scores.total", "event.print.initials"].map((key) => (
            <tr class="sum">
              <th scope="row">{t(key)}</th>
              {seats.map(() => (
                <td />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t("event.print.how")}</p>
    </section>
  ));
}

/** @param {SheetProps} props */
function Codes({ event, links }) {
  if (!links) return null;
  const signs = [
    { title: t("event.print.welcome"), link: links.door, caption: t("event.scan_to_join") },
    ...links.tables.map((link, at) => ({
      title: tableName(at + 1),
      link,
      caption: t("event.scan_to_enter"),
    })),
  ];
  return (
    <div class="signs">
      {signs.map(({ title, ...code }) => (
        <section>
          <Heading event={event} title={title} />
          <Code {...code} />
        </section>
      ))}
    </div>
  );
}

/** @param {{link: Api.Link, caption: string}} props */
const Code = ({ link, caption }) => (
  <figure>
    <img src={link.qr} alt={t("copy.qr")} />
    <figcaption>{caption}</figcaption>
  </figure>
);

/** @param {SheetProps} props */
function StandingsSheet({ event }) {
  return (
    <>
      <Heading event={event} title={t("event.tab.standings")} />
      <StandingsTable event={event} rows={event.standings} />
      <p>{describeCounting(event).join(" ")}</p>
    </>
  );
}
