/** Arriving: by the door's code, to say who you are, or by an assistant's link. */

import { ifRefused } from "#backend";
import { NameField, OwnNameField, ownName, saveOwnName } from "#features";
import { useHoldOffTaps } from "#hooks";
import { language, t } from "#i18n";
import { entrantsByName } from "#model/event.js";
import { tidyName } from "#model/names.js";
import { stored } from "#storage";
import { ask, Button, Card, Fold, Form, fragmentParam, openForm, replaceAddress, toast } from "#ui";
import { useSearch } from "./search.jsx";

/** @import { EventProps } from "./types.js" */

/** @param {EventProps} props */
export function Door(props) {
  const { event, command } = props;
  const [key, assistantKey] = [fragmentParam("join"), fragmentParam("assist")];
  if (assistantKey && !event.role) return <Assisting {...props} linkKey={assistantKey} />;
  if (event.is_over) return null;
  if (event.your_request) {
    const { entrant, code } = event.your_request;
    return (
      <Card>
        <p role="status">{t("event.asked", { name: event.entrants[entrant].name, code })}</p>
        <Button
          label={t("request.cancel")}
          onClick={() => command({ type: "claim", entrant: null })}
        />
      </Card>
    );
  }
  if (event.you === null && key) return <Arriving {...props} linkKey={key} />;
  if (event.you === null && !event.role) return <p class="muted">{t("event.onlooker")}</p>;
  if (!key || !event.terms.is_open || event.terms.is_online || event.rounds.length) return null;
  const addOther = () =>
    openForm(
      t("event.add_other"),
      {
        label: t("event.add.yes"),
        submit: ({ name }) => command({ type: "join", name: tidyName(name), key }),
      },
      <NameField label={t("circle.member_name")} autofocus />,
    );
  return <Button kind="small" icon="plus" label={t("event.add_other")} onClick={addOther} />;
}

/** @param {EventProps & {linkKey: string}} props */
function Arriving({ event, command, linkKey: key }) {
  const [searchBox, matches] = useSearch(event);
  const people = entrantsByName(event, language());
  const [free, taken] = [false, true].map((is) =>
    people.filter(({ has_device, name }) => has_device === is && matches(name)),
  );
  // Names move as others take theirs.
  const ref = useHoldOffTaps([`${free.map(({ id }) => id)}`]);
  const claim = (/** @type {number} */ entrant) => command({ type: "claim", entrant, key });
  /** @param {typeof people} some */
  const buttons = (some) => (
    <div class="row names">
      {some.map(({ id, name }) => (
        <Button key={id} label={name} onClick={() => claim(id)} />
      ))}
    </div>
  );
  /** @param {Record<string, string>} values */
  async function join(values) {
    const name = tidyName(values.name);
    if (!name) return toast(t("error.bad_name"));
    await command({ type: "join", name, key }).catch(ifRefused(askIfSame, "name_in_event"));
    if (!stored.name.value) saveOwnName(name);
  }
  /** @param {import("#backend").BackendError} refusal */
  async function askIfSame(refusal) {
    const wanted = refusal.details.name.toLowerCase();
    const namesake = people.find(({ name }) => name.toLowerCase() === wanted);
    const question = { title: t("my_key.are_you", refusal.details), text: refusal.message };
    const answers = { yes: t("request.yes"), no: t("request.no") };
    if (!namesake) throw refusal;
    if (await ask({ ...question, ...answers })) await claim(namesake.id);
  }
  return (
    <section class="card stack" ref={ref}>
      <h2>{t("event.who")}</h2>
      {searchBox}
      {free.length > 0 && <p>{t("event.tap_name")}</p>}
      {free.length > 0 && buttons(free)}
      {event.terms.is_open ? (
        <Form label={t("lobby.join")} onSubmit={join}>
          <NameField
            label={t(free.length ? "event.new_name" : "setup.your_name")}
            value={stored.name.value || undefined}
          />
        </Form>
      ) : (
        <p class="muted">{t("event.not_listed")}</p>
      )}
      {taken.length > 0 && <Fold summary={t("event.other_device")}>{buttons(taken)}</Fold>}
    </section>
  );
}

/** @param {EventProps & {linkKey: string}} props */
function Assisting({ event, command, linkKey: key }) {
  const ownEntry = event.you === null ? "" : event.entrants[event.you].name;
  async function assist() {
    await command({ type: "assist", name: ownEntry || ownName(), key });
    // Whoever were given this page's address would become an assistant too.
    replaceAddress(`/e/${event.id}`);
  }
  return (
    <Card>
      <p>{t("event.assist.invited")}</p>
      <Form label={t("event.assist")} onSubmit={assist}>
        {!ownEntry && <OwnNameField />}
      </Form>
    </Card>
  );
}
