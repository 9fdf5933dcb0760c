/** Stepping through a reviewed game. The address says whose review it is, by `player`, and where: `#12` is a turn, and `#12/try` an attempt at it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePopState, useWindowEvent } from "#hooks";
import { isRightToLeft, t } from "#i18n";
import { Button, Dialog, FileButton, here, IconButton, pushAddress, replaceAddress } from "#ui";
import { Attempt } from "./attempt.jsx";
import { Chart } from "./chart.jsx";
import { FindingsList, useFindings } from "./findings.jsx";
import { Racks, ReviewBoard } from "./position.jsx";
import { firstPerson, isMiss } from "./wording.jsx";

const TRYING = "/try";

/** @param {import("./opened-game.js").Game} game */
function viewAtAddress({ review, own }) {
  const { hash, searchParams } = here();
  const seat = Number(searchParams.get("player")) - 1;
  return {
    seat: seat in review.names ? seat : (own?.your_seat ?? firstPerson(review)),
    /** The turn shown, from 0. One past the last is the end of the game. */
    place: clamp(review, (Number.parseInt(hash.slice(1), 10) || 1) - 1),
    isTrying: hash.endsWith(TRYING),
  };
}

/** @type {(review: Api.Review, place: number) => number} */
const clamp = ({ turns }, place) => Math.max(0, Math.min(place, turns.length));

/** @param {{game: import("./opened-game.js").Game, onOpen: (file: File) => unknown}} props */
export function Viewer({ game, onOpen }) {
  const [{ review }, { hash, pathname, search, searchParams }] = [game, here()];
  const [{ seat, place, isTrying }, setView] = useState(() => viewAtAddress(game));
  const [isPanelOpen, setPanelOpen] = useState(false);
  const findings = useFindings(game, seat);
  const root = useRef(/** @type {any} */ (null));
  const turn = review.turns.at(place);
  const verdict = findings.verdicts.find((one) => one.turn === place);

  /** @type {(wanted: number, isAttempt?: boolean) => void} */
  function go(wanted, isAttempt = false) {
    const address = `${pathname}${search}#${clamp(review, wanted) + 1}`;
    setView({ seat, place: clamp(review, wanted), isTrying: isAttempt });
    setPanelOpen(false);
    replaceAddress(address, history.state);
    if (isAttempt) pushAddress(address + TRYING, { ...history.state, isAfterReview: true });
    game.hasBeenTried ||= isAttempt;
  }

  /** @param {number} seat */
  function chooseSeat(seat) {
    searchParams.set("player", `${seat + 1}`);
    replaceAddress(`${pathname}?${searchParams}${hash}`, history.state);
    setView({ seat, place, isTrying });
  }

  const leaveAttempt = () => (history.state?.isAfterReview ? history.back() : go(place));
  usePopState(() => setView(viewAtAddress(game)));

  // It opens on the key moments. A phone has no room for them at the side, so there they come in front.
  useLayoutEffect(
    () => setPanelOpen(!hash && !root.current.querySelector("aside").offsetParent),
    [],
  );
  useLayoutEffect(() => {
    const [first] = findings.moments;
    if (findings.share === 1 && !hash && first) setView({ seat, place: first.turn, isTrying });
  }, [findings.share, seat]);
  useLayoutEffect(() => {
    if (game.hasBeenTried && hash) root.current.querySelector(".try")?.focus();
  }, [isTrying]);
  useWindowEvent("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isTaken = /** @type {Element} */ (event.target).closest("input, select, dialog, .tile");
    if (step && !isTaken && !isTrying && !(event.altKey || event.metaKey || event.ctrlKey))
      go(isRightToLeft() ? place - step : place + step);
  });

  if (isTrying && turn) {
    return (
      <div class="review" ref={root}>
        <Attempt key={place} game={game} place={place} verdict={verdict} onLeave={leaveAttempt} />
      </div>
    );
  }
  const marks = findings.marked.map((one) => one.turn);
  const panel = [
    <FindingsList
      game={game}
      findings={findings}
      place={place}
      onGo={go}
      onSeat={chooseSeat}
      onTry={(wanted) => go(wanted, true)}
    />,
    <div class="row">
      <FileButton kind="small" label={t("review.open.another")} onChoose={onOpen} />
    </div>,
  ];
  return (
    <div class="review" ref={root}>
      <div class="viewer">
        <ReviewBoard review={review} place={place} verdict={verdict} />
        <Racks review={review} place={place} />
        <Chart
          count={review.turns.length}
          players={review.names.length}
          place={place}
          findings={findings}
          onGo={go}
        />
        <div class="steps">
          <IconButton
            icon="back"
            label={t("review.back")}
            repeats
            disabled={place === 0}
            onClick={() => go(place - 1)}
          />
          <IconButton
            icon="next"
            label={t("review.forward")}
            repeats
            disabled={!turn}
            onClick={() => go(place + 1)}
          />
          <Button
            icon="flag"
            disabled={!marks.length}
            label={t("review.next_mark")}
            onClick={() => go(marks.find((mark) => mark > place) ?? marks[0])}
          />
          <Button
            kind={isMiss(verdict) ? "try primary" : "try"}
            disabled={!turn}
            label={t("review.try")}
            onClick={() => go(place, true)}
          />
          <IconButton
            kind="opens-list"
            icon="log"
            label={t("review.moments")}
            onClick={() => setPanelOpen(true)}
          />
        </div>
        <aside class="card stack" aria-label={t("review.moments")}>
          <h2>{t("review.moments")}</h2>
          {!isPanelOpen && panel}
        </aside>
      </div>
      {isPanelOpen && (
        <Dialog title={t("review.moments")} onClose={() => setPanelOpen(false)}>
          {panel}
        </Dialog>
      )}
    </div>
  );
}
