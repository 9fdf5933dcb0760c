/** An event's own page: what is to be done now, and beneath it the tables, standings or players. */

import { useState } from "preact/hooks";
import { useOnChange } from "#hooks";
import { t } from "#i18n";
import { go, here, IconButton, Page, replaceAddress, Segmented } from "#ui";
import { Disputes, Requests, UnsentResults } from "./attention.jsx";
import { Door } from "./door.jsx";
import { EventMenu } from "./menu.jsx";
import { Players } from "./players.jsx";
import { RoundCard } from "./round-card.jsx";
import { Standings } from "./standings.jsx";
import { Tables } from "./tables.jsx";

/** @import { EventProps } from "./types.js" */

const TABS = { tables: Tables, standings: Standings, players: Players };

/** @typedef {keyof typeof TABS} Tab */

/** @param {EventProps & {warning: Children}} props */
export function Overview({ warning, ...props }) {
  const { event, open } = props;
  const tabs = /** @type {Tab[]} */ (event.rounds.length ? Object.keys(TABS) : ["players"]);
  const [chosen, setChosen] = useState(here().searchParams.get("show"));
  const usual = event.is_over && event.rounds.length ? "standings" : tabs[0];
  const tab = tabs.find((one) => one === chosen) ?? usual;
  const Panel = TABS[tab];
  /** @param {Tab | null} wanted */
  function show(wanted) {
    replaceAddress(`/e/${event.id}${wanted ? `?show=${wanted}` : ""}${here().hash}`);
    setChosen(wanted);
  }
  useOnChange(() => show(null), [event.rounds.length, event.is_over]);
  // Only when it is dealt. Someone who has come here from their table gets a button instead.
  useOnChange(() => event.your_table && go(`/t/${event.your_table}`), [event.your_table]);
  const menu = <IconButton icon="menu" label={t("menu.title")} onClick={() => open(EventMenu)} />;
  return (
    <Page title={event.name} tools={menu}>
      {warning}
      <Door {...props} />
      <RoundCard {...props} />
      <Requests {...props} />
      <Disputes {...props} />
      <UnsentResults {...props} />
      {tabs.length > 1 && (
        <div class="tabs">
          <Segmented
            label={t("event.show")}
            options={tabs}
            describe={(one) => t(`event.tab.${one}`)}
            value={tab}
            onChange={show}
          />
        </div>
      )}
      <Panel key={event.rounds.length} {...props} />
    </Page>
  );
}
