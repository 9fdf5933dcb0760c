/** The waiting room. */

import { useRef } from "preact/hooks";
import { FIRST_LEVEL, MAX_SEATS, MIN_SEATS, USUAL_BOX } from "#constants";
import {
  defaultName,
  describeSetup,
  InstallNote,
  OwnNameField,
  openTableGames,
  ownName,
  PaceField,
  RuleDifferences,
  SetupFields,
  SetupSummary,
  SmallBoxNote,
} from "#features";
import { openHowToPlay } from "#features/how-to-play.jsx";
import { useOnChange } from "#hooks";
import { list, t } from "#i18n";
import { Button, Card, Fold, Form, holdOffTaps, isApp, Page, Toggle } from "#ui";
import { AppInvitation } from "../app-invitation.jsx";
import { Invitation } from "../invitation.jsx";
import { Notices } from "../notices.jsx";
import { OwnSeatChoice } from "../seat-requests.jsx";
import { isComputer, isHost, isOnFriendsDevice } from "../state.js";
import { usePendingChanges } from "./pending.js";
import { SeatList } from "./seats.jsx";

/** @import { Session } from "../session.js" */
/** @import { Room } from "../state.js" */
/** @typedef {{room: Room, pending: ReturnType<typeof usePendingChanges>}} LobbyProps */

/** @param {{session: Session, room: Room}} props */
export function Lobby({ session, room }) {
  const pending = usePendingChanges(session, room);
  const cards = useRef(/** @type {any} */ (null));
  // Rows and buttons move as seats come and go. Whoever added the seat expects the buttons to.
  const isAdding = pending.messages.some(({ type }) => type.startsWith("add_"));
  useOnChange(
    () => holdOffTaps(isAdding ? cards.current.querySelector(".seats") : cards.current),
    [room.version],
  );
  return (
    <Page title={t("lobby.title")}>
      <Notices session={session} />
      <InstallNote />
      <div class="room" ref={cards}>
        <Card heading={t("lobby.players")} aria-busy={pending.isWaiting}>
          <SeatList room={room} expected={pending.seats} send={pending.send} />
          <Notes room={room} pending={pending} />
          <Actions room={room} pending={pending} />
          {isHost(room) && <Settings room={room} pending={pending} />}
          {!room.you.seats.length && <OwnSeatChoice room={room} send={session.send} />}
          {room.games > 0 && (
            <Button
              kind="quiet small"
              label={t("history.at_table")}
              onClick={() => openTableGames(room.code)}
            />
          )}
        </Card>
        <InvitationCard code={room.code} />
        {!isHost(room) && <Terms settings={pending.settings} />}
      </div>
    </Page>
  );
}

/** @param {{code: string}} props */
function InvitationCard({ code }) {
  if (!isApp)
    return (
      <Card heading={t("lobby.invite")}>
        <Invitation code={code} />
      </Card>
    );
  return (
    <Card>
      {isOnFriendsDevice(code) ? (
        <p class="muted">{t("invite.trust")}</p>
      ) : (
        <AppInvitation code={code} />
      )}
    </Card>
  );
}

/** @param {LobbyProps} props */
function Notes({ room, pending }) {
  const { seats, settings, you } = room;
  const isUsualBox = settings.rules.copies === null && settings.rules.jokers === null;
  const isBigBox = isUsualBox && USUAL_BOX[seats.length]?.copies > USUAL_BOX[MIN_SEATS].copies;
  return (
    <div class="notes" role="status">
      <SmallBoxNote
        setup={settings}
        players={seats.length}
        onChange={isHost(room) && pending.configure}
      />
      {isHost(room) && <EasyModeNote room={room} pending={pending} />}
      {isBigBox && <p class="muted">{t("lobby.big_box")}</p>}
      {seats.some((seat) => seat.level === "master") && (
        <p class="muted">{t("level.master.about")}</p>
      )}
      {isHost(room) && seats.length < MIN_SEATS && <p class="muted">{t("lobby.alone")}</p>}
      {you.seats.length > 0 && !isHost(room) && <p class="note">{t("lobby.wait_for_host")}</p>}
      {!you.seats.length && seats.length >= MAX_SEATS && <p class="note">{t("lobby.full")}</p>}
    </div>
  );
}

/** @param {LobbyProps} props */
function EasyModeNote({ room, pending: { settings, configure } }) {
  const names = room.seats.filter((seat) => seat.easy_mode).map(({ name }) => name);
  if (!names.length) return null;
  const hasClock = settings.rules.turn_seconds !== null && !settings.days_per_turn;
  const stopClock = () => configure({ rules: { turn_seconds: null } });
  return (
    <div class="small-box">
      <p>{t("lobby.easy_mode", { names: list(names) })}</p>
      {hasClock && <Button kind="small" label={t("lobby.no_clock")} onClick={stopClock} />}
    </div>
  );
}

/** @param {LobbyProps} props */
function Actions({ room, pending: { send } }) {
  const { seats, version, you } = room;
  const names = seats.map(({ name, level }) => (level ? "" : name));
  const isFull = seats.length >= MAX_SEATS;
  if (!you.seats.length) {
    const join = () => send({ type: "join", name: ownName(names) });
    return isFull ? null : (
      <Form label={t("lobby.join")} kind="large" onSubmit={join}>
        <OwnNameField others={names} />
      </Form>
    );
  }
  const addComputer = () => send({ type: "add_computer", level: FIRST_LEVEL, version });
  const addGuest = () => send({ type: "add_guest", name: defaultName(names), version });
  const start = () => send({ type: "start", version });
  return (
    <div class="stack">
      {!isFull && (
        <div class="row">
          {isHost(room) && (
            <Button
              kind="small"
              icon="plus"
              label={t("lobby.add_computer")}
              onClick={addComputer}
            />
          )}
          <Button kind="small" icon="plus" label={t("lobby.add_guest")} onClick={addGuest} />
        </div>
      )}
      {isHost(room) && <Button kind="primary large" label={t("lobby.start")} onClick={start} />}
    </div>
  );
}

/** @param {LobbyProps} props */
const Settings = ({ room, pending: { settings, configure } }) => (
  <Fold summary={t("home.set_up")} detail={<SetupSummary setup={settings} />}>
    <div class="stack">
      <Toggle
        label={t("lobby.allow_hints")}
        value={settings.hints}
        onChange={(hints) => configure({ hints })}
      />
      {!settings.hints && (
        <Toggle
          label={t("lobby.allow_sort_sets")}
          value={settings.sort_sets}
          onChange={(sort_sets) => configure({ sort_sets })}
        />
      )}
      {room.seats.some(isComputer) && <PaceField usual={settings.pace} />}
      <SetupFields setup={settings} onChange={configure} />
    </div>
  </Fold>
);

/** @param {{settings: Api.Settings}} props what the host has chosen */
const Terms = ({ settings }) => (
  <Card heading={t("lobby.game")}>
    <p>
      <strong>{describeSetup(settings)}</strong>
    </p>
    <p>{t(settings.hints ? "lobby.hints_on" : "lobby.hints_off")}</p>
    <RuleDifferences rules={settings.rules} ifNone={t("lobby.by_the_rulebook")} />
    <Button kind="small" label={t("rules.title")} onClick={() => openHowToPlay(settings.rules)} />
  </Card>
);
