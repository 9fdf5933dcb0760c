"""Games to review, chiefly a short one in which each kind of chance is missed once."""

from functools import cache

from benchmarks.review.checks import fresh_game
from rummikub import Draw, Play, Record
from rummikub.coach.review.verdicts import verdicts_on
from tests.support.deals import rigged_game

RACKS = (
    "k1 k2 k3 k4 k5 k6 k7 b1 b2 b3 b4 b5 k4 b7",
    "r10 r11 r12 r13 b9 b11 b13 o2 o4 o6 o8 r1 r3 r5",
)
POOL = "k11 b6"
_OPENED = "k1 k2 k3 k4 k5 k6 k7 / b1 b2 b3 b4 b5"
WINNING_SETS = "k1 k2 k3 k4 / k4 k5 k6 k7 / b1 b2 b3 b4 b5 b6 b7 / r10 r11 r12"
"""How Ann could have gone out on turn 5."""

MOVES = (
    Play(_OPENED),
    Draw(),  # Ben could have opened.
    Draw(),  # Ann could have played her black 4.
    Play(f"{_OPENED} / r10 r11 r12"),
    Play("k1 k2 k3 k4 k5 k6 k7 / b1 b2 b3 b4 b5 b6 b7 / r10 r11 r12"),  # She could have gone out.
    Play("k1 k2 k3 k4 k5 k6 k7 / b1 b2 b3 b4 b5 b6 b7 / r10 r11 r12 r13"),
    Play(f"{WINNING_SETS} r13"),
)


def record_of(moves=MOVES, names=("Ann", "Ben")):
    game = rigged_game(RACKS, POOL)
    for move in moves:
        game = game.apply(move)
    return Record(game, names)


@cache
def game_with_a_better_draw():
    """A game, and the first player's turn in it. Which game that is depends on the model.

    The search begins at one that serves with the present model.
    """
    for game in map(fresh_game, range(36, 136)):
        for verdict in verdicts_on(game, 0):
            if verdict.is_lesson and not verdict.other.played and len(game.history) < 60:
                return game, verdict.turn
    raise AssertionError("no play was marked as worse than a draw")
