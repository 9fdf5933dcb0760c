"""The ladder's figures in docs/strength.md. Run `python -m benchmarks.bots.ladder --help`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from math import log10
from multiprocessing import Pool
from random import Random
from statistics import fmean, median

import click

from rummikub import Game, make_bot
from rummikub.arena.standings import Standings
from rummikub.arena.tournament import Outcome, Tournament
from rummikub.bots import LADDER_NAMES
from rummikub.coach.rating import LEVEL_RATINGS, Rating, result_against
from rummikub.core.game import states
from rummikub.core.scoring import finishes
from rummikub.solver import sets_broken

SEED = 2026
"""Kept for measuring. Tune on any other."""

LADDER = list(LADDER_NAMES)
STEPS = [(upper, lower) for lower, upper in pairwise(LADDER)]
ENDS = [("easy", "level1"), ("level10", "hard")]
FURTHER = [
    *zip(LADDER[2:], LADDER, strict=False),
    *(("easy", "level2"), ("medium", "level4"), ("medium", "level5"), ("hard", "level9")),
    *(("master", "level9"), ("master", "level10")),
]
SETTLING_GAMES = 15
LATER_GAMES = 10


@dataclass(frozen=True)
class Played:
    outcome: Outcome
    last_racks: dict[str, int]
    """Each bot's, as its last turn began."""
    most_broken: dict[str, int]


class Watched(Tournament):
    def outcome(self, number: int, game: Game, *_: object) -> Played:
        names, last_racks, most_broken = self.start(number).names, {}, Counter()
        for before, after in pairwise(states(game)):
            name = names[before.turn]
            last_racks[name] = len(before.racks[before.turn])
            most_broken[name] = max(most_broken[name], sets_broken(before.table, after.table))
        return Played(super().outcome(number, game), last_racks, most_broken)


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.option("--games", default=1500, help="For each pair of two players.")
def steps(games: int) -> None:
    """Each level against one of the level below and against three, and then all their ratings."""
    print("| Level | Against | Wins | 95% interval | Last rack | Most broken | Against three |")
    wins = {}
    for upper, lower in (*STEPS, *ENDS):
        duels = _play((upper, lower), games)
        wins[upper, lower] = rate, _, _ = _win_rate(duels)
        level = upper if upper in LADDER else lower
        last_racks = [median(duel.last_racks[name] for duel in duels) for name in (upper, lower)]
        most_broken = max(duel.most_broken[level] for duel in duels)
        of_four = _win_rate(_play((upper, lower, lower, lower), games // 5))
        print(
            f"| `{upper}` | `{lower}` | {rate:.1%} | {_interval(wins[upper, lower])} "
            f"| {last_racks[0]:g} and {last_racks[1]:g} | {most_broken} "
            f"| {of_four[0]:.1%} ({_interval(of_four)}) |",
            flush=True,
        )
    tallies = {pair: (rate * games, games) for pair, (rate, _, _) in wins.items()}
    few = games // 10
    tallies |= {pair: (_win_rate(_play(pair, few))[0] * few, few) for pair in FURTHER}
    print(_fitted_ratings(tallies))


@main.command()
@click.option("--players", default=60, help="Of each level's strength.")
@click.option("--computers", default=1, help="At each table, while the level is being found.")
def suiting(players: int, computers: int) -> None:
    """How well newcomers, played by each level in turn, are given the level that suits them."""
    print("| Player | Within one level | Then wins |")
    with Pool() as pool:
        for level in LADDER:
            careers = pool.map(partial(_career, level, computers), range(players))
            is_near, wins = zip(*careers, strict=True)
            print(f"| `{level}` | {fmean(is_near):.0%} | {fmean(wins):.1%} |", flush=True)


def _play(names: tuple[str, ...], games: int) -> list[Played]:
    with Pool() as pool:
        return pool.map(Watched(names, SEED).play, range(games), 20)


def _win_rate(games: Sequence[Played]) -> tuple[float, float, float]:
    """The first bot's, and the ends of its interval."""
    standings = Standings(("",) * len(games[0].outcome.scores))
    for game in games:
        standings.add(game.outcome)
    first = standings.table()[0]
    return first.win_rate, *first.interval


def _interval(rate: tuple[float, float, float]) -> str:
    return f"{rate[1]:.1%} to {rate[2]:.1%}"


def _fitted_ratings(tallies: dict[tuple[str, str], tuple[float, int]]) -> dict[str, int]:
    """The likeliest under Bradley-Terry, by Zermelo's iteration, with `level1` kept where it is."""
    wins: Counter[str] = Counter()
    for (one, other), (won, games) in tallies.items():
        # Half a win each, since a bot that never loses would have no finite rating.
        wins.update({one: won + 0.5, other: games - won + 0.5})
    strength = dict.fromkeys(LEVEL_RATINGS, 1.0)
    for _ in range(20_000):
        for name in strength:
            strength[name] = wins[name] / sum(
                (games + 1) / sum(map(strength.get, pair))
                for pair, (_, games) in tallies.items()
                if name in pair
            )
    return {
        name: round(LEVEL_RATINGS["level1"] + 400 * log10(one / strength["level1"]))
        for name, one in strength.items()
    }


def _career(level: str, computers: int, number: int) -> tuple[bool, float]:
    """Whether the level was found, and the share of two-player games won after that."""
    random, rating = Random(f"{SEED} {level} {number}"), Rating()

    def play(rivals: int) -> float:
        nonlocal rating
        names = [level, *[rating.level] * rivals]
        bots = [make_bot(name, seed=random.getrandbits(32), tidy=False) for name in names]
        game = Game.new(len(names), seed=random.getrandbits(64))
        while not game.is_over:
            game = game.apply(bots[game.turn].choose(game.view()))
        own, *others = finishes(game.result.scores, game.result.winners)
        rating = rating.after((LEVEL_RATINGS[names[1]], result_against(own, s)) for s in others)
        return (0 in game.result.winners) / len(game.result.winners)

    for _ in range(SETTLING_GAMES):
        play(computers)
    is_near = abs(LADDER.index(rating.level) - LADDER.index(level)) <= 1
    return is_near, fmean(play(1) for _ in range(LATER_GAMES))


if __name__ == "__main__":
    main()
