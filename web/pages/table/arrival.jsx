/** What a guest sees until the host's phone answers. */

import { t } from "#i18n";
import { Card, Page, useWakeLock } from "#ui";

/** @param {{session: import("./session.js").Session}} props */
export function Arrival({ session }) {
  useWakeLock(true);
  return (
    <Page title={t("lobby.title")}>
      <Card>
        <p role="status">{t(`arrival.${session.trouble.value ?? "connecting"}`)}</p>
      </Card>
    </Page>
  );
}
