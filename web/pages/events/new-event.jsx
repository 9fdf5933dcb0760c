/** The form that sets an event up. What is typed is stored, and its terms stay for the next event. */

import { useLayoutEffect, useState } from "preact/hooks";
import { api, ifRefused } from "#backend";
import { EVENT_TERMS, MIN_EVENT_PLAYERS } from "#constants";
import { memberName, peopleIn } from "#features";
import {
  describeTerms,
  EventNameField,
  KindFields,
  TermsFields,
} from "#features/events/terms-fields.jsx";
import { NamesInput } from "#features/roster/index.js";
import { t } from "#i18n";
import { tidyName } from "#model/names.js";
import { stored } from "#storage";
import { Alert, Button, Fold, Form, go, here, replaceAddress, Select, toastRefusal } from "#ui";

/** @param {{circles: Api.ListedCircle[], last?: Api.ListedEvent}} props */
export function NewEvent({ circles, last }) {
  const draft = stored.newEvent.value;
  const { name = t("event.usual_name"), players = [] } = draft;
  const terms = { ...EVENT_TERMS, ...draft.terms };
  const circle = circles.find(({ id }) => id === draft.circle)?.id ?? null;
  const you = players.find((one) => one === (draft.you ?? stored.name.value)) ?? "";
  const [problem, setProblem] = useState("");
  /** @param {EventDraft} part */
  function change(part) {
    setProblem("");
    stored.newEvent.value = { ...stored.newEvent.value, ...part };
  }
  const termsProps = { terms, onChange: (/** @type {Api.Terms} */ to) => change({ terms: to }) };

  /** @param {string | null} id Its members join any names that have been typed. */
  async function chooseCircle(id) {
    if (!id) return change({ circle: null });
    const chosen = await api.circle({ circle: id });
    const typed = stored.newEvent.value.players ?? [];
    const taken = new Set(typed.map((one) => one.toLowerCase()));
    const members = peopleIn(chosen).map((one) => memberName(chosen, one));
    change({
      circle: id,
      players: [...typed, ...members.filter((one) => !taken.has(one.toLowerCase()))],
      you: memberName(chosen, chosen.you),
    });
  }

  /** @param {string} id */
  async function copyPlayers(id) {
    const earlier = await api.event({ event: id });
    const names = earlier.entrants.map((one) => one.name);
    change({
      players: names.filter((one) => one && one !== "?"),
      you: names[earlier.you ?? -1] ?? "",
      circle: earlier.circle,
    });
  }

  async function create() {
    if (players.length < MIN_EVENT_PLAYERS && !terms.is_open)
      return setProblem(t("error.too_few_entrants", { least: MIN_EVENT_PLAYERS }));
    const title = tidyName(name) || t("event.usual_name");
    const { id } = await api.makeEvent({
      ...terms,
      name: title,
      players,
      circle,
      ...(you && { you }),
    });
    const leaving = go(`/e/${id}`);
    stored.newEvent.value = { terms };
    await leaving;
  }

  useLayoutEffect(() => {
    const wanted = here().searchParams.get("circle");
    if (!wanted) return;
    // A reload must not bring back the names that have been taken out since.
    replaceAddress("/events");
    chooseCircle(wanted).catch(toastRefusal);
  }, []);

  return (
    <Form
      label={t("event.create")}
      kind="large"
      onSubmit={() => create().catch(ifRefused(({ message }) => setProblem(message)))}
    >
      <p class="muted">{t("event.about")}</p>
      <EventNameField value={name} onChange={(typed) => change({ name: typed })} />
      {circles.length > 0 && (
        <Select
          label={t("event.circle")}
          options={[null, ...circles.map(({ id }) => id)]}
          describe={(id) => circles.find((one) => one.id === id)?.name ?? t("event.no_circle")}
          value={circle}
          onChange={chooseCircle}
        />
      )}
      <NamesInput value={players} onChange={(names) => change({ players: names })} />
      {last && !players.length && (
        <Button
          kind="small"
          label={t("event.same_players", { name: last.name })}
          onClick={() => copyPlayers(last.id)}
        />
      )}
      {players.length > 0 && (
        <Select
          label={t("event.you")}
          options={["", ...new Set(players)]}
          describe={(one) => one || t("event.not_playing")}
          value={you}
          onChange={(one) => change({ you: one })}
        />
      )}
      <KindFields {...termsProps} />
      <Fold summary={t("event.options")} detail={describeTerms(terms)}>
        <TermsFields {...termsProps} />
      </Fold>
      <Alert message={problem} />
    </Form>
  );
}
