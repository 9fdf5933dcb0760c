"""The figures in docs/bots.md. Run `python -m benchmarks.arena --help`.

`speed` needs the peer solver (`uv sync --group benchmark`), and `workers` two idle cores.
"""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from statistics import fmean

import click
import psutil

from rummikub import Game, Record, View, make_bot
from rummikub.arena.tournament import Tournament
from rummikub.core.game import states
from rummikub.core.tiles import tiles_on
from rummikub.solver import is_compiled

SEED = 2026
"""Kept for measuring. Tune on any other."""

YARDSTICKS = ("greedy", "hoarder", "patient")
FOUR_GREEDY = ("greedy",) * 4

# The bot, its rival, how many of the rival, and the games to play.
PAIRINGS = [
    ("medium", "easy", 1, 1000),
    ("hard", "medium", 1, 1000),
    ("master", "hard", 1, 400),
    ("hard", "greedy", 1, 1000),
    ("hard", "greedy", 3, 1000),
    *(("master", rival, 1, 400) for rival in YARDSTICKS),
    ("master", "greedy", 3, 4000),
    *(("master", rival, 3, 400) for rival in ("hoarder", "patient", "medium", "hard")),
    *(("master", rival, 2, 300) for rival in ("hard", "hoarder")),
    *(("master", rival, 5, 120) for rival in ("medium", "hoarder")),
]


@click.group(help=__doc__)
def app() -> None:
    pass


@app.command()
def strength() -> None:
    """Each level's win rate against the one below and against the yardsticks."""
    print(
        "| Bot | Against | Games | Wins | 95% interval | Mean points |\n|---|---|---|---|---|---|"
    )
    for bot, rival, count, games in PAIRINGS:
        report = subprocess.check_output(_command((bot, *[rival] * count), games))
        row = json.loads(report)["bots"][0]
        low, high = row["interval"]
        print(
            f"| `{bot}` | {count} `{rival}` | {games:,} | {row['win_rate']:.1%} "
            f"| {low:.1%} to {high:.1%} | {row['mean_points']:+.0f} |",
            flush=True,
        )


@app.command()
@click.option("--games", default=40)
def speed(games: int) -> None:
    """Whole games, and `master`'s turns, against the peer's solves, by CPU time."""
    tournament = Tournament(FOUR_GREEDY, SEED)
    numbers = range(0, 4 * games, 4)  # Alike bots would play each deal the same way four times.
    began = time.process_time()
    for number in numbers:
        tournament.play(number)
    ours = time.process_time() - began
    recorded = Tournament(FOUR_GREEDY, SEED, recorded=True)
    records = (Record.parse(recorded.play(number).record or "") for number in numbers)
    turns = [state.view() for r in records for state in states(r.game) if not state.is_over]
    # GLPK aborts the process on some openings, so the peer is given those turns for nothing.
    peers = _peer_seconds([view for view in turns if view.has_opened])
    print(f"The solver is {'compiled' if is_compiled() else 'interpreted'}.")
    print(
        f"Four greedy bots: {1000 * ours / games:.1f} ms a game, {sum(peers) / ours:.0f} times "
        f"faster than the peer answers {len(peers):,} of their {len(turns):,} turns."
    )
    solve = fmean(peers)
    print(f"The peer's mean solve: {1000 * solve:.1f} ms.")
    for rival in YARDSTICKS:
        for players in (2, 4):
            seconds = [s for n in range(games) for s in _master_seconds(rival, players, SEED + n)]
            print(
                f"master against {players - 1} {rival}: mean turn {1000 * fmean(seconds):.1f} ms "
                f"({fmean(seconds) / solve:.2f} peer solves), slowest {max(seconds):.2f} s."
            )


@app.command()
@click.option("--games", default=10_000)
def workers(games: int) -> None:
    """Two workers against one, by the clock, start-up included."""
    seconds = []
    for count in (1, 2):
        began = time.perf_counter()
        subprocess.check_output(_command(FOUR_GREEDY, games, f"--workers={count}"))
        seconds.append(time.perf_counter() - began)
    one, two = seconds
    print(f"{games:,} games: {one:.1f} s on one worker, {two:.1f} s on two: {one / two:.2f} times.")


@app.command()
def memory() -> None:
    """The peak memory of the command and its two workers, for 1,000 games and for 10,000."""
    peaks = []
    for games in (1000, 10_000):
        process = psutil.Popen(
            _command(FOUR_GREEDY, games, "--workers=2"), stdout=subprocess.DEVNULL
        )
        peak = 0
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = (process, *process.children(recursive=True))
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.1)
        if process.returncode:
            sys.exit(process.returncode)
        peaks.append(peak)
        print(f"{games:,} games: {peak / 1e6:.0f} MB.")
    print(f"Ratio: {peaks[1] / peaks[0]:.2f}.")


def _command(bots: tuple[str, ...], games: int, *options: str) -> list[str]:
    settings = (f"--games={games}", f"--seed={SEED}", "--json", *options)
    return [sys.executable, "-m", "rummikub", "arena", *bots, *settings]


def _peer_seconds(turns: list[View]) -> list[float]:
    """The time of the peer's `solve` alone on each turn, once it is warm."""
    from rummikub_solver import MILPSolver, RuleSet

    rules = RuleSet(solver_backend=MILPSolver.GLPK_MI)

    def seconds(view: View) -> float:
        state = rules.new_game()
        state.add_rack(*(rules.tiles[tile] for tile in view.rack))
        state.add_table(*(rules.tiles[tile] for tile in tiles_on(view.table)))
        state.initial = False
        began = time.process_time()
        rules.solve(state)
        return time.process_time() - began

    for view in turns[:50]:
        seconds(view)
    return [seconds(view) for view in turns]


def _master_seconds(rival: str, players: int, seed: int) -> Iterator[float]:
    """The time of each of `master`'s turns in one game, with tidy tables as at a live one."""
    game = Game.new(players, seed=seed)
    master, others = make_bot("master", seed=seed), make_bot(rival, seed=seed, tidy=False)
    while not game.is_over:
        began = time.process_time()
        move = (others if game.turn else master).choose(game.view())
        if not game.turn:
            yield time.process_time() - began
        game = game.apply(move)


if __name__ == "__main__":
    app()
