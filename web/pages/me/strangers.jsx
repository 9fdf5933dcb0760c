/** A player's choices for games with strangers: their name, and whom they avoid. */

import { api } from "#backend";
import { NameChoice } from "#features/strangers/name-choice.jsx";
import { useRefresh, useRequest } from "#hooks";
import { t } from "#i18n";
import { Button, Card } from "#ui";

/** @param {{isOffered: boolean}} props whether the server has Find a game on */
export function Strangers({ isOffered }) {
  const { data, reload } = useRequest(api.strangers);
  useRefresh(reload);
  if (!data || !(isOffered || data.avoided.length)) return null;
  return (
    <Card heading={t("strangers.title")}>
      <NameChoice generated={data.generated_name} />
      {data.avoided.length > 0 && (
        <ul class="rows">
          {data.avoided.map(({ id, name }) => (
            <li key={id}>
              <div>{t("strangers.avoided", { name })}</div>
              <Button
                kind="small"
                label={t("board.undo")}
                onClick={() => api.stopAvoiding({ id }).then(reload)}
              />
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
