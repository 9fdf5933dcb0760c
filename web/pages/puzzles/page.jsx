/**
 * `/puzzles` offers the puzzles. `/puzzles/N` is one of them, and `/puzzles/CODE-GAME-TURN` a
 * player's own missed win. `/puzzles/daily` leads to today's, and `/puzzles/suited` or
 * `/puzzles/PATTERN` to one chosen for the player.
 */

import { api, BackendError } from "#backend";
import { PUZZLE_PATTERNS, SUITED } from "#constants";
import { describeStreak, markDailySolved } from "#features";
import { savedDraftOf } from "#features/exercise.jsx";
import { findMissedWin } from "#features/past-games.jsx";
import { useRequest } from "#hooks";
import { t, today } from "#i18n";
import { stored } from "#storage";
import { ErrorPage, here, replaceAddress } from "#ui";
import { fetchPuzzleList, PuzzleList } from "./list.jsx";
import {
  chooseSuited,
  markFound,
  nextOf,
  saveResult,
  solvedAmong,
  winsToFind,
} from "./progress.js";
import { Puzzle } from "./puzzle.jsx";

const SERIES = [SUITED, ...PUZZLE_PATTERNS];

export default function PuzzlesPage() {
  const { data: view, error } = useRequest(async () => {
    const name = here().pathname.split("/")[2];
    if (!name) return <PuzzleList initial={await fetchPuzzleList()} />;
    if (name === "daily") return dailyPuzzle();
    return /^[A-Z]+-\d+-\d+$/.test(name) ? missedWin(name) : numberedPuzzle(name);
  });
  if (!error) return view;
  const isMissing = ["not_found", "malformed", "no_table"].includes(error.code);
  return (
    <ErrorPage
      title={t("puzzles.title")}
      message={isMissing ? t("puzzle.missing") : error.message}
    />
  );
}

/** @param {string} name */
async function missedWin(name) {
  const win = await findMissedWin(name);
  if (!win) throw new BackendError({ code: "not_found" });
  const finish = (/** @type {boolean} */ isSolved) => {
    if (isSolved) markFound(name);
    return {
      prize: t("review.tried.out"),
      next: winsToFind().find((other) => other !== name) ?? SUITED,
    };
  };
  // What was tried in the review must not solve it.
  const puzzle = { ...win, id: name };
  return <Puzzle title={t("puzzles.own")} id={name} puzzle={puzzle} finish={finish} />;
}

async function dailyPuzzle() {
  const { daily } = await api.listPuzzles({ day: today() });
  replaceAddress(`/puzzles/${daily}`);
  return numberedPuzzle(`${daily}`);
}

/** @param {string} name */
async function numberedPuzzle(name) {
  // A puzzle that is begun before midnight counts for that day.
  const day = today();
  const isSeries = SERIES.includes(name);
  const number = isSeries ? await chooseSuited(name === SUITED ? "" : name) : Number(name);
  if (isSeries) replaceAddress(`/puzzles/${number}?next=${name}`);
  const series = SERIES.find((one) => one === here().searchParams.get("next"));
  const [puzzle, { levels, daily }] = await Promise.all([
    api.puzzle({ number }),
    api.listPuzzles({ day }),
  ]);
  const old = stored.oldPuzzleAttempt.value;
  if (old?.number === number) {
    savedDraftOf(puzzle).save({ steps: [old.table], at: 1 });
    if (old.wasShown) stored.answersShown.set(`${number}`, true);
    stored.oldPuzzleAttempt.value = null;
  }
  const finish = (/** @type {boolean} */ isSolved) => {
    const peers = levels[puzzle.level];
    saveResult(number, isSolved);
    if (isSolved && number === daily) markDailySolved(day);
    const progress = t("puzzles.progress", {
      count: solvedAmong(peers).length,
      total: peers.length,
    });
    const prize = number === daily ? describeStreak(day) : progress;
    return { prize, next: series ?? nextOf(peers, number), canShare: true };
  };
  const title = t("puzzle.heading", { number, level: t(`level.${puzzle.level}`) });
  return <Puzzle title={title} id={`${number}`} puzzle={puzzle} finish={finish} />;
}
