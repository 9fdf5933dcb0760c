/** All that there is to do besides a game: today's puzzle, and the other pages in their groups. */

import { describeStreak, isDailySolved } from "#features";
import { t, today } from "#i18n";
import { flag, href, Icon, Tiles } from "#ui";

/** @type {Record<string, Record<string, import("#ui").IconName>>} */
const GROUPS = {
  learn: { lesson: "hint", rules: "book" },
  practise: { puzzles: "trophy", position: "search", review: "eye" },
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
    {Object.entries(GROUPS).map(([group, pages]) => (
      <div>
        <h2>{t(`home.group.${group}`)}</h2>
        {Object.entries(pages).map(([name, icon]) => (
          <a href={href(`/${name.replace("_", "-")}`)}>
            <Icon name={icon} />
            <strong>{t(`home.${name}`)}</strong>
            <span class="muted">{t(`home.${name}.about`)}</span>
          </a>
        ))}
      </div>
    ))}
  </nav>
);
