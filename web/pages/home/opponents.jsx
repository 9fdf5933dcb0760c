/** Who the next game is against, the player's rating, and the list of computers to choose from. */

import { FIRST_LEVEL, LADDER, OFFERED_LEVELS, SUITED } from "#constants";
import { describeLevel, isCustom, nameOfLevel, t } from "#i18n";
import { stored } from "#storage";
import { Avatar, href, openDialog } from "#ui";

const MOST_FACES = 3;

/** It keeps one height, so that Play holds still when the rating comes. */
export function Matchup() {
  const { level: suited = FIRST_LEVEL, rating } = stored.lastRating.value ?? {};
  const levels = [...new Set(stored.opponents.value.map((one) => (one === SUITED ? suited : one)))];
  const [level, isMixed] = [levels[0], levels.length > 1];
  return (
    <div class="matchup">
      <button type="button" title={t("level.meet")} onClick={openOpponents}>
        <span class="faces">
          {levels.slice(0, MOST_FACES).map((one) => (
            <Avatar level={one} />
          ))}
        </span>
        <span>
          {!isMixed && <b>{LADDER[level] ?? nameOfLevel(level)}</b>}
          <span class="muted">
            {isMixed ? t("home.mixed_levels") : LADDER[level] && nameOfLevel(level)}
          </span>
        </span>
      </button>
      {rating !== undefined && (
        <a href={href("/history")}>
          <b>{rating}</b>
          <span class="muted">{t("home.rating")}</span>
        </a>
      )}
    </div>
  );
}

/** @param {readonly string[]} bots those that the server has now */
export function dropMissingBots(bots = []) {
  const isGone = (/** @type {string} */ level) => isCustom(level) && !bots.includes(level);
  const levels = stored.opponents.value;
  if (levels.some(isGone))
    stored.opponents.value = levels.map((one) => (isGone(one) ? SUITED : one));
}

export function openOpponents() {
  const choose = (/** @type {string} */ level) => {
    dialog.close();
    stored.opponents.value = stored.opponents.value.map(() => level);
  };
  const dialog = openDialog(
    t("level.meet"),
    <p class="muted">{t("rating.fair")}</p>,
    <div class="opponents">
      {[SUITED, ...OFFERED_LEVELS].map((level) => (
        <button
          type="button"
          aria-current={stored.opponents.value.includes(level)}
          onClick={() => choose(level)}
        >
          <Avatar level={level} />
          <b>{describeLevel(level)}</b>
          <span class="muted">{t(`level.${level}.about`)}</span>
        </button>
      ))}
    </div>,
  );
}
