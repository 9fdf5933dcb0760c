"""The review's figures in docs/performance.md. Run `python -m benchmarks.review --help`."""

from collections import Counter, defaultdict
from contextlib import suppress
from itertools import islice
from math import sqrt
from multiprocessing import Pool
from random import Random
from statistics import fmean, pstdev

import click

from benchmarks.review.checks import checked_turns, fresh_game
from benchmarks.review.people_games import game_between_people, wins_after
from rummikub.bots import LADDER_NAMES
from rummikub.coach.review.chances import Chances
from rummikub.coach.review.report import player_json
from rummikub.coach.review.situations import situations
from rummikub.coach.review.verdicts import Verdict, verdicts_on
from rummikub.core.game import states
from rummikub.solver import TooHardError


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.option("--games", default=5000)
def calibration(games: int) -> None:
    """In fresh games, how often players won when they were given each chance."""
    tenths = defaultdict(list)
    with Pool() as pool:
        for estimates in pool.imap(_estimates, range(games), 20):
            for estimate in estimates:
                tenths[min(int(estimate[0] * 10), 9)].append(estimate)
    print("| Tenth | Turns | Mean chance | Won |")
    for tenth, turns in sorted(tenths.items()):
        chance, won = map(fmean, zip(*turns, strict=True))
        print(f"| {10 * tenth}% | {len(turns):,} | {chance:.1%} | {won:.1%} |")


@main.command()
@click.option("--games", default=400)
@click.option("--pairs", default=6, help="Of playouts, for each mark.")
@click.option("--only", multiple=True, help="A pattern of miss, such as borrow_end.")
def marks(games: int, pairs: int, only: tuple[str, ...]) -> None:
    """What marked choices are worth when both are played out, by the players of that game."""
    found = defaultdict(list)
    with Pool() as pool:
        for tried in pool.starmap(
            _tried_marks, [(number, pairs, only) for number in range(games)], 5
        ):
            for mark, claimed, gained in tried:
                found[mark].append((claimed, gained))
                if mark.startswith("miss:"):
                    found["miss: any"].append((claimed, gained))
    print("| Mark | Tried | Claimed | Found | 95% interval |")
    for mark, tried in sorted(found.items()):
        claimed, gained = zip(*tried, strict=True)
        margin = 1.96 * pstdev(gained) / sqrt(len(gained))
        print(f"| {mark} | {len(tried)} | {fmean(claimed):.1%} ", end="")
        print(f"| {fmean(gained):.1%} | ±{margin:.1%} |")


@main.command()
@click.option("--games", default=200)
def lessons(games: int) -> None:
    """For each marked turn: Try it agrees with the review, and what is said of tiles is true."""
    checked, failed = Counter(), Counter()
    for number in range(games):
        for kind, turn, faults in checked_turns(fresh_game(number)):
            checked[kind] += 1
            failed[kind] += bool(faults)
            for fault in faults:
                print(f"Game {number}, turn {turn + 1}, {kind}: not so that {fault}.", flush=True)
    print("| Mark | Turns | Failed |")
    for kind, count in sorted(checked.items()):
        print(f"| {kind} | {count} | {failed[kind]} |")
    raise SystemExit(bool(failed.total()))


@main.command()
@click.option("--games", default=200)
def accuracy(games: int) -> None:
    """The mean accuracy of each level, in the games that it won and in those that it lost."""
    figures = defaultdict(list)
    for number in range(games):
        game, names = game_between_people(f"fresh {number}")
        for seat, name in enumerate(names):
            if (figure := player_json(game, seat)["accuracy"]) is not None:
                figures[name, seat in game.result.winners].append(figure)
    print("| Level | Won | Lost |")
    for level in LADDER_NAMES:
        means = (f"{fmean(some):.0f}" if (some := figures[level, won]) else "" for won in (1, 0))
        print(f"| {level} | {' | '.join(means)} |")


def _estimates(number: int) -> list[tuple[float, bool]]:
    """To go out is left out, since that is no estimate."""
    game, estimates = game_between_people(f"fresh {number}")[0], []
    for seat in range(game.players):
        for situation in situations(game, seat):
            if len((turn := situation.turn).played) < len(situation.view.rack):
                with suppress(TooHardError):
                    chance = Chances(situation, situation.solver()).after(turn.played, turn.table)
                    estimates.append((chance.mean, seat in game.result.winners))
    return estimates


def _tried_marks(number: int, pairs: int, only: tuple[str, ...]) -> list[tuple[str, float, float]]:
    """One turn of each kind of mark: the points of chance claimed for it, and those found."""
    game, names = game_between_people(f"fresh {number}")
    random = Random(number)
    marked = [v for v in verdicts_on(game, 0) if v.mark and v.weight]
    marked = [v for v in marked if not only or (v.mark == "miss" and v.pattern in only)]
    tried = []
    for mark, verdict in {_kind(v): v for v in random.sample(marked, len(marked))}.items():
        [before] = islice(states(game), verdict.turn, verdict.turn + 1)
        tables, leads = (verdict.made.table, verdict.other.table), []
        for seed in (random.getrandbits(32) for _ in range(pairs)):
            own_won, other_won = (wins_after(before, table, names, seed) for table in tables)
            leads.append(other_won - own_won if verdict.is_miss else own_won - other_won)
        tried.append((mark, verdict.stake, fmean(leads)))
    return tried


def _kind(verdict: Verdict) -> str:
    return f"miss: {verdict.pattern}" if verdict.mark == "miss" else verdict.mark


if __name__ == "__main__":
    main()
