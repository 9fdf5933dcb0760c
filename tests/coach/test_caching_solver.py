from random import Random

import pytest

from benchmarks.review.checks import fresh_game
from rummikub.bots.table_solver import TableSolver
from rummikub.coach.review.solver import CachingSolver
from rummikub.core.game import states


@pytest.mark.parametrize("seed", range(3))
def test_it_answers_as_a_solver_that_remembers_nothing_whatever_was_asked_before(seed):
    rng, plays = Random(seed), 0
    for game in states(fresh_game(seed)):
        view = game.view()
        plain, caching = (
            kind(view.table, view.rules, True) for kind in (TableSolver, CachingSolver)
        )
        most = plain.best_tiles(view.rack)
        assert caching.best_tiles(view.rack) == most
        for breaks in rng.choices(range(4), k=6) if most else ():
            tiles = tuple(rng.sample(most, len(most)))
            play = caching.play_within_breaks(tiles, breaks)
            assert play == plain.play_within_breaks(tiles, breaks)
            plays += bool(play and play.broken)
    assert plays
