/** A circle's ledger: standings for a period, a chart, head to head and the games. */

import { useState } from "preact/hooks";
import { api, urlOf } from "#backend";
import { memberName } from "#features";
import { LineChart, MAX_CHART_LINES } from "#features/line-chart.jsx";
import { Stepper } from "#features/stepper.jsx";
import { dayOrMonth, isolate, signed, t } from "#i18n";
import { stored } from "#storage";
import { Button, Card, FigureTable, Fold, Segmented } from "#ui";
import { LedgerRow } from "./ledger-row.jsx";

/** @import { Selection } from "./types.js" */

const SPANS = ["evening", "month", "all"];

/** @type {(circle: string, selection: Selection) => Promise<Api.LedgerPage>} */
export async function fetchLedger(circle, { period, rows }) {
  const page = await api.ledger({ circle, period });
  while (page.has_more && page.entries.length < rows) {
    const { entries, has_more } = await api.ledger({
      circle,
      period: page.period,
      skip: page.entries.length,
    });
    Object.assign(page, { entries: [...page.entries, ...entries], has_more });
  }
  return page;
}

/** @param {{circle: Api.Circle, page: Api.LedgerPage, onSelect: (selection: Selection) => unknown, reload: () => unknown}} props */
export function Ledger({ circle, page, onSelect, reload }) {
  const { period, earlier, later, entries, has_more } = page;
  const [span, setSpan] = useState(stored.ledgerSpan.value);
  const show = (/** @type {string | null} */ other) =>
    void onSelect({ period: `${other}`, rows: 0 });
  /** @param {string} chosen */
  function chooseSpan(chosen) {
    stored.ledgerSpan.value = chosen;
    setSpan(chosen);
    show(chosen);
  }
  /** @type {(format: "xlsx" | "csv", label: string) => Children} */
  const download = (format, label) => (
    <a class="button" href={urlOf("exportLedger", { circle: circle.id, format })} download="">
      {label}
    </a>
  );
  return (
    <Card kind="ledger">
      <Segmented
        label={t("ledger.title")}
        options={SPANS}
        describe={(one) => t(`ledger.${one}`)}
        value={span}
        onChange={chooseSpan}
      />
      {period !== "all" && (
        <Stepper label={dayOrMonth(period)} earlier={earlier} later={later} onChange={show} />
      )}
      {entries.length ? (
        <div class="stack">
          <Totals circle={circle} page={page} />
          <Fold summary={t("history.games")}>
            <ul class="rows">
              {entries.map((entry) => (
                <LedgerRow key={entry.source} circle={circle} entry={entry} reload={reload} />
              ))}
            </ul>
            {has_more && (
              <Button
                kind="small"
                label={t("history.more")}
                onClick={() => onSelect({ period, rows: entries.length + 1 })}
              />
            )}
          </Fold>
          <div class="exports">
            {download("xlsx", t("ledger.export"))}
            {download("csv", "CSV")}
          </div>
        </div>
      ) : (
        <p class="muted">{t("ledger.empty")}</p>
      )}
    </Card>
  );
}

/** @param {{circle: Api.Circle, page: Api.LedgerPage}} props */
function Totals({ circle, page: { standings, chart, head_to_head } }) {
  const name = (/** @type {number} */ member) => memberName(circle, member);
  const heads = [t("lobby.players"), t("history.games")];
  const lines = chart.lines
    .toSorted((a, b) => +(b.member === circle.you) - +(a.member === circle.you))
    .slice(0, MAX_CHART_LINES)
    .map(({ member, points }) => ({ name: name(member), points }));
  const isOwn = (/** @type {Api.HeadToHead} */ pair) => +pair.members.includes(circle.you);
  const pairs = head_to_head
    .toSorted((a, b) => isOwn(b) - isOwn(a) || b.games - a.games)
    .map(({ members, games, ahead }) => [
      members.map(name).map(isolate).join(" – "),
      games,
      ahead.join("\u2060–\u2060"),
    ]);
  const rows = standings.map(({ member, games, wins, points }) => [
    isolate(name(member)),
    games,
    wins,
    signed(points),
  ]);
  return (
    <>
      <FigureTable heads={[...heads, t("scores.wins"), t("history.points")]} rows={rows} />
      {lines.length > 0 && (
        <LineChart
          caption={t(chart.by_game ? "history.by_game" : "ledger.by_evening")}
          lines={lines}
        />
      )}
      <Fold summary={t("ledger.head_to_head")}>
        <FigureTable heads={[...heads, t("history.ahead")]} rows={pairs} />
      </Fold>
    </>
  );
}
