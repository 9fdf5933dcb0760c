/** Where a table's QR code leads: that table in the latest round. */

import { t } from "#i18n";
import { tableAt } from "#model/event.js";
import { Card, LinkButton, Page } from "#ui";
import { UnsentResults } from "./attention.jsx";
import { RoundClock } from "./clock.jsx";
import { mayEnter } from "./entry.jsx";
import { TableCard } from "./table-card.jsx";
import { roundName, tableName } from "./wording.js";

/** @import { EventProps } from "./types.js" */

/** @param {EventProps & {table: number, warning: Children}} props */
export function TablePage({ table, warning, ...props }) {
  const { event } = props;
  const round = event.rounds.length;
  const isInUse = tableAt(event, { round, table });
  return (
    <Page title={tableName(table)}>
      {warning}
      <div class="stack one-table">
        <div class="row">
          <strong>
            <bdi>{event.name}</bdi>
          </strong>
          <RoundClock event={event} />
        </div>
        {isInUse ? (
          <TableCard {...props} round={round} table={table} heading={roundName(event, round)} />
        ) : (
          <Card>
            <p>{t("event.table_unused")}</p>
          </Card>
        )}
        {isInUse && !mayEnter(event, { round, table, game: 1 }) && (
          <p class="muted">{t(event.is_over ? "error.event_over" : "error.not_at_table")}</p>
        )}
        <UnsentResults {...props} />
        <LinkButton label={t("event.overview")} to={`/e/${event.id}`} />
      </div>
    </Page>
  );
}
