/** Everything at a table that is not a move. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { openHelp } from "#board";
import { ROUNDS_UNDER_WAY } from "#constants";
import {
  access,
  describeSetup,
  openKey,
  openRenaming,
  openTableGames,
  PaceField,
  saveOwnName,
} from "#features";
import { openHowToPlay } from "#features/how-to-play.jsx";
import { t } from "#i18n";
import { distinctName } from "#model/names.js";
import { stored } from "#storage";
import {
  ask,
  Button,
  closeDialogs,
  confirm,
  IconButton,
  isApp,
  LinkButton,
  openDialog,
  openSettings,
} from "#ui";
import { openInvitation } from "../invitation.jsx";
import { useTableEvents } from "../session.js";
import { isHost, isOnFriendsDevice, nameOf } from "../state.js";
import { isRated } from "./rating.jsx";
import { MatchScores } from "./results.jsx";

/** @import { GameProps } from "../session.js" */
/** @import { State } from "../state.js" */
/** @typedef {[icon: import("#ui").IconName, label: string, action: (() => unknown) | string]} Item */

/** @param {GameProps} props */
export function MenuButton({ session, state }) {
  const pace = isHost(state) && stored.pace.value;
  // A table has the pace that its host last chose at any.
  useLayoutEffect(() => {
    if (pace && pace !== state.settings.pace) session.send({ type: "set_pace", pace });
  }, [pace]);

  // Play goes on while the menu is open, so each action looks at the state as it then is.
  const now = () => /** @type {State} */ (session.shown.value);
  const abandoned = useRef(0);
  function abandon(number = abandoned.current) {
    const { game, version } = now();
    abandoned.current = number;
    if (game.number === number && !game.end) session.send({ type: "abandon", version });
  }
  useTableEvents(session, (event) => {
    // A computer's move has overtaken the request.
    if (event.type === "refused" && event.code === "stale" && event.request === "abandon")
      abandon();
  });

  const menu = (
    <Menu session={session} state={state} now={now} onAbandon={() => abandon(state.game.number)} />
  );
  const title = t("menu.title");
  return <IconButton icon="menu" label={title} onClick={() => openDialog(title, menu)} />;
}

/** @param {{items: (Item | false)[]}} props */
const Items = ({ items }) =>
  items
    .filter((item) => item !== false)
    .map(([icon, label, action]) => {
      if (typeof action === "string")
        return <LinkButton kind="quiet" icon={icon} label={label} to={action} />;
      const choose = () => {
        closeDialogs();
        return action();
      };
      return <Button kind="quiet" icon={icon} label={label} onClick={choose} />;
    });

/** @param {GameProps & {now: () => State, onAbandon: () => void}} props */
function Menu({ session, state, now, onAbandon }) {
  const { code, game, match, seats, you, settings, watchers, paused } = state;
  const { send } = session;
  const isHosting = isHost(state) && !game.end;
  const coveredHere = you.seats.filter((seat) => you.seats.length > 1 && seats[seat].covered);
  /** @type {(icon: Item[0], key: string, type: "cover" | "take_back") => (seat: number) => Item} */
  const forSeat = (icon, key, type) => (seat) => [
    icon,
    t(key, { name: nameOf(state, seat) }),
    () => send({ type, seat }),
  ];
  const askToAbandon = async () => (await confirmAbandoning(now())) && onAbandon();
  const showScores = () => openDialog(t("scores.title"), <MatchScores state={now()} />);
  /** @type {(Item | false)[]} */
  const items = [
    ...(session.managed.value?.menuItems(session, state) ?? []),
    isHosting && paused && ["play", t("menu.resume"), () => send({ type: "resume" })],
    isHosting && !paused && ["pause", t("menu.pause"), () => send({ type: "pause" })],
    ...you.may_cover.map(forSeat("computer", "menu.cover", "cover")),
    ...coveredHere.map(forSeat("person", "notice.is_back", "take_back")),
    match.results.length > 0 && ["trophy", t("scores.title"), showScores],
    ["settings", t("settings.title"), openSettings],
    ["book", t("rules.title"), () => openHowToPlay(settings.rules)],
    isHosting && ["flag", t("menu.abandon"), askToAbandon],
    ["home", t("page.home"), "/"],
  ];
  /** @type {(Item | false)[]} */
  const seldomNeeded = [
    game.number > 1 && ["log", t("history.at_table"), () => openTableGames(code)],
    ["keyboard", t("help.title"), openHelp],
    !isOnFriendsDevice(code) &&
      !state.managed && [
        "link",
        t(access.value ? "access.title" : "menu.invite"),
        () => openInvitation(code),
      ],
    ...(you.seat === null ? [] : ownSeatItems(session, state, you.seat)),
  ];
  return (
    <>
      <p class="muted">
        {!state.managed?.event && describeSetup(settings)}
        {watchers > 0 && [<br />, t("menu.watchers", { count: watchers })]}
      </p>
      {isHost(state) && seats.some((seat) => seat.level || seat.covered) && (
        <PaceField usual={settings.pace} />
      )}
      <div class="menu">
        <Items items={items} />
        <More>
          <Items items={seldomNeeded} />
        </More>
      </div>
    </>
  );
}

/** @param {{children: Children}} props */
function More({ children }) {
  const [isOpen, setOpen] = useState(false);
  const ref = useRef(/** @type {any} */ (null));
  useLayoutEffect(() => {
    if (!isOpen) return;
    ref.current.querySelector("button").focus();
    ref.current.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  return (
    <div class="fold" ref={ref}>
      {isOpen ? (
        children
      ) : (
        <Button kind="quiet" icon="plus" label={t("menu.more")} onClick={() => setOpen(true)} />
      )}
    </div>
  );
}

/**
 * Where people share a device, these are for the one who holds it.
 * @type {(session: GameProps["session"], state: State, seat: number) => (Item | false)[]}
 */
function ownSeatItems({ send, shown }, { seats, you, game, managed }, seat) {
  const { name } = seats[seat];
  const others = seats.toSpliced(seat, 1);
  /** @param {string} typed */
  function rename(typed) {
    if (seat === you.seats[0]) saveOwnName(typed);
    const taken = others.map((one) => one.name);
    return send({ type: "rename", seat, name: distinctName(typed, taken) });
  }
  async function leave() {
    const text = t("menu.leave.text", { name });
    const isSure = await ask({ title: t("menu.leave"), text, yes: t("menu.leave.yes") });
    if (isSure && shown.value?.game?.number === game.number) send({ type: "leave", seat });
  }
  return [
    !managed && ["edit", t("menu.rename"), () => openRenaming(name, rename)],
    !isApp && ["key", t("my_key.title"), openKey],
    !managed && others.some(({ level }) => !level) && ["away", t("menu.leave"), leave],
  ];
}

/** @param {State} state */
function confirmAbandoning(state) {
  const isLoss = isRated(state) && state.game.turns >= ROUNDS_UNDER_WAY * state.seats.length;
  return confirm("confirm.abandon", isLoss ? { text: t("confirm.abandon.rated") } : {});
}
