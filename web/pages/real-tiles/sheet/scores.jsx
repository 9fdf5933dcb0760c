/** The scores so far, who leads, and what can be done next. */

import { MAX_ROUNDS } from "#constants";
import { list, t } from "#i18n";
import { shortNames } from "#model/short-names.js";
import { ask, Button, Card, FittedName, Icon, IconButton, isApp, ScoreTable } from "#ui";
import { SendButton } from "./sending.jsx";

/** @import { Form, Sheet } from "#model/sheet.js" */

/** @param {{sheet: Sheet, onAdd: () => void, onEdit: (form: Form) => void, onPlayOn: (rounds: number) => unknown}} props */
export function Scores({ sheet, onAdd, onEdit, onPlayOn }) {
  const { names, games, tally } = sheet;
  const rounds = (sheet.rounds ?? 0) + 1;
  async function startOver() {
    if (await ask({ title: t("sheet.new.title"), text: t("sheet.new.text"), yes: t("sheet.new") }))
      onEdit("setup");
  }
  /** @param {number} number */
  function correctButton(number) {
    const label = t("sheet.correct", { number });
    return (
      <Button
        kind="small quiet"
        aria-label={label}
        title={label}
        onClick={() => onEdit(number - 1)}
      >
        {number}
        <Icon name="edit" />
      </Button>
    );
  }
  return (
    <Card>
      <header>
        <h2 tabindex={-1}>
          {tally.over && <Icon name="trophy" />}
          {describeStanding(sheet)}
        </h2>
        <IconButton icon="edit" label={t("sheet.change_terms")} onClick={() => onEdit("terms")} />
      </header>
      {games.length > 0 && (
        <ScoreTable
          names={shortNames(names).map((ways) => <FittedName ways={ways} />)}
          match={tally}
          gameLabel={correctButton}
        />
      )}
      <div class="row next">
        {!tally.over && (
          <Button
            kind="primary"
            icon="plus"
            label={t("sheet.add", { number: games.length + 1 })}
            onClick={onAdd}
          />
        )}
        {tally.over && tally.games !== null && rounds <= MAX_ROUNDS && (
          <Button label={t("sheet.play_on")} onClick={() => onPlayOn(rounds)} />
        )}
        {games.length > 0 && (
          <Button kind={tally.over ? "primary" : ""} label={t("sheet.new")} onClick={startOver} />
        )}
      </div>
      {!isApp && <SendButton sheet={sheet} />}
    </Card>
  );
}

/** @param {Sheet} sheet */
function describeStanding({ names, games, rules, tally }) {
  const points = rules.match_target;
  if (!games.length)
    return tally.games
      ? t("sheet.empty", { count: tally.games })
      : t("setup.to_points", { points });
  const leaders = tally.leaders.map((seat) => names[seat]);
  const [who, plural] = [tally.over ? "winner" : "leader", leaders.length > 1 ? "s" : ""];
  return t(`sheet.${who}${plural}${points && !tally.over ? ".target" : ""}`, {
    names: list(leaders),
    played: games.length,
    games: tally.games ?? "",
    points,
  });
}
