/** The rows of a list of tables, and dropping a row from any list. Their look is in lists.css. */

import { useState } from "preact/hooks";
import { api } from "#backend";
import { duration, list, moment, signed, t } from "#i18n";
import { Button, classes, holdOffTaps, href, Icon, IconButton } from "#ui";

/**
 * A table between phones goes by the names of the others.
 * @param {Pick<Api.ListedTable, "names" | "levels" | "standings">} table
 */
export function playersOf({ names, levels, standings = [] }) {
  const others = standings.filter(({ is_you }) => !is_you).map(({ name }) => name);
  const people = others.length ? others : names.filter((_, seat) => !levels[seat]);
  const count = levels.filter(Boolean).length;
  return list([...people, ...(count ? [t("home.computers", { count })] : [])]);
}

/** @param {Api.ListedTable} table */
const isDue = ({ your_turn, paused }) => your_turn && !paused;

/**
 * A game in one sitting needs its players, whoever's turn it is.
 * @param {Api.ListedTable} table
 */
export function canGoOn(table) {
  const { status, is_seated, over_days, paused } = table;
  return isDue(table) || (status === "playing" && is_seated && !over_days && !paused);
}

/** @param {Api.ListedTable} table */
export const needsPlayer = (table) =>
  isDue(table) || table.news === "must_answer" || table.news === "displaced";

/** @param {Api.ListedTable} table */
function describeProgress({ over_days, paused, names, turn, your_turn, due_in, updated }) {
  if (!over_days || paused || typeof turn !== "number") return moment(updated);
  const name = names[turn];
  if (typeof due_in !== "number")
    return your_turn ? t("setup.days.unlimited") : t("turn.is_next", { name });
  return t(your_turn ? "home.time_left" : "turn.has_time", { name, time: duration(due_in) });
}

/** @param {{standings?: Api.TableStanding[]}} props */
function RunningScore({ standings = [] }) {
  if (!standings.some(({ wins, points }) => wins || points)) return null;
  return standings.map(({ name, is_you, wins, points }) => (
    <span>
      {t("home.standing", {
        name: is_you ? t("seat.you") : name,
        count: wins,
        points: signed(points),
      })}
    </span>
  ));
}

/** @param {{table: Api.ListedTable, canDrop?: boolean}} props */
export function TableRow({ table, canDrop }) {
  const { code, status, paused, abandoned, news } = table;
  const players = playersOf(table);
  const stage = abandoned ? "abandoned" : paused ? "paused" : isDue(table) ? "your_turn" : status;
  const { droppedRow, drop } = useDropping({ code });
  return (
    droppedRow || (
      <li>
        <a href={href(`/t/${code}`)}>
          <span>
            <strong>{players}</strong>
            <RunningScore standings={table.standings} />
            <span class="muted">{describeProgress(table)}</span>
          </span>
          <span class={classes("stage", needsPlayer(table) && "due")}>
            {t(`home.status.${news ?? stage}`)}
          </span>
          {!canDrop && <Icon name="next" />}
        </a>
        {canDrop && <IconButton icon="close" label={t("home.drop", { players })} onClick={drop} />}
      </li>
    )
  );
}

/** @param {HTMLElement | null} button */
function offerUndo(button) {
  button?.focus();
  if (button) holdOffTaps(button);
}

/**
 * A row that is dropped stays, as a way to undo that.
 * @param {{code: string, number?: number}} row
 */
export function useDropping(row) {
  const [isDropped, setDropped] = useState(false);
  const change = (/** @type {boolean} */ dropped) =>
    api.drop({ ...row, dropped }).then(() => setDropped(dropped));
  const droppedRow = isDropped && (
    <li>
      <p class="dropped muted">
        {t("history.dropped")}
        <Button
          kind="small"
          ref={offerUndo}
          label={t("board.undo")}
          onClick={() => change(false)}
        />
      </p>
    </li>
  );
  return { droppedRow, drop: () => change(true) };
}
