/** The row of seats, and the pool. */

import { describeComputer, list, t } from "#i18n";
import { shortNames } from "#model/short-names.js";
import { Avatar, FittedName, flag, Icon } from "#ui";
import { isComputer, labelOf } from "../state.js";

/** @import { State } from "../state.js" */

const NEARLY_OUT = 3;
const CROWD = 5;

/** @param {{state: State}} props */
export const Players = ({ state }) => (
  <ol class="players" aria-label={t("seat.all")} data-crowded={flag(state.seats.length >= CROWD)}>
    {state.seats.map((_, seat) => (
      <Seat state={state} seat={seat} />
    ))}
  </ol>
);

/** @param {{count: number}} props */
export function Pool({ count }) {
  const label = t("game.pool", { count });
  return (
    <div class="pool" role="img" aria-label={label} title={label} data-empty={flag(!count)}>
      <b>{count}</b>
    </div>
  );
}

/** @param {{state: State, seat: number}} props */
function Seat({ state, seat }) {
  const { game } = state;
  const { level, present, covered, left, program } = state.seats[seat];
  const [count, opened] = [game.rack_sizes[seat], game.opened[seat]];
  const details = [
    program && t("seat.program"),
    t("seat.tiles", { count }),
    t(opened ? "seat.opened" : "seat.not_opened"),
    level && (left ? t("seat.left") : describeComputer(level)),
    covered ? t("seat.covered") : !present && t("seat.away"),
  ].filter((detail) => typeof detail === "string");
  const description = t("seat.summary", { name: labelOf(state, seat), details: list(details) });
  const absence = covered || left ? "computer" : !present && "away";
  return (
    <li
      title={description}
      aria-current={seat === game.turn && !game.end ? "step" : undefined}
      data-away={flag(absence)}
      data-nearly-out={flag(count <= NEARLY_OUT)}
    >
      <div aria-hidden="true">
        <SeatFace state={state} seat={seat} />
        <SeatName state={state} seat={seat} />
        <span class="count">
          {absence ? (
            <span class="absent">
              <Icon name={absence} />
            </span>
          ) : (
            <Icon name="tiles" />
          )}
          {count}
          {opened && (
            <span class="opened">
              <Icon name="check" />
            </span>
          )}
        </span>
      </div>
      <span class="visually-hidden">{description}</span>
    </li>
  );
}

/**
 * A computer's face, which shows how the game has ended for it. People have none.
 * @param {{state: State, seat: number}} props
 */
export function SeatFace({ state, seat }) {
  const winners = state.game.end?.winners ?? [];
  const mood = winners.includes(seat) ? "happy" : winners.length ? "sad" : undefined;
  const one = state.seats[seat];
  return (isComputer(one) || one.program) && <Avatar level={`${one.level}`} mood={mood} />;
}

/** @param {{state: State, seat: number}} props */
export const SeatName = ({ state, seat }) => (
  <FittedName ways={shortNames(state.seats.map((_, one) => labelOf(state, one)))[seat]} />
);
