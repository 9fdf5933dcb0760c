/** A list of events. Its look is in lists.css. */

import { moment, t } from "#i18n";
import { Fold, RowLink } from "#ui";

/** @param {{events: Api.ListedEvent[]}} props */
export function EventList({ events }) {
  const [current, over] = [false, true].map((is) => events.filter(({ is_over }) => is_over === is));
  return (
    events.length > 0 && (
      <div>
        <Rows events={current} />
        {over.length > 0 && (
          <Fold summary={t("event.finished_events")}>
            <Rows events={over} />
          </Fold>
        )}
      </div>
    )
  );
}

/** @param {{events: Api.ListedEvent[]}} props */
const Rows = ({ events }) => (
  <ul class="rows">
    {events.map(({ id, name, created, players, rounds, is_over }) => (
      <li key={id}>
        <RowLink to={`/e/${id}`}>
          <span>
            <strong>
              <bdi>{name}</bdi>
            </strong>
            <span class="muted">
              {t("event.players", { count: players })} · {moment(created)}
            </span>
          </span>
          {!is_over && rounds > 0 && (
            <span class="stage">{t("scores.round", { number: rounds })}</span>
          )}
        </RowLink>
      </li>
    ))}
  </ul>
);
