/** The card for a game against the computer. */

import { LADDER, MAX_SEATS, OFFERED_LEVELS, SUITED } from "#constants";
import {
  computerTable,
  LevelSelect,
  PaceField,
  SetupFields,
  SetupSummary,
  SmallBoxNote,
} from "#features";
import { t } from "#i18n";
import { withChange } from "#model/rules.js";
import { stored } from "#storage";
import { Button, bind, Fold, Segmented } from "#ui";
import { Matchup, openOpponents } from "./opponents.jsx";

const COUNTS = Array.from({ length: MAX_SEATS - 1 }, (_, below) => below + 1);

/** @param {{makeTable: (table: object) => unknown, bots?: readonly string[]}} props */
export function ComputerGame({ makeTable, bots }) {
  const { value: levels, onChange: setLevels } = bind(stored.opponents);
  const setup = stored.computerSetup.value;
  const change = (/** @type {Setup} */ part) => {
    stored.computerSetup.value = withChange(stored.computerSetup.value, part);
  };
  const setCount = (/** @type {number} */ count) =>
    setLevels(Array.from({ length: count }, (_, n) => levels[n] ?? levels.at(-1) ?? SUITED));
  const explained = [...OFFERED_LEVELS, SUITED].find(
    (level) => !LADDER[level] && levels.includes(level),
  );
  const play = () => makeTable(computerTable());
  return (
    <div class="way-to-play">
      <Matchup />
      <Button kind="primary large" icon="play" label={t("home.play_computer")} onClick={play} />
      <Fold
        summary={t("home.set_up")}
        detail={[
          t("home.opponents", { count: levels.length }),
          " · ",
          <SetupSummary setup={setup} />,
        ]}
      >
        <div class="stack">
          <Segmented
            label={t("home.how_many")}
            options={COUNTS}
            describe={String}
            value={levels.length}
            onChange={setCount}
          />
          <div class="pair">
            {levels.map((level, place) => (
              <LevelSelect
                label={t("seat.computer", { number: place + 1 })}
                first={[SUITED]}
                bots={bots}
                value={level}
                onChange={(chosen) => setLevels(levels.with(place, chosen))}
              />
            ))}
          </div>
          {explained && <p class="muted">{t(`level.${explained}.about`)}</p>}
          <Button kind="small" icon="people" label={t("level.meet")} onClick={openOpponents} />
          <PaceField />
          <SetupFields setup={setup} onChange={change} />
        </div>
      </Fold>
      <div role="status">
        <SmallBoxNote setup={setup} players={levels.length + 1} onChange={change} />
      </div>
    </div>
  );
}
