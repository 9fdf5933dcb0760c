"""What `master` would win if it saw every rack and knew how each rival plays, on the same deals.

It still does not see the order of the pool. In the last rounds of draws it plays each choice out,
and on an empty pool it has no need to guess. A better player who sees may exist.
"""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations, repeat
from math import sqrt
from multiprocessing import Pool
from random import Random
from statistics import fmean, stdev

from benchmarks.bots.arena import SEED, YARDSTICKS
from benchmarks.review.people_games import after_reshuffling, played_out, share_of_win
from rummikub import Game, Move, Play, View
from rummikub.bots.base import Strategy
from rummikub.bots.endgame import endgame_play
from rummikub.bots.master import Master
from rummikub.bots.playout import play_out
from rummikub.bots.rivals import Guess, Habit
from rummikub.bots.roster import make_strategy
from rummikub.bots.small_plays import smallest_play
from rummikub.bots.table_solver import TableSolver
from rummikub.core.tiles import Tiles

TABLES = [*permutations(YARDSTICKS), ("hoarder",) * 5]
ROUNDS_PLAYED_OUT = 3
PLAYOUTS = 40
LEAST_GAIN = 0.1
"""A smaller lead in so few playouts is noise, so the model's choice stands."""


@dataclass(frozen=True)
class Seer(Master):
    """It sits in seat 0 of this `game`, for this turn."""

    game: Game
    rivals: Sequence[Strategy]
    habits: tuple[Habit, ...]

    def choose_tiles(self, view: View, solver: TableSolver) -> Tiles:
        if view.pool_size or solver.can_play(view.rack):
            return super().choose_tiles(view, solver)
        return endgame_play(view, solver, repeat(self._truth(self.game)), self.rng(view))

    def choose_among(self, view: View, solver: TableSolver, choices: list[Tiles]) -> Tiles:
        usual = super().choose_among(view, solver, choices)
        if len(choices) == 1 or view.pool_size > ROUNDS_PLAYED_OUT * view.players:
            return usual
        rng = self.rng(view)
        seeds = [rng.getrandbits(64) for _ in range(PLAYOUTS)]

        def worth(tiles: Tiles) -> float:
            move = Play(solver.table_after(tiles, tidy=False)) if tiles else view.draw_or_pass()
            starts = (after_reshuffling(self.game, move, seed) for seed in seeds)
            return fmean(map(self._wins, starts)) + LEAST_GAIN * (tiles == usual)

        return max(choices, key=worth)

    def _wins(self, game: Game) -> bool:
        """It draws from here on, but for opening with its last draw."""
        while not (result := game.result):
            view = game.view()
            if game.turn:
                game = game.apply(self.rivals[game.turn - 1].choose(view))
                continue
            solver = TableSolver(view.table, view.rules, view.has_opened)
            if solver.can_play(view.rack):
                return True
            must_open = not view.has_opened and view.pool_size <= view.players
            tiles = smallest_play(view, solver, view.rack) if must_open else ()
            if not view.pool_size:
                return play_out(view, solver, tiles, self._truth(game)) > 5000
            move = Play(solver.table_after(tiles, tidy=False)) if tiles else view.draw_or_pass()
            game = game.apply(move)
        return 0 in result.winners

    def _truth(self, game: Game) -> Guess:
        return Guess(tuple(tuple(sorted(rack)) for rack in game.racks), self.habits)


def wins(names: Sequence[str], seed: int, *, sees: bool) -> float:
    rivals = [make_strategy(name, seed, tidy=False) for name in names]
    habits = (Habit.SHREWD, *(Habit.PATIENT if n == "patient" else Habit.EAGER for n in names))

    def choose(game: Game) -> Move:
        own = Seer(seed, False, game, rivals, habits) if sees else Master(seed, False)
        return [own, *rivals][game.turn].choose(game.view())

    return share_of_win(played_out(Game.new(1 + len(names), seed=seed), choose))


def both(names: Sequence[str], seed: int) -> tuple[float, float]:
    return wins(names, seed, sees=False), wins(names, seed, sees=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=SEED)
    options = parser.parse_args()
    rng = Random(options.seed)
    print("| After `master` come | It wins | Seeing, it wins | Gain |\n|---|---|---|---|")
    with Pool() as pool:
        for names in TABLES:
            pairs = pool.starmap(both, [(names, rng.getrandbits(64)) for _ in range(options.games)])
            blind, seeing = map(fmean, zip(*pairs, strict=True))
            margin = 1.96 * stdev(b - a for a, b in pairs) / sqrt(len(pairs))
            figures = (
                f"{blind:.1%} | {seeing:.1%} | {100 * (seeing - blind):.1f} ± {100 * margin:.1f}"
            )
            print(f"| {', '.join(names)} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
