/** Who did what: what is new to this player always in view, and earlier turns at a press. */

import { rich, t } from "#i18n";
import { countOf } from "#model/tiles.js";
import { flag, Icon, openDialog, Tiles } from "#ui";
import { isOurTurn, isYou, labelOf, nameOf, sinceLastTurn } from "../state.js";

/** @import { State } from "../state.js" */

/** @param {{state: State}} props */
export function LatestTurns({ state }) {
  const { number, turns, log } = state.game;
  const entries = isOurTurn(state) ? sinceLastTurn(state) : log.slice(-1);
  const brief = entries.map(({ seat, action, played }) =>
    t(`log.brief.${action}`, { name: nameOf(state, seat), count: countOf(played) }),
  );
  const full = entries.length ? describeEntry(state, entries[0]) : describePick(state);
  return (
    <>
      <button type="button" title={t("log.title")} onClick={() => openLog(state)}>
        <Icon name="log" />
      </button>
      <span role="log" onClick={() => openLog(state)}>
        <span key={`${number} ${turns}`}>{entries.length > 1 ? brief.join(" · ") : full}</span>
      </span>
    </>
  );
}

/** @type {(state: State, entry: Api.LogEntry) => Children} */
export function describeEntry(state, { seat, action, played, drawn, timed_out, hinted }) {
  const [kind, late] = drawn > 1 ? ["penalty", ""] : [action, timed_out ? "_late" : ""];
  const params = { name: nameOf(state, seat), tiles: <Tiles of={played} />, count: drawn };
  return [
    rich(`log.${kind}${late}${isYou(state, seat) ? ".you" : ""}`, params),
    hinted && <em>{t("log.hinted")}</em>,
  ];
}

/**
 * The tile that each player picked to see who starts, and any that they picked to break a tie.
 * @param {{state: State}} props
 */
export function Picks({ state }) {
  const { pick, first } = state.game;
  if (!pick.length) return null;
  const picks = state.seats.map((_, seat) => (
    <li data-won={flag(seat === first)}>
      <Tiles
        of={pick
          .flat()
          .flatMap((one) => (one.seat === seat ? one.tile : []))
          .join(" ")}
      />
      <bdi class="narrow">{labelOf(state, seat)}</bdi>
    </li>
  ));
  return <ul class="picks">{picks}</ul>;
}

/** @param {State} state */
function describePick(state) {
  const { first } = state.game;
  const you = isYou(state, first) ? ".you" : "";
  return t(state.managed?.event ? `managed.starts${you}` : `log.pick${you}`, {
    name: nameOf(state, first),
  });
}

/** @param {State} state */
function openLog(state) {
  const { log, turns } = state.game;
  const newestFirst = log.map((entry) => <li>{describeEntry(state, entry)}</li>).reverse();
  openDialog(
    t("log.title"),
    log.length > 0 && (
      <ol class="log" reversed start={turns}>
        {newestFirst}
      </ol>
    ),
    turns === log.length && [<p>{describePick(state)}</p>, <Picks state={state} />],
  );
}
