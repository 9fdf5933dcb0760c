"""Games such as people play, from which the review's chances are learnt and checked."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from rummikub import Game, Play, make_bot
from rummikub.bots import LADDER_NAMES
from rummikub.bots.table_solver import TableSolver
from rummikub.coach.review.choices import options
from rummikub.core.moves import Move
from rummikub.core.rules import DEFAULT_RULES, Rules
from rummikub.core.tiles import Table, tiles_on

_TABLE_SIZES = {2: 45, 3: 30, 4: 17, 5: 5, 6: 3}
_OUTSIDERS = ("easy", "medium", "hard", "greedy", "hoarder", "patient")
_STRAYING = 0.12
"""How often a player who strays makes any choice at all."""


def line_up(rng: Random) -> list[str]:
    """Mostly players of about one level, as at a real table."""
    ladder = list(LADDER_NAMES)
    [players] = rng.choices(list(_TABLE_SIZES), list(_TABLE_SIZES.values()))
    middle = rng.randrange(len(ladder))
    near = ladder[max(middle - 1, 0) : middle + 2]
    return [rng.choice(_OUTSIDERS if rng.random() < 0.04 else near) for _ in range(players)]


def played_out(game: Game, choose: Callable[[Game], Move]) -> Game:
    while not game.is_over:
        game = game.apply(choose(game))
    return game


def share_of_win(game: Game) -> float:
    """The first seat's."""
    return (0 in game.result.winners) / len(game.result.winners)


def play_on(
    game: Game, names: Sequence[str], rng: Random, meant: dict[int, Move] | None = None
) -> Game:
    """Given `meant`, half the players stray. It gets the moves that they strayed from, by turn."""
    bots = [make_bot(name, seed=rng.getrandbits(32)) for name in names]
    strays = [_STRAYING * (rng.random() < 0.5) for _ in names]

    def choose(game: Game) -> Move:
        move = bots[game.turn].choose(view := game.view())
        if meant is None or rng.random() >= strays[game.turn]:
            return move
        meant[len(game.history)] = move
        choices = options(view, TableSolver(view.table, view.rules, view.has_opened))
        played, table = rng.choice(list(choices.items()))
        return Play(table) if played else view.draw_or_pass()

    return played_out(game, choose)


def game_between_people(
    seed: str, rules: Rules = DEFAULT_RULES, meant: dict[int, Move] | None = None
) -> tuple[Game, list[str]]:
    names = line_up(rng := Random(seed))
    game = Game.new(len(names), rules=rules, seed=rng.getrandbits(64))
    return play_on(game, names, rng, meant), names


def after_reshuffling(game: Game, move: Move, seed: int) -> Game:
    """For paired playouts. A tile that is not drawn goes last, so the others draw the same."""
    pool = Random(seed).sample(game.pool, len(game.pool))
    return replace(
        game, pool=(*pool[1:], *pool[:1]) if isinstance(move, Play) else tuple(pool)
    ).apply(move)


def wins_after(game: Game, table: Table, names: Sequence[str], seed: int) -> bool:
    """One of a pair of playouts, once the player to move leaves this table."""
    is_play = len(tiles_on(table)) > len(tiles_on(game.table))
    after = after_reshuffling(game, Play(table) if is_play else game.view().draw_or_pass(), seed)
    return game.turn in play_on(after, names, Random(seed)).result.winners
