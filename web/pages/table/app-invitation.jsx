/** Inviting friends to a table on this phone. Nothing is contacted until the button is tapped. */

import { api } from "#backend";
import { useRequest } from "#hooks";
import { t } from "#i18n";
import { stored } from "#storage";
import { Alert, Button, confirm, ShareButtons, toast } from "#ui";

/** @param {{code: string}} props */
export function AppInvitation({ code }) {
  const token = stored.hostedTables.get(code)?.token;
  const invite = () => api.invite({ code });
  return (
    <div class="stack invitation">
      {token ? (
        <InvitationLink code={code} token={token} />
      ) : (
        <Button kind="large" icon="link" label={t("lobby.invite")} onClick={invite} />
      )}
      <p class="muted">{t("invite.trust")}</p>
    </div>
  );
}

/** @param {{code: string, token: string}} props */
function InvitationLink({ code, token }) {
  const { data, error } = useRequest(() => api.invite({ code }), [token]);
  async function replace() {
    if (!(await confirm("confirm.replace_link"))) return;
    await api.invite({ code, replace: true });
    toast(t("invite.replaced"));
  }
  if (!data) return <Alert message={error?.message} />;
  return (
    <>
      <div class="ways" data-invite={data.url}>
        <img src={data.qr} alt={t("lobby.qr")} />
        <div class="stack">
          <p>{t("invite.how")}</p>
          <Button kind="quiet small" label={t("invite.replace")} onClick={replace} />
        </div>
      </div>
      <ShareButtons url={data.url} />
    </>
  );
}
