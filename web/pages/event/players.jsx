/** Who is in the event, and adding people. */

import { useState } from "preact/hooks";
import { MAX_EVENT_PLAYERS } from "#constants";
import { NamesInput } from "#features/roster/index.js";
import { language, t } from "#i18n";
import { entrantsByName, tableNumberOf } from "#model/event.js";
import { Button, Card, Dialog, Form, IconButton, isApp, toast } from "#ui";
import { PersonDialog, tablesWithRoom } from "./person.jsx";
import { useSearch } from "./search.jsx";
import { tableName } from "./wording.js";

/** @import { EventProps } from "./types.js" */

/** @param {EventProps} props */
export function Players({ event, open }) {
  const [searchBox, matches] = useSearch(event);
  const people = entrantsByName(event, language()).filter(({ name }) => matches(name));
  return (
    <div class="stack">
      {searchBox}
      <Card>
        {event.role && !event.is_over && (
          <Button icon="plus" label={t("event.add")} onClick={() => open(AddDialog)} />
        )}
        {!event.standings.length && <p class="muted">{t("event.nobody")}</p>}
        <ul class="rows">
          {people.map(({ id, name, status }) => (
            <li key={id}>
              <span>
                <strong>
                  <bdi>{name}</bdi>
                </strong>{" "}
                <span class="muted">{describePerson(event, id)}</span>
              </span>
              {status !== "playing" && <span class="stage">{t(`event.status.${status}`)}</span>}
              {(event.role || id === event.you) && (
                <IconButton
                  icon="edit"
                  label={t("circle.change", { name })}
                  onClick={() => open(PersonDialog, { entrant: id })}
                />
              )}
            </li>
          ))}
        </ul>
      </Card>
    </div>
  );
}

/** @type {(event: Api.Event, entrant: number) => string} */
function describePerson(event, entrant) {
  const table = event.is_over ? 0 : tableNumberOf(event.rounds.at(-1), entrant);
  const isAwaited = event.terms.is_online && !event.entrants[entrant].has_device;
  return [table && tableName(table), isAwaited && !isApp && t("event.not_here")]
    .filter(Boolean)
    .join(" · ");
}

/** @param {EventProps} props */
function AddDialog(props) {
  const { event, command, close } = props;
  const [names, setNames] = useState(/** @type {string[]} */ ([]));
  const [added, setAdded] = useState("");
  const taken = event.standings.map(({ name }) => name);
  async function add() {
    if (!names.length) return close();
    const mayJoinNow = names.length === 1 && tablesWithRoom(event).length > 0;
    await command({ type: "add", names });
    if (mayJoinNow) return setAdded(names[0]);
    close();
    if (event.rounds.length) requestAnimationFrame(() => toast(t("event.added_late")));
  }
  // One latecomer can be given a seat at once.
  const latecomer = event.standings.find(({ name }) => name === added);
  if (latecomer) return <PersonDialog {...props} entrant={latecomer.entrant} />;
  return (
    <Dialog title={t("event.add")} onClose={close}>
      <Form label={t("event.add.yes")} onSubmit={add}>
        <NamesInput
          value={names}
          onChange={setNames}
          taken={taken}
          most={MAX_EVENT_PLAYERS - taken.length}
        />
      </Form>
    </Dialog>
  );
}
