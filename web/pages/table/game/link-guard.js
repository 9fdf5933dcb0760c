/** Asks before a link takes a player away from a game in play. */

import { useWindowEvent } from "#hooks";
import { t } from "#i18n";
import { closeDialogs, confirm, href } from "#ui";
import { hasCompany } from "../state.js";

/** @param {import("../state.js").State} state */
export function useLinkGuard(state) {
  const { game, you, settings, paused } = state;
  // With nobody else at the table, the game pauses itself.
  const isTimed = Boolean(game.rules.turn_seconds) && !settings.days_per_turn;
  const clockRunsOn = isTimed && hasCompany(state) && !paused;

  useWindowEvent("click", async (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    const opensElsewhere = link?.target || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!link || link.download || opensElsewhere || game.end || !you.seats.length) return;
    // Home is plainly a way out.
    if (link.getAttribute("href") === href("/") && !clockRunsOn) return;
    event.preventDefault();
    if (
      !(await confirm("confirm.go_away", clockRunsOn ? { text: t("confirm.go_away.clock") } : {}))
    )
      return;
    closeDialogs();
    location.assign(link.href);
  });
}
