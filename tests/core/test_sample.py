from collections import Counter

import pytest

from rummikub import Draw, Game, Record, make_bot
from rummikub.core.game import states
from rummikub.core.rules import box
from rummikub.core.tiles import JOKER, tiles_on
from tests.core.positions import TESTS, careless_game


def from_a_position():
    game = Game.from_position(["r4 k9 k1", "r1-3 kbo11 o2"], "r1-3", opened=[True, False], seed=1)
    bot = make_bot("medium", seed=1)
    while not game.is_over:
        game = game.apply(bot.choose(game.view()))
    return list(states(game))


def under_the_first_ruling():
    text = (TESTS / "fixtures/record-v1-first-joker-ruling.txt").read_bytes()
    return list(states(Record.parse(text).game))


GAMES = {
    "two": lambda: careless_game(2, 1),
    "six": lambda: careless_game(6, 2),
    "house rules": lambda: careless_game(4, 3, empty_pool="last_round", unopened_penalty=50),
    "from a position": from_a_position,
    "first ruling": under_the_first_ruling,
}


@pytest.mark.parametrize("name", GAMES)
def test_a_sample_gives_back_its_view_and_is_a_whole_game_that_replays(name):
    games = GAMES[name]()
    for turn, game in enumerate(games):
        for seat in range(game.players):
            sample = game.view(seat).sample(turn)
            assert sample.view(seat) == game.view(seat)
            tiles = tiles_on((*sample.racks, *sample.table, sample.pool))
            assert sorted(tiles) == sorted(box(game.rules))
        if turn % 15 == 0 or game.is_over:
            assert Record.parse(str(Record(sample))).game == sample


def test_a_sample_follows_from_the_view_and_the_seed_alone():
    view = Game.new(3, seed=1).apply(Draw()).view()
    twin = view.sample(1).view(view.seat)
    assert view.sample(7) == twin.sample(7) != view.sample(8)
    assert view.sample() != view.sample()


def test_an_unseen_tile_is_as_likely_to_be_in_one_place_as_another():
    game = Game.from_position(["j", "r1-13", "k1-13 b1-13"], "o1-13 / o1-13 / b1-13")
    places = Counter()
    for seed in range(1300):
        sample = game.view().sample(seed)
        parts = {"13": sample.racks[1], "26": sample.racks[2], "pool's top 13": sample.pool[:13]}
        places.update(name for name, tiles in parts.items() if JOKER in tiles)
    one_in = 1300 / len(game.view().unseen)
    expected = {"13": 13 * one_in, "26": 26 * one_in, "pool's top 13": 13 * one_in}
    assert places == pytest.approx(expected, rel=0.15)
