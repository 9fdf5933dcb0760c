/** The game as a turn began: the table, and every player's rack face up. */

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { api } from "#backend";
import { Board, BoardView, describeStep } from "#board";
import { signed, t } from "#i18n";
import { byRuns, countOf, parseTiles } from "#model/tiles.js";
import { Tile, Tiles } from "#ui";
import { describeEnd, describeTurn, isMiss, nameOf } from "./wording.jsx";

/** @typedef {{review: Api.Review, place: number}} Props */

/** @param {number | undefined} seat */
const rackOf = (seat) => document.querySelector(`.open-rack[data-seat="${seat}"]`) ?? undefined;

/** @param {Props & {verdict?: Api.Verdict}} props */
export function ReviewBoard({ review, place, verdict }) {
  const { turns, end, rules } = review;
  const board = useMemo(() => new Board(() => {}), []);
  const shown = useRef(place);
  const turn = turns.at(place);

  /** @param {Api.ReviewedTurn} turn */
  async function replay({ table, seat }) {
    const {
      turns: [steps],
    } = await api.steps({ tables: [table, (turns[place + 1] ?? end).table], rules });
    const script = steps.map((step) => ({
      words: describeStep(step, nameOf(review, seat)),
      step,
      from: rackOf(seat),
    }));
    if (shown.current === place) board.steps.replay(script);
  }

  useLayoutEffect(() => {
    const mover = turns.at(shown.current)?.seat;
    if (place !== shown.current + 1) board.clear();
    shown.current = place;
    board.show({ table: (turn ?? end).table, rack: null, mode: "view", rules }, () =>
      rackOf(mover),
    );
  }, [place]);
  useLayoutEffect(() => {
    if (board.steps.isOpen) return;
    if (!turn) return board.status.say(describeEnd(review), "good");
    const action = Boolean(turn.played) && {
      label: t("steps.replay"),
      onClick: () => replay(turn),
    };
    board.status.say(describeTurn(review, turn, verdict), toneOf(verdict), action);
  }, [place, verdict, board.steps.controls.value]);
  return <BoardView board={board} />;
}

/** @param {Api.Verdict | undefined} verdict */
function toneOf(verdict) {
  if (!verdict?.mark) return "turn";
  return verdict.mark === "missed_win" ? "bad" : isMiss(verdict) ? "hint" : "good";
}

/** @param {Props} props */
export function Racks({ review, place }) {
  const { names, turns, end } = review;
  const turn = turns.at(place);
  useLayoutEffect(() => void rackOf(turn?.seat)?.scrollIntoView({ block: "nearest" }), [place]);
  const rows = names.map((_, seat) => {
    const faces = parseTiles((turn ?? end).racks[seat]).sort(byRuns);
    const played = parseTiles(turn?.seat === seat ? turn.played : "");
    const isLeaving = (/** @type {Face} */ face, /** @type {number} */ at) =>
      at - faces.indexOf(face) < played.filter((one) => one === face).length;
    // Room for the rack at its fullest, so that the table stays put from turn to turn.
    const fullest = Math.max(...[...turns, end].map(({ racks }) => countOf(racks[seat])));
    return (
      <div
        class="open-rack"
        data-seat={seat}
        aria-current={turn?.seat === seat || undefined}
        style={{ "--fullest": fullest }}
      >
        <p>
          <b>
            <bdi>{nameOf(review, seat)}</bdi>
          </b>
          <span>{!turn && end.scores ? signed(end.scores[seat]) : faces.length}</span>
        </p>
        <div class="ledge">
          <Tiles of={faces.join(" ")}>
            {faces.map((face, at) => (
              <Tile face={face} isLeaving={isLeaving(face, at)} />
            ))}
          </Tiles>
        </div>
      </div>
    );
  });
  return (
    <section class="racks" tabindex={0} aria-label={t("review.racks")}>
      {rows}
    </section>
  );
}
