/** A strip over the table, for host and guest alike, while the link between them is down. */

import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "#backend";
import { useAccess } from "#features";
import { useRequest } from "#hooks";
import { t } from "#i18n";
import { Button, openDialog } from "#ui";
import { openInvitation } from "./invitation.jsx";

/** @import { Session } from "./session.js" */

/** The strip moves the board, so it is not shown for a moment's loss. */
const OFFLINE_MS = 8000;

/** @param {{code: string, session: Session}} props */
export function LinkAlert({ code, session }) {
  const isAnyoneAway = session.latest.value?.seats.some((seat) => !seat.present && !seat.covered);
  const isShutOut = (/** @type {Api.Access} */ now) =>
    Boolean(isAnyoneAway && now.to_reopen.length);
  const now = useAccess((now) => now.reach !== "computer" || isShutOut(now));
  const isDown = now && !["open", "starting"].includes(now.state);
  return (
    <div role="status">
      {now && (isDown || isShutOut(now)) && (
        <Strip
          label={t(isDown ? "access.alert" : "access.reopen")}
          onClick={() => openInvitation(code)}
        />
      )}
      {now === null && <GuestAlert isOffline={session.isOffline.value} />}
    </div>
  );
}

/** @param {{isOffline: boolean}} props */
function GuestAlert({ isOffline }) {
  const { data: wayIn } = useRequest(() => api.ownWayIn());
  const [hasLasted, setHasLasted] = useState(false);
  useLayoutEffect(() => {
    setHasLasted(false);
    const timer = isOffline ? setTimeout(() => setHasLasted(true), OFFLINE_MS) : 0;
    return () => clearTimeout(timer);
  }, [isOffline]);
  if (!wayIn || !hasLasted) return null;
  const advise = () => openDialog(t("access.lost.title"), <p>{t(`access.lost.${wayIn}`)}</p>);
  return <Strip label={t("access.lost.alert")} onClick={advise} />;
}

/** @param {{label: string, onClick: () => unknown}} props */
const Strip = (props) => <Button kind="small link-alert" icon="link" {...props} />;
