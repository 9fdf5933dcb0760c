/** A table's link, its QR code and the code to read aloud, under the choice of who can come. */

import { api } from "#backend";
import { GuestLink, ReachChoice, useAccess } from "#features";
import { useInterval, useRequest } from "#hooks";
import { moment, t } from "#i18n";
import { Button, classes, Fold, isApp, openDialog, ShareButtons } from "#ui";
import { AppInvitation } from "./app-invitation.jsx";

const RETRY_MS = 3000;

/** @param {string} code */
export const openInvitation = (code) =>
  openDialog(t("lobby.invite"), isApp ? <AppInvitation code={code} /> : <Invitation code={code} />);

/** @param {{code: string}} props */
export function Invitation({ code }) {
  const access = useAccess(() => true);
  const isOpen = access === null || access?.state === "open";
  return (
    <div class="stack invitation">
      {access && <ReachChoice access={access} />}
      {isOpen && <TableLink key={access?.url} code={code} access={access} />}
    </div>
  );
}

/** @param {{code: string, access: Api.Access | null}} props */
function TableLink({ code, access }) {
  const { data, error, reload } = useRequest(() => api.tableLink({ code }));
  useInterval(reload, Boolean(error) && RETRY_MS);
  if (!data) return error ? <p class="error">{error.message}</p> : null;
  return (
    <>
      {data.loopback_only && !access?.to_reopen.length && <p class="note">{t("lobby.loopback")}</p>}
      <div class={classes("ways", data.loopback_only && "loopback")}>
        <img src={data.qr} alt={t("lobby.qr")} />
        <div>
          <span class="muted">{t("lobby.code")}</span>
          <strong class="table-code" translate={false}>
            {code}
          </strong>
          <a href={data.url}>{data.url}</a>
        </div>
      </div>
      <ShareButtons url={data.url} />
      {access && !data.loopback_only && <Visitors table={code} />}
    </>
  );
}

/**
 * A personal invitation for anyone who has played here before.
 * @param {{table: string}} props
 */
function Visitors({ table }) {
  const { data: visitors = [] } = useRequest(() => api.visitors());
  /** @param {Api.Visitor} visitor */
  async function invite({ id, name }) {
    const request = () => api.inviteVisitor({ player: id, table });
    const link = await request();
    openDialog(
      t("visitors.invite", { name }),
      <p>{t("visitors.text", { name, days: link.days })}</p>,
      <GuestLink link={link} request={request} />,
    );
  }
  const rows = visitors.map((one) => (
    <li>
      <div>
        <strong>
          <bdi>{one.name}</bdi>
        </strong>
        <div class="muted">{moment(one.played)}</div>
      </div>
      <Button
        kind="small"
        aria-label={t("visitors.invite", { name: one.name })}
        label={t("lobby.invite")}
        onClick={() => invite(one)}
      />
    </li>
  ));
  return rows.length ? (
    <Fold class="visitors" summary={t("visitors.title")}>
      <ul class="rows">{rows}</ul>
    </Fold>
  ) : null;
}
