/** Find a game: whoever has this page open is waiting to be seated with strangers. */

import { useState } from "preact/hooks";
import { api } from "#backend";
import { OwnNameField } from "#features";
import { NameChoice } from "#features/strangers/name-choice.jsx";
import { useHoldOffTaps, useRequest } from "#hooks";
import { t } from "#i18n";
import { stored } from "#storage";
import { Button, Card, ErrorPage, flag, Icon, LinkButton, Page, useWakeLock } from "#ui";
import { useQueue } from "./queue.js";

const SEATS = [0, 1, 2, 3];

export default function FindPage() {
  const [acceptsComputers, setAcceptsComputers] = useState(false);
  const { stage, status } = useQueue({
    shows_name: stored.showsName.value,
    accepts_computers: acceptsComputers,
  });
  const { data } = useRequest(api.strangers, [stage === "waiting"]);
  const isOffered = acceptsComputers || Boolean(status?.offers_computers);
  const offer = useHoldOffTaps([isOffered]);
  useWakeLock(stage !== "off");
  if (stage === "off") return <ErrorPage title={t("home.find")} message={t("strangers.off")} />;
  const waiting = stage === "found" ? SEATS.length : (status?.waiting ?? 1);
  return (
    <Page title={t("home.find")}>
      <Card kind="queue">
        <div class="seats" aria-hidden="true">
          {SEATS.map((seat) => (
            <span data-taken={flag(seat < waiting)}>
              {(seat < waiting || acceptsComputers) && (
                <Icon name={seat < waiting ? "person" : "computer"} />
              )}
            </span>
          ))}
        </div>
        <h2 aria-live="polite">{describeQueue(stage, status?.waiting)}</h2>
        <p class="muted">{t(acceptsComputers ? "strangers.accepted" : "strangers.about")}</p>
        {/* It has its room from the start, so that nothing moves under a finger. */}
        <div class="offer stack" ref={offer} data-shown={flag(isOffered)}>
          <Button
            kind={acceptsComputers ? "quiet" : "primary"}
            icon={acceptsComputers ? "people" : "computer"}
            label={t(acceptsComputers ? "strangers.people_only" : "strangers.fill")}
            onClick={() => setAcceptsComputers(!acceptsComputers)}
          />
        </div>
        <LinkButton label={t("dialog.cancel")} to="/" />
      </Card>
      <Card>
        <NameChoice generated={data?.generated_name}>
          <OwnNameField />
        </NameChoice>
      </Card>
    </Page>
  );
}

/** @type {(stage: import("./queue.js").Stage, count: number | undefined) => string} */
function describeQueue(stage, count) {
  if (stage === "lost") return t("connection.lost");
  if (stage === "found") return t("strangers.found");
  if (!count) return t("strangers.looking");
  return count === 1 ? t("strangers.alone") : t("strangers.waiting", { people: count });
}
