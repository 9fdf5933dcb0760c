/** Who starts? The rule, and a pick on the screen. The address holds the pick's seed. */

import { useState } from "preact/hooks";
import { api } from "#backend";
import { MAX_SEATS, MIN_SEATS } from "#constants";
import { useOnChange, useRequest } from "#hooks";
import { t } from "#i18n";
import { Alert, Button, Card, classes, here, replaceAddress, Segmented, Tiles } from "#ui";
import { returnTo } from "../navigation.jsx";
import { saveSheet } from "../store.js";
import { changeTerms, currentTerms, named, rulesOf, sheetInPlay } from "../terms.js";
import { hasTimer, setFirstPlayer, startTurn } from "../timer.jsx";
import { QuestionPage } from "./question.jsx";

const PLAYERS = Array.from({ length: MAX_SEATS - MIN_SEATS + 1 }, (_, more) => MIN_SEATS + more);

export function FirstPlayer() {
  const [sheet, terms] = [sheetInPlay(), currentTerms()];
  const names = named(terms.names);
  const [seed, setSeed] = useState(Number.parseInt(here().searchParams.get("seed") ?? "", 10));
  const ask = (/** @type {number} */ seed) =>
    api.pickFirst({ players: names.length, seed, rules: rulesOf(terms) });
  const { data, error } = useRequest(
    async () => (Number.isSafeInteger(seed) ? ask(seed) : undefined),
    [seed, names.length],
  );
  const pick = data?.rounds[0].length === names.length ? data : undefined;
  // On a small screen the result is below the fold.
  useOnChange(
    () => pick && document.querySelector(".first-player")?.scrollIntoView({ block: "end" }),
    [pick],
  );

  async function pickAgain() {
    const [fresh] = crypto.getRandomValues(new Uint32Array(1));
    const { first } = await ask(fresh);
    replaceAddress(`${here().pathname}?seed=${fresh}`, history.state);
    setSeed(fresh);
    if (sheet) setFirstPlayer(sheet, first);
  }

  /** @param {number} seat */
  async function start(seat) {
    if (!sheet) await saveSheet("setup", { ...terms, names }, []);
    const started = sheetInPlay();
    if (started) startTurn(started, seat);
    returnTo("");
  }

  /** @param {number} players */
  const setPlayers = (players) =>
    changeTerms({ names: named(Array.from({ length: players }, (_, seat) => names[seat] ?? "")) });

  return (
    <QuestionPage view="first">
      <Card kind="first-player">
        <p>{t("real.first.rule")}</p>
        {terms.rules.redeal === "three_pairs" && <p>{t("real.first.redeal")}</p>}
        {!sheet && (
          <Segmented
            label={t("real.first.players")}
            options={PLAYERS}
            describe={String}
            value={names.length}
            onChange={setPlayers}
          />
        )}
        <Button
          kind={pick ? "" : "primary large"}
          label={t(pick ? "real.first.again" : "real.first.pick")}
          onClick={pickAgain}
        />
        {pick && <Picks names={names} pick={pick} />}
        <h2 aria-live="polite" hidden={!pick}>
          {pick && t("log.pick", { name: names[pick.first] })}
        </h2>
        {error && <Alert message={error.message} />}
        {pick && hasTimer(sheet ?? terms) && (
          <Button
            kind="primary large"
            icon="clock"
            label={t("real.first.start")}
            onClick={() => start(pick.first)}
          />
        )}
      </Card>
    </QuestionPage>
  );
}

/** @param {{names: string[], pick: Api.FirstPlayer}} props those who tied have more than one tile */
const Picks = ({ names, pick: { first, rounds } }) => (
  <ul class="picks">
    {names.map((name, seat) => (
      <li class={classes(seat === first && "starts")}>
        <Tiles
          of={rounds
            .flat()
            .flatMap((picked) => (picked.seat === seat ? [picked.tile] : []))
            .join(" ")}
        />
        <bdi>{name}</bdi>
      </li>
    ))}
  </ul>
);
