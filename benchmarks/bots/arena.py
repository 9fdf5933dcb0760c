"""The figures in docs/strength.md. Run `python -m benchmarks.bots.arena --help`.

`speed` needs the peer solver (`uv sync --group benchmark`), and `workers` two idle cores.
"""

import json
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from itertools import permutations
from math import sqrt
from multiprocessing import Pool
from operator import sub
from statistics import fmean, stdev

import click
import psutil

from benchmarks.review.people_games import played_out, share_of_win
from rummikub import Game, Move, Record, View, make_bot
from rummikub.arena.tournament import Tournament
from rummikub.bots.roster import make_strategy
from rummikub.core.game import states
from rummikub.core.tiles import tiles_on
from rummikub.solver import is_compiled

SEED = 2026
"""Kept for measuring. Tune on any other."""

YARDSTICKS = ("greedy", "hoarder", "patient")
APP_SHARE = 1 / 80
FOUR_GREEDY = ("greedy",) * 4

# The bots in their order of play, of which the first is measured, and the games to play.
PAIRINGS = [
    (("medium", "easy"), 1000),
    (("hard", "medium"), 1000),
    (("hard", "greedy"), 1000),
    (("hard", *["greedy"] * 3), 1000),
    *((("master", rival), 400) for rival in ("hard", *YARDSTICKS)),
    (("master", *["greedy"] * 3), 4000),
    *((("master", *[rival] * 3), 1000) for rival in ("hoarder", "patient", "hard")),
    (("master", *["medium"] * 3), 400),
    *((("master", rival, rival), 900) for rival in ("hard", "hoarder")),
    (("master", *["medium"] * 5), 120),
    (("master", *["hoarder"] * 5), 1800),
    *((("master", *order), 800) for order in permutations(YARDSTICKS)),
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
    for (bot, *rivals), games in PAIRINGS:
        report = subprocess.check_output(_command((bot, *rivals), games))
        alike = f"{len(rivals)} `{rivals[0]}`"
        against = alike if len(set(rivals)) == 1 else ", ".join(f"`{one}`" for one in rivals)
        row = json.loads(report)["bots"][0]
        low, high = row["interval"]
        print(
            f"| `{bot}` | {against} | {games:,} | {row['win_rate']:.1%} "
            f"| {low:.1%} to {high:.1%} | {row['mean_points']:+.0f} |",
            flush=True,
        )


@app.command("app")
@click.option("--games", default=300, help="At each table.")
def in_the_app(games: int) -> None:
    """What `master` loses by the app's lower limit on search steps, on the same deals."""
    print("| Against | Wins | In the app | Difference |\n|---|---|---|---|")
    with Pool() as pool:
        for rivals in (("patient",), ("patient",) * 3, ("hoarder",) * 3, YARDSTICKS):
            jobs = [(rivals, SEED * games + number) for number in range(games)]
            full, limited = (pool.starmap(partial(_wins, share), jobs) for share in (1, APP_SHARE))
            changes = list(map(sub, limited, full))
            margin = 1.96 * stdev(changes) / sqrt(games)
            figures = f"{fmean(full):.1%} | {fmean(limited):.1%}"
            print(f"| {', '.join(rivals)} | {figures} | {fmean(changes):+.1%} ± {margin:.1%} |")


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


def _wins(share: float, rivals: tuple[str, ...], seed: int) -> float:
    bots = [make_strategy(name, seed, tidy=False) for name in ("master", *rivals)]

    def choose(game: Game) -> Move:
        return bots[game.turn].choose_with_budget(game.view(), 1 if game.turn else share)

    return share_of_win(played_out(Game.new(len(bots), seed=seed), choose))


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


def _master_seconds(rival: str, players: int, seed: int) -> list[float]:
    """The time of each of `master`'s turns in one game, with tidy tables as at a live one."""
    master, others = make_bot("master", seed=seed), make_bot(rival, seed=seed, tidy=False)
    seconds = []

    def choose(game: Game) -> Move:
        began = time.process_time()
        move = (others if game.turn else master).choose(game.view())
        if not game.turn:
            seconds.append(time.process_time() - began)
        return move

    played_out(Game.new(players, seed=seed), choose)
    return seconds


if __name__ == "__main__":
    app()
