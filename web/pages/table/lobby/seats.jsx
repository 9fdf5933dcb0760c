/** The waiting room's list of who is seated. */

import { LevelSelect, NameInput, saveOwnName } from "#features";
import { describeLevel, t } from "#i18n";
import { distinctName } from "#model/names.js";
import { Avatar, Icon, IconButton } from "#ui";
import { computerNumber, hasCompany, isHost } from "../state.js";

/** @param {{room: import("../state.js").Room, expected: Api.Seat[], send: (message: Api.Message) => void}} props */
export function SeatList({ room, expected, send }) {
  const { seats, version, host, you } = room;
  // A computer's own name changes with its level, which must not replace its row.
  const names = seats.map(({ name, level }, seat) =>
    level ? t("seat.computer", { number: computerNumber(room, seat) }) : name,
  );
  const owner = seats.findIndex(({ level }) => !level);

  /** @type {(seat: number, typed: string) => void} */
  function rename(seat, typed) {
    if (seat === you.seats[0]) saveOwnName(typed);
    send({ type: "rename", seat, name: distinctName(typed, names.toSpliced(seat, 1)) });
  }

  const rows = expected.map(({ name, level, present, program }, seat) => {
    const isOurs = you.seats.includes(seat);
    const mayRemove = isOurs ? seat !== host || hasCompany(room) : isHost(room) && seat !== owner;
    const tag = present ? seat === host && t("lobby.host") : t("lobby.away");
    // By its key a row stays with its player when others leave, and so does a name being typed.
    const namesakes = names.slice(0, seat).filter((other) => other === names[seat]).length;
    return (
      <li key={`${names[seat]} ${namesakes}`}>
        {level ? <Avatar level={level} /> : <Icon name={program ? "computer" : "person"} />}
        {isOurs ? (
          <NameInput
            aria-label={t("setup.your_name")}
            value={name}
            onCommit={(typed) => rename(seat, typed)}
          />
        ) : (
          <strong>
            <bdi class="narrow">{names[seat]}</bdi>
          </strong>
        )}
        {level && isHost(room) && (
          <LevelSelect
            aria-label={names[seat]}
            value={level}
            bots={room.bots}
            onChange={(level) => send({ type: "set_level", seat, level, version })}
          />
        )}
        {level && !isHost(room) && <span class="muted">{describeLevel(level)}</span>}
        {program && <span class="muted">{t("seat.program")}</span>}
        {tag && <span class="muted">{tag}</span>}
        {mayRemove && (
          <IconButton
            icon="close"
            label={t("lobby.remove", { name: names[seat] })}
            onClick={() => send({ type: "remove", seat, version })}
          />
        )}
      </li>
    );
  });
  return <ul class="seats">{rows}</ul>;
}
