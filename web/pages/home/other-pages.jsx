/** All that there is to do besides a game: today's puzzle, and the other pages in their groups. */

import { describeStreak, isDailySolved } from "#features";
import { t, today } from "#i18n";
import { stored } from "#storage";
import { Fold, flag, href, Icon, Tiles } from "#ui";

/** @type {Record<string, Record<string, import("#ui").IconName>>} */
const GROUPS = {
  practise: { lesson: "hint", rules: "book", puzzles: "trophy", position: "search", review: "eye" },
  score: { real_tiles: "tiles", events: "flag", circles: "people" },
};

export function DailyPuzzle() {
  const day = today();
  const isSolved = isDailySolved(day);
  return (
    <a class="card daily" href={href("/puzzles/daily")} data-solved={flag(isSolved)}>
      <span aria-hidden="true">
        <Tiles of="o4 j o6" />
      </span>
      <span>
        <strong>{t("puzzles.daily")}</strong>
        <span class="muted">{describeStreak(day) || t("home.daily.start")}</span>
      </span>
      {isSolved && <span class="visually-hidden">{t("home.daily.solved")}</span>}
      <Icon name={isSolved ? "check" : "next"} />
    </a>
  );
}

export const OtherPages = () => (
  <nav class="more" aria-label={t("home.more")}>
    {Object.keys(GROUPS).map((group) => (
      <Group group={group} />
    ))}
  </nav>
);

/**
 * Closed, it names its pages. It stays as it was left, so those who use them pay the tap only once.
 * @param {{group: string}} props
 */
function Group({ group }) {
  const pages = Object.entries(GROUPS[group]);
  const onToggle = (/** @type {any} */ { currentTarget }) =>
    stored.homeGroupsOpen.set(group, currentTarget.open);
  return (
    <Fold
      summary={t(`home.group.${group}`)}
      detail={pages.map(([name]) => t(`home.${name}`)).join("\u00a0· ")}
      open={stored.homeGroupsOpen.get(group)}
      onToggle={onToggle}
    >
      {pages.map(([name, icon]) => (
        <a href={href(`/${name.replace("_", "-")}`)}>
          <Icon name={icon} />
          <strong>{t(`home.${name}`)}</strong>
          <span class="muted">{t(`home.${name}.about`)}</span>
        </a>
      ))}
    </Fold>
  );
}
