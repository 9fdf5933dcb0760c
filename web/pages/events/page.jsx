/** The player's events, and setting one up. `/events?circle=ID` sets one up for that circle. */

import { api } from "#backend";
import { EventList } from "#features/events/event-list.jsx";
import { useOnChange, useRefresh, useRequest } from "#hooks";
import { t } from "#i18n";
import { Card, isApp, Page, toast } from "#ui";
import { NewEvent } from "./new-event.jsx";

export default function EventsPage() {
  const { data, error, reload } = useRequest(load);
  const { events = [], circles = [] } = data ?? {};
  useRefresh(reload);
  useOnChange(() => error && toast(error.message), [error]);
  if (!data && !error) return <Page title={t("home.events")} />;
  return (
    <Page title={t("home.events")}>
      {events.length > 0 && (
        <section class="card">
          <EventList events={events} />
        </section>
      )}
      <Card heading={t("event.new")}>
        <NewEvent circles={circles} last={events.find(({ players }) => players > 0)} />
      </Card>
      {isApp && <p class="muted">{t("event.needs_program")}</p>}
    </Page>
  );
}

async function load() {
  const [events, home] = await Promise.all([api.events({}), isApp ? null : api.home()]);
  return { events, circles: home?.circles.filter(({ standing }) => standing === "member") };
}
