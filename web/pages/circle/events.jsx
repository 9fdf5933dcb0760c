/** A circle's events, and the way to set one up with its members. */

import { api } from "#backend";
import { EventList } from "#features/events/event-list.jsx";
import { useRequest } from "#hooks";
import { t } from "#i18n";
import { LinkButton } from "#ui";

/** @param {{circle: Api.Circle}} props */
export function CircleEvents({ circle }) {
  const { data: events = [] } = useRequest(() => api.events({ circle: circle.id }), [circle]);
  return (
    <div class="stack">
      <EventList events={events} />
      <LinkButton icon="flag" label={t("event.new")} to={`/events?circle=${circle.id}`} />
    </div>
  );
}
