"""The figures for `rate` and exports in docs/strength.md. Run it with `--help`."""

import pickle
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import click

from rummikub.arena.rating import DEFAULT_GAMES, Estimate, Placement
from rummikub.arena.tournament import MORE_COLUMNS, Outcome, Tournament
from rummikub.arena.workers import PlayGames, local_workers
from rummikub.bots import LADDER_NAMES, Bot, make_bot
from rummikub.cli.common.csv_files import csv_files
from rummikub.coach.rating import LEVEL_RATINGS

SEED = 2026
"""Kept for measuring, with those that follow it. Tune on any below."""

LINE_UPS = {"greedy greedy greedy greedy": 2000, "hoarder hoarder": 3000, "level4 level8": 100}
"""With the games of a run. Two `hoarder` have the quickest turns, so they are the worst case."""
_BATCH = 10
HEADING = "| Bot | Rating | Mean estimate | Worst error | Within 90 | In the interval | Its width |"


def _with_own_luck(level: str, seed: int) -> Bot:
    """A seed belongs to a seat, so a level that meets itself would win each deal exactly once."""
    return make_bot(level, seed=seed + 1, tidy=False)


WITH_OWN_LUCK = SimpleNamespace(**{name: partial(_with_own_luck, name) for name in LADDER_NAMES})


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.option("--runs", default=10, help="For each level.")
@click.option("--workers", default=1)
@click.option("--own-luck", is_flag=True, help="Keep a level from mirroring its rival's games.")
def rate(runs: int, workers: int, own_luck: bool) -> None:
    """How near `rate` puts each level to its own rating. The last three never meet themselves."""
    print(HEADING)
    levels = LADDER_NAMES if own_luck else (*LADDER_NAMES, "easy", "medium", "hard")
    with local_workers(workers) as play_games:
        for rung, level in enumerate(levels):
            bot = f"benchmarks.bots.own_bot:WITH_OWN_LUCK.{level}" if own_luck else level
            seeds = range(SEED + rung * runs, SEED + (rung + 1) * runs)
            estimates = [_placed(bot, seed, DEFAULT_GAMES, play_games) for seed in seeds]
            _print_row(f"`{level}`", LEVEL_RATINGS[level], estimates)


@main.command()
@click.option("--runs", default=200, help="For each strength.")
@click.option("--games", default=DEFAULT_GAMES)
@click.option("--seed", default=SEED)
def simulate(runs: int, games: int, seed: int) -> None:
    """The same with weighted coins for games, and levels that are some 15 off their ratings."""
    print(HEADING)
    for strength in (100, 500, 830, 1236, 1593, 2000):
        estimates = []
        for run in range(runs):
            rng = Random(f"{seed} {strength} {run}")
            leads = {name: strength - rng.gauss(LEVEL_RATINGS[name], 15) for name in LADDER_NAMES}
            estimates.append(_placed("", run, games, partial(_toss, leads, rng)))
        _print_row("simulated", strength, estimates)


@main.command()
def export() -> None:
    """The CPU time that each export adds: making rows, sending them from a worker, writing them.

    The three ways take turns, a few games at a time, so that a busy machine slows them alike.
    """
    print("| Bots | A game | --csv | --csv and --turns-csv |")
    for bots, games in LINE_UPS.items():
        plain = Tournament(tuple(bots.split()), SEED)
        ways = [plain, replace(plain, exports_players=True)]
        ways.append(replace(ways[1], exports_turns=True))
        seconds = [0.0] * len(ways)
        with TemporaryDirectory() as folder, ExitStack() as stack:
            paths = [Path(folder, name) for name in "abc"]
            files = (None, None), (paths[0], None), (paths[1], paths[2])
            writers = [stack.enter_context(csv_files(*pair, MORE_COLUMNS)) for pair in files]
            for first in range(0, games, _BATCH):
                for way in Random(first).sample(range(len(ways)), len(ways)):
                    began = time.process_time()
                    batch = [*map(ways[way].play, range(first, first + _BATCH))]
                    for outcome in pickle.loads(pickle.dumps(batch)):
                        writers[way](outcome.number, outcome.rows)
                    seconds[way] += time.process_time() - began
        added = (f"{one / seconds[0] - 1:+.0%} |" for one in seconds[1:])
        print(f"| {bots} | {seconds[0] / games * 1000:.1f} ms |", *added, flush=True)


def _placed(bot: str, seed: int, games: int, play_games: PlayGames) -> Estimate:
    placement = Placement(bot, seed)
    placement.play(games, play_games)
    return placement.estimate()


def _toss(
    leads: dict[str, float], rng: Random, tournament: Tournament, numbers: Iterator[int]
) -> Iterable[Outcome]:
    chance = 1 / (1 + 10 ** (-leads[tournament.names[1]] / 400))
    return [Outcome(number, (0, 0), (int(rng.random() >= chance),)) for number in numbers]


def _print_row(name: str, truth: int, estimates: list[Estimate]) -> None:
    errors = [abs(one.rating - truth) for one in estimates]
    covered = fmean(one.interval[0] <= truth <= one.interval[1] for one in estimates)
    width = fmean(one.interval[1] - one.interval[0] for one in estimates)
    print(
        f"| {name} | {truth} | {fmean(one.rating for one in estimates):.0f} | {max(errors)} "
        f"| {fmean(error <= 90 for error in errors):.0%} | {covered:.0%} | {width:.0f} |",
        flush=True,
    )


if __name__ == "__main__":
    main()
