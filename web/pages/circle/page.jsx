/** A circle, at /c/ID: its tables, its ledger and its members. */

import { useRef } from "preact/hooks";
import { api, ifRefused, ignoreRefusal, pushState } from "#backend";
import { TableRow, turnPushOn } from "#features";
import { useChanges } from "#features/changes.js";
import { useHoldOffTaps, useRequest, useWindowEvent } from "#hooks";
import { t } from "#i18n";
import { stored } from "#storage";
import { Button, Card, ErrorPage, fragmentParam, go, here, Page, replaceAddress, toast } from "#ui";
import { CircleEvents } from "./events.jsx";
import { Joining } from "./joining.jsx";
import { fetchLedger, Ledger } from "./ledger.jsx";
import { Announcements, Members } from "./members.jsx";
import { UsualRules } from "./rules.jsx";

/** @import { Command, Selection } from "./types.js" */
/** @typedef {{invitation?: Api.CircleInvitation, circle?: Api.Circle, ledger?: Api.LedgerPage}} Loaded */

const SHUT_OUT = ["no_circle", "bad_link"];

export default function CirclePage() {
  const id = here().pathname.split("/")[2];
  const selection = useRef({ period: stored.ledgerSpan.value, rows: 0 });
  const wasMember = useRef(false);
  const { data, error, reload } = useRequest(() => load(id, selection.current, wasMember.current));
  const { invitation, circle, ledger } = data ?? {};
  wasMember.current = Boolean(circle);
  const isShutOut = SHUT_OUT.includes(`${error?.code}`);
  const cards = useHoldOffTaps([
    JSON.stringify([circle?.requests, circle?.news, circle?.tables.map(({ code }) => code)]),
  ]);
  useChanges(isShutOut ? null : `circle-${id}`, reload);
  useWindowEvent("hashchange", reload);

  /** @type {Command} */
  async function command(wanted) {
    await api.changeCircle({ circle: id, command: wanted }).catch(async (refusal) => {
      await reload();
      throw refusal;
    });
    const mayHaveLeft = wanted.type === "remove" || (wanted.type === "ask_place" && !here().hash);
    const standing = mayHaveLeft ? await standingIn(id).catch(ignoreRefusal) : undefined;
    if (standing !== undefined && standing !== "member") location.replace("/");
    else await reload();
  }

  /** @param {Selection} chosen */
  async function select(chosen) {
    selection.current = chosen;
    const failure = await reload();
    if (failure) toast(failure.message);
  }

  if (error && (isShutOut || !data))
    return <ErrorPage title={t("home.circles")} message={error.message} />;
  if (invitation)
    return (
      <Page title={invitation.name}>
        <Joining invitation={invitation} command={command} />
      </Page>
    );
  if (!circle || !ledger) return null;
  const startTable = async () => go(`/t/${(await api.makeCircleTable({ circle: id })).code}`);
  return (
    <Page title={circle.name}>
      <div class="circle" ref={cards}>
        <Card>
          <Announcements circle={circle} command={command} />
          {circle.tables.length > 0 && (
            <ul class="rows">
              {circle.tables.map((table) => (
                <TableRow key={table.code} table={table} />
              ))}
            </ul>
          )}
          <Button
            kind={circle.tables.length ? "" : "primary large"}
            label={t("circle.start_table")}
            onClick={startTable}
          />
          <UsualRules circle={circle} command={command} />
          <CircleEvents circle={circle} />
          {pushState() === "off" && (
            <Button kind="small" label={t("push.offer")} onClick={turnPushOn} />
          )}
        </Card>
        <Ledger circle={circle} page={ledger} onSelect={select} reload={reload} />
        <Members circle={circle} command={command} />
      </div>
    </Page>
  );
}

/** @param {string} id */
const standingIn = async (id) =>
  (await api.home()).circles.find((one) => one.id === id)?.standing ?? null;

/** @type {(circle: string, selection: Selection, wasMember: boolean) => Promise<Loaded>} */
async function load(circle, selection, wasMember) {
  const key = fragmentParam("key") ?? "";
  // Someone who has asked for a place, or lost one, needs no key.
  if (key || (!wasMember && !["member", null].includes(await standingIn(circle)))) {
    const invitation = await api.circleInvitation({ circle, key });
    if (!invitation.is_member) return { invitation };
    replaceAddress(here().pathname);
  }
  // In this order, the circle has every member whom the ledger names.
  const loading = fetchLedger(circle, selection).then(async (ledger) => ({
    ledger,
    circle: await api.circle({ circle }),
  }));
  return wasMember
    ? loading.catch(ifRefused(() => load(circle, selection, false), ...SHUT_OUT))
    : loading;
}
