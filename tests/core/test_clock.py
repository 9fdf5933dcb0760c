import pytest

from rummikub import Timeout, parse_table, parse_tiles
from tests.support.deals import game_at


def time_out(table, **parts):
    game = game_at(["r7 k1 k2 k3", "b1"], "r1-6", pool="o1 o2 o3 o4", **parts)
    return game.apply(Timeout(table))


def test_a_legal_play_is_played_with_no_penalty():
    game = time_out("r1-7")
    assert (game.table, game.racks[0]) == (parse_table("r1-7"), parse_tiles("k1 k2 k3"))
    assert game.history[-1].timed_out


@pytest.mark.parametrize("table", ["r1-6", "r1-6 / k1 k2", "k1 / r6 r5 r4 r3 r2 r1"])
def test_with_every_former_set_unchanged_tiles_go_back_and_one_is_drawn(table):
    game = time_out(table)
    assert (game.table, game.racks[0]) == (parse_table("r1-6"), parse_tiles("r7 k1 k2 k3 o1"))
    assert game.turn == 1


@pytest.mark.parametrize("table", ["r1-3 / r4-6", "r1-6 k1", "r1-7 / k1", "r1-5 / r6 r7", ""])
def test_with_a_former_set_changed_the_table_is_restored_and_three_are_drawn(table):
    game = time_out(table)
    assert (game.table, game.racks[0]) == (parse_table("r1-6"), parse_tiles("r7 k1 k2 k3 o1-3"))
    assert game.pool[0] == parse_tiles("o4")[0]


def test_an_opening_that_is_too_low_costs_one_tile_and_opens_nothing():
    game = time_out("r1-6 / k1-3", opened=False)
    assert (game.history[-1].drawn, game.opened[0]) == (1, False)


def test_using_the_table_before_opening_costs_three():
    assert time_out("r1-7", opened=False).history[-1].drawn == 3


def test_a_short_pool_gives_what_there_is():
    game = time_out("r1-3 / r4-6", pool_size=2)
    assert (game.racks[0], game.pool, game.passes) == (parse_tiles("r7 k1-3 o1 o2"), (), 0)


def test_with_an_empty_pool_the_turn_is_a_pass():
    game = time_out("r1-3 / r4-6", pool_size=0)
    assert (game.history[-1].action, game.passes) == ("pass", 1)
    assert game.apply(Timeout(game.table)).is_over
