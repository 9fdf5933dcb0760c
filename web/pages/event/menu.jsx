/** All that is done now and then: links, the wall display, printing, downloads and settings. */

import { useState } from "preact/hooks";
import { api } from "#backend";
import { EventNameField, KindFields, TermsFields } from "#features/events/terms-fields.jsx";
import { t } from "#i18n";
import { tidyName } from "#model/names.js";
import {
  Button,
  confirm,
  Dialog,
  Fold,
  Form,
  href,
  IconButton,
  isApp,
  LinkButton,
  openDialog,
  saveFile,
} from "#ui";
import { linkTo, openDoorLink, openLink } from "./links.jsx";

/** @import { EventProps } from "./types.js" */

/** @param {EventProps} props */
export function EventMenu({ event, command, open, close }) {
  const { id, role, is_over, circle } = event;
  const isOrganiser = role === "organiser";
  const reopen = () => command({ type: "set_over", is_over: false }).then(close);
  const replaceLinks = async () =>
    (await confirm("event.replace_links")) && command({ type: "replace_links" }).then(close);
  async function remove() {
    if (!(await confirm("event.delete"))) return;
    await api.changeEvent({ event: id, command: { type: "delete" } });
    location.replace(href("/events"));
  }
  return (
    <Dialog title={t("menu.title")} onClose={close}>
      <div class="stack event-menu">
        {role && !isApp && !is_over && (
          <Button icon="link" label={t("lobby.invite")} onClick={() => openDoorLink(event)} />
        )}
        <LinkButton icon="computer" label={t("event.wall")} to={`/e/${id}/wall`} />
        <LinkButton icon="log" label={t("event.print")} to={`/e/${id}/print`} />
        <DownloadButton event={event} />
        {circle && <LinkButton icon="book" label={t("ledger.title")} to={`/c/${circle}`} />}
        {role && (
          <Button icon="edit" label={t("event.options")} onClick={() => open(SettingsDialog)} />
        )}
        {isOrganiser && !isApp && (
          <Button
            icon="people"
            label={t("event.assistants")}
            onClick={() => open(AssistantsDialog)}
          />
        )}
        {role && is_over && <Button icon="undo" label={t("event.reopen")} onClick={reopen} />}
      </div>
      {isOrganiser && (
        <Fold summary={t("menu.more")}>
          <div class="stack event-menu">
            {!isApp && (
              <Button
                label={t("event.wall.elsewhere")}
                onClick={() =>
                  openLink(t("event.wall"), t("event.link.wall"), linkTo(event, "wall"))
                }
              />
            )}
            {!isApp && (
              <Button kind="danger" label={t("event.replace_links.yes")} onClick={replaceLinks} />
            )}
            <Button kind="danger" label={t("event.delete.yes")} onClick={remove} />
          </div>
        </Fold>
      )}
    </Dialog>
  );
}

/** @param {{event: Api.Event}} props */
export function DownloadButton({ event }) {
  /** @type {(format: "xlsx" | "csv", sheet?: "standings" | "games") => () => Promise<void>} */
  const download =
    (format, sheet = "standings") =>
    () =>
      api.exportEvent({ event: event.id, format, sheet }).then(saveFile);
  const choose = () =>
    void openDialog(
      t("ledger.export"),
      !isApp && <Button kind="primary" label={t("event.export.all")} onClick={download("xlsx")} />,
      <Button label={`${t("event.tab.standings")} (CSV)`} onClick={download("csv")} />,
      <Button label={`${t("history.games")} (CSV)`} onClick={download("csv", "games")} />,
    );
  return <Button icon="download" label={t("ledger.export")} onClick={choose} />;
}

/** @param {EventProps} props */
function SettingsDialog({ event, command, close }) {
  const [name, setName] = useState(event.name);
  const [terms, setTerms] = useState(event.terms);
  const fields = { terms, onChange: setTerms, isKindFixed: event.rounds.length > 0 };
  const save = () =>
    command({ type: "configure", name: tidyName(name) || event.name, terms }).then(close);
  return (
    <Dialog title={t("event.options")} onClose={close}>
      <Form label={t("sheet.save")} onSubmit={save}>
        <EventNameField value={name} onChange={setName} />
        <KindFields {...fields} />
        <TermsFields {...fields} />
        {fields.isKindFixed && <p class="muted">{t("event.options.later")}</p>}
      </Form>
    </Dialog>
  );
}

/** @param {EventProps} props */
function AssistantsDialog({ event, command, close }) {
  const title = t("event.assistants.invite");
  return (
    <Dialog title={t("event.assistants")} onClose={close}>
      <p>{t("event.assistants.about")}</p>
      {event.assistants.length > 0 && (
        <ul class="rows">
          {event.assistants.map(({ id, name }) => (
            <li key={id}>
              <strong>
                <bdi>{name}</bdi>
              </strong>
              <IconButton
                icon="close"
                label={t("lobby.remove", { name })}
                onClick={() => command({ type: "dismiss", assistant: id })}
              />
            </li>
          ))}
        </ul>
      )}
      <Button
        icon="link"
        label={title}
        onClick={() => openLink(title, t("event.link.assistant"), linkTo(event, "assistant"))}
      />
    </Dialog>
  );
}
