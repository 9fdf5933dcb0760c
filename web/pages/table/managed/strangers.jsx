/** A table among strangers. */

import { api } from "#backend";
import { useRequest } from "#hooks";
import { list, signed, t } from "#i18n";
import { Alert, ask, Button, go, href, LinkButton, openDialog, Toggle } from "#ui";
import { lastChanceCard } from "./last-chance.js";

/** @import { Item } from "../game/menu.jsx" */
/** @import { Card } from "../seat-requests.jsx" */
/** @import { GameProps } from "../session.js" */
/** @import { Room, State } from "../state.js" */

/** @type {(room: Room) => number[]} the seats of other people, including any who have left */
const rivalsOf = ({ seats, you }) =>
  you.has_sat?.length
    ? [...seats.keys()].filter(
        (seat) => (!seats[seat].level || seats[seat].left) && !you.has_sat?.includes(seat),
      )
    : [];

/** @param {{state: State}} props */
export function Heading({ state }) {
  const names = state.seats.filter(({ level, left }) => level && !left).map(({ name }) => name);
  return (
    names.length > 0 && (
      <p class="table-name">
        {t("strangers.computers", { count: names.length, names: list(names) })}
      </p>
    )
  );
}

/** @param {{state: State}} props */
export function ResultNotes({ state }) {
  const { code, seats } = state;
  const { data } = useRequest(() => api.tableGames({ code }));
  const [before, rating] = data?.[0]?.your_ratings ?? [];
  return (
    <>
      <p class="rating" role="status">
        {rating !== undefined && (
          <a href={href("/history")}>
            {t("strangers.rating.result", { rating, change: signed(rating - before) })}
          </a>
        )}
      </p>
      {seats.some(({ left }) => left) && <p class="muted">{t("strangers.forfeit")}</p>}
      {rivalsOf(state).length > 0 && (
        <Button
          kind="quiet small"
          label={t("strangers.avoid")}
          onClick={() => openAvoiding(state)}
        />
      )}
    </>
  );
}

export const PlayOn = () => (
  <LinkButton kind="primary large" label={t("strangers.again")} to="/find" />
);

/** @type {(session: GameProps["session"], state: State) => (Item | false)[]} */
export function menuItems({ send }, state) {
  const { seat } = state.you;
  /** @param {number} own */
  async function leave(own) {
    const [title, text] = [t("strangers.leave"), t("strangers.leave.text")];
    if (await ask({ title, text, yes: t("menu.leave.yes") })) send({ type: "leave", seat: own });
  }
  return [
    rivalsOf(state).length > 0 && ["person", t("strangers.avoid"), () => openAvoiding(state)],
    seat !== null && !state.game.end && ["away", t("strangers.leave"), () => leave(seat)],
  ];
}

/** @type {(room: Room, close: (key: string) => void) => Card | undefined} */
export function card(room, close) {
  const { you, game } = room;
  if (you.seats.length || !you.has_sat?.length || game?.end)
    return lastChanceCard(room, "strangers.last_chance", close);
  return {
    key: "left",
    text: t("strangers.left"),
    answers: [
      [t("notice.ok"), () => close("left")],
      [t("strangers.again"), () => go("/find")],
    ],
  };
}

/** @param {State} state */
const openAvoiding = (state) => openDialog(t("strangers.avoid"), <Avoiding state={state} />);

/** @param {{state: State}} props */
function Avoiding({ state }) {
  const { code, seats } = state;
  const { data: avoided, error, reload } = useRequest(() => api.avoidedSeats({ code }));
  return (
    <>
      <p class="muted">{t("strangers.avoid.about")}</p>
      {avoided &&
        rivalsOf(state).map((seat) => (
          <Toggle
            label={t("strangers.avoid.name", { name: seats[seat].name })}
            value={avoided.includes(seat)}
            onChange={(isOn) => api.avoid({ code, seat, avoided: isOn }).then(reload)}
          />
        ))}
      <Alert message={error?.message} />
    </>
  );
}
