import random
from collections import Counter

import pytest

from rummikub import Draw, Game, RummikubError

SIZES = [2, 3, 4, 5, 6]


@pytest.mark.parametrize("players", SIZES)
def test_each_player_takes_14_and_the_rest_are_the_pool(players):
    game = Game.new(players, seed=1)
    assert [len(rack) for rack in game.racks] == [14] * players
    assert len(game.pool) == (106 if players <= 4 else 160) - 14 * players
    assert game.table == ()
    assert not any(game.opened)


@pytest.mark.parametrize("players", [-1, 0, 1, 7, 2.0, "2", None])
def test_the_game_is_for_two_to_six(players):
    with pytest.raises(RummikubError, match="2 to 6 players"):
        Game.new(players)


@pytest.mark.parametrize("players", SIZES)
def test_the_highest_pick_starts_and_those_tied_for_it_pick_again(players):
    games = [Game.new(players, seed=seed) for seed in range(100)]
    for game in games:
        still_in = list(range(players))
        for picked in game.deal.pick:
            assert [seat for seat, _ in picked] == still_in
            assert not any(tile.is_joker for _, tile in picked)
            highest = max(tile.number for _, tile in picked)
            still_in = [seat for seat, tile in picked if tile.number == highest]
        assert still_in == [game.turn]
    assert any(len(game.deal.pick) > 1 for game in games)


def test_every_seat_starts_about_as_often():
    starts = Counter(Game.new(4, seed=seed).turn for seed in range(800))
    assert all(160 <= starts[seat] <= 240 for seat in range(4))


def test_turns_go_clockwise():
    game = Game.new(3, seed=5)
    first = game.turn
    for _ in range(4):
        game = game.apply(Draw())
    assert [turn.seat for turn in game.history] == [(first + step) % 3 for step in range(4)]


def test_a_seed_gives_its_own_deal():
    assert Game.new(seed=0) == Game.new(seed=0)
    assert Game.new(seed=0).racks != Game.new(seed=1).racks


def test_a_real_game_does_not_depend_on_pythons_generator():
    pools = set()
    for _ in range(2):
        random.seed(0)
        pools.add(Game.new().pool)
    assert len(pools) == 2
