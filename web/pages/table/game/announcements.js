/** The sounds and toasts that mark a new turn, or a new game. */

import { useLayoutEffect } from "preact/hooks";
import { useOnChange } from "#hooks";
import { t } from "#i18n";
import { stored } from "#storage";
import { clickTiles, isDialogOpen, notify, toast } from "#ui";
import { hasWon, isOurTurn } from "../state.js";
import { describeEntry } from "./log.jsx";
import { describeLevelChange, suitedLevel } from "./rating.jsx";

/** @param {import("../state.js").State} state */
export function useAnnouncements(state) {
  const { game, you, seats } = state;

  useOnChange(() => {
    const last = game.log.at(-1);
    if (game.end) {
      if (!game.end.abandoned) notify(hasWon(state) ? "win" : "game_over");
    } else if (last?.timed_out && you.seats.includes(last.seat)) {
      toast(describeEntry(state, last));
      notify("time_up");
    } else if (isOurTurn(state)) {
      notify("turn");
      if (isDialogOpen()) toast(t("turn.yours"));
    } else if (last?.drawn && !you.seats.includes(last.seat)) {
      // No tile is seen to move, so the board makes no sound for it.
      clickTiles([0]);
    }
  }, [state.version]);

  const level =
    game.turns < seats.length && !game.end && you.seats.length > 0 && suitedLevel(state);
  useLayoutEffect(() => {
    const before = stored.lastSuitedLevel.value;
    if (!level || level === before) return;
    stored.lastSuitedLevel.value = level;
    if (before) toast(describeLevelChange("rating.now", before, level));
  }, [level]);
}
