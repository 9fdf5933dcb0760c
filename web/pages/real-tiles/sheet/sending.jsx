/** Sending the score sheet to a circle's ledger. */

import { useState } from "preact/hooks";
import { api } from "#backend";
import { EVENING_ENDS_SECONDS } from "#constants";
import { memberName, peopleIn } from "#features";
import { useRefresh, useRequest } from "#hooks";
import { t, today } from "#i18n";
import { Button, closeDialogs, Field, Form, openDialog, Select, toast } from "#ui";
import { asRequest } from "../store.js";

/** @import { Sheet } from "#model/sheet.js" */

/**
 * `members` says who each name on the sheet is in the circle, with null for someone new.
 * @typedef {{circle: Api.Circle, members: (number | null)[], wasSent: boolean}} Destination
 */

/** @param {{sheet: Sheet}} props */
export function SendButton({ sheet }) {
  const { data, reload } = useRequest(() => api.home());
  useRefresh(reload);
  const circles = data?.circles.filter(({ standing }) => standing === "member") ?? [];
  async function open() {
    const destinations = await Promise.all(circles.map(({ id }) => destinationIn(id, sheet)));
    openDialog(t("ledger.send"), <SendingForm sheet={sheet} destinations={destinations} />);
  }
  return circles.length && sheet.games.length ? (
    <Button icon="people" label={t("ledger.send")} onClick={open} />
  ) : null;
}

/** @type {(id: string, sheet: Sheet) => Promise<Destination>} */
async function destinationIn(id, { id: key, names }) {
  const [sent, circle] = await Promise.all([
    api.sheetMembers({ circle: id, key }),
    api.circle({ circle: id }),
  ]);
  const members = names.map((name, seat) => sent.members[seat] ?? namesake(circle, name));
  return { circle, members, wasSent: sent.members.length > 0 };
}

/** @type {(circle: Api.Circle, name: string) => number | null} */
const namesake = (circle, name) =>
  peopleIn(circle).find((one) => memberName(circle, one).toLowerCase() === name.toLowerCase()) ??
  null;

/** @param {{sheet: Sheet, destinations: Destination[]}} props */
function SendingForm({ sheet, destinations }) {
  const [place, setPlace] = useState(
    Math.max(
      0,
      destinations.findIndex(({ wasSent }) => wasSent),
    ),
  );
  const [all, setAll] = useState(destinations);
  const { circle, members } = all[place];

  /** @param {Record<string, string>} values */
  async function send({ evening }) {
    await api.sendSheet({
      circle: circle.id,
      key: sheet.id,
      evening,
      names: sheet.names,
      members,
      sheet: asRequest(sheet, sheet.games),
    });
    closeDialogs();
    toast(t("ledger.sent", { circle: circle.name }));
  }

  const people = sheet.names.map((name, seat) => {
    const first = destinations[place].members[seat];
    const mayBeNew =
      (first === null || circle.members[first].is_person) && namesake(circle, name) === null;
    const describe = (/** @type {number | null} */ one) =>
      one === null ? t("ledger.new_person", { name }) : memberName(circle, one);
    const choose = (/** @type {number | null} */ one) =>
      setAll(all.with(place, { ...all[place], members: members.with(seat, one) }));
    return (
      <Select
        label={name}
        options={[...peopleIn(circle), ...(mayBeNew ? [null] : [])]}
        describe={describe}
        value={members[seat]}
        onChange={choose}
      />
    );
  });
  return (
    <Form label={t("ledger.send.yes")} onSubmit={send}>
      <Select
        label={t("ledger.circle")}
        options={[...all.keys()]}
        describe={(one) => all[one].circle.name}
        value={place}
        onChange={setPlace}
      />
      {people}
      <Field label={t("ledger.evening")}>
        <input
          name="evening"
          type="date"
          required
          max={today()}
          defaultValue={today(new Date(Date.now() - EVENING_ENDS_SECONDS * 1000))}
        />
      </Field>
    </Form>
  );
}
