/** What can be done about one player, by an official or by themselves. */

import { NameInput } from "#features";
import { t } from "#i18n";
import { isTableDone, tableNumberOf } from "#model/event.js";
import { ask, Button, Dialog, Field, isApp, Segmented, toastRefusal } from "#ui";
import { tableName } from "./wording.js";

/** @import { EventProps } from "./types.js" */

const STATUSES = /** @type {const} */ (["playing", "resting", "left"]);
const FULL_TABLE = 4;

/** @param {Api.Event} event the numbers of those that a latecomer could still join */
export function tablesWithRoom(event) {
  const tables = event.is_over ? [] : (event.rounds.at(-1)?.tables ?? []);
  return tables.flatMap((table, at) =>
    table.seats.length < FULL_TABLE && !table.code && !isTableDone(event, table) ? at + 1 : [],
  );
}

/** @param {EventProps & {entrant: number}} props */
export function PersonDialog({ event, command, close, entrant }) {
  const { name, status, has_device } = event.entrants[entrant];
  const { role, you, rounds, assistants } = event;
  const isYou = entrant === you;
  const tables = role && !tableNumberOf(rounds.at(-1), entrant) ? tablesWithRoom(event) : [];
  const mayUnlink = role === "organiser" || (role && !event.terms.is_online);
  const mayAppoint = role === "organiser" && !assistants.some((one) => one.name === name);
  /** @type {(label: string, wanted: Parameters<typeof command>[0], warning?: string) => Children} */
  const action = (label, wanted, warning) => (
    <Button
      kind={warning && "quiet danger"}
      label={label}
      onClick={async () =>
        (!warning || (await ask({ title: label, text: warning }))) && command(wanted).then(close)
      }
    />
  );
  if (!name) return null;
  return (
    <Dialog title={name} onClose={close}>
      {tables.length > 0 && (
        <div class="note stack">
          <p>{t("event.latecomer")}</p>
          <div class="row">
            {tables.map((table) =>
              action(tableName(table), {
                type: "seat_latecomer",
                round: rounds.length,
                entrant,
                table,
              }),
            )}
          </div>
        </div>
      )}
      <Segmented
        label={t("event.status")}
        options={STATUSES}
        describe={(one) => t(`event.status.${one}`)}
        value={status}
        onChange={(one) => command({ type: "set_status", entrant, status: one })}
      />
      <Field label={t("circle.member_name")}>
        <NameInput
          value={name}
          onCommit={(typed) =>
            command({ type: "rename", entrant, name: typed }).catch(toastRefusal)
          }
        />
      </Field>
      {role && you === null && !has_device && action(t("event.claim"), { type: "claim", entrant })}
      {mayAppoint &&
        has_device &&
        !isYou &&
        action(t("event.appoint"), { type: "appoint", entrant })}
      {isYou && action(t("event.not_me"), { type: "unlink", entrant }, t("event.not_me.text"))}
      {mayUnlink &&
        has_device &&
        !isYou &&
        !isApp &&
        action(t("event.unlink"), { type: "unlink", entrant }, t("event.unlink.text"))}
      {role &&
        !rounds.some((round) => tableNumberOf(round, entrant)) &&
        action(t("lobby.remove", { name }), { type: "remove", entrant }, t("event.remove.text"))}
    </Dialog>
  );
}
