/** The questions on offer. */

import { t } from "#i18n";
import { Button, Icon } from "#ui";
import { ViewLink } from "../navigation.jsx";

/** @type {Record<string, import("#ui").IconName>} by view */
const ICONS = { play: "hint", table: "search", move: "flag", "put-back": "reset", first: "people" };

/** @param {string} view */
export const titleOf = (view) => t(`real.${view.replace("-", "_")}.title`);

/** @param {{onScore?: () => unknown}} props without it, there is no game to score */
export const QuestionMenu = ({ onScore }) => (
  <nav class="questions" aria-label={t("real.questions")}>
    {Object.entries(ICONS).map(([view, icon]) => (
      <ViewLink view={view}>
        <Icon name={icon} />
        <span>{titleOf(view)}</span>
      </ViewLink>
    ))}
    <Button icon="edit" label={t("real.score")} disabled={!onScore} onClick={() => onScore?.()} />
  </nav>
);
