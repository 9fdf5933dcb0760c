import copy
import pickle
from collections import Counter

import pytest

from rummikub import Game, Rules, parse_tiles
from rummikub.core.tiles import JOKER, NUMBERED, TILES, tiles_on


def every_tile(game):
    return Counter(tiles_on((*game.racks, game.pool)))


@pytest.mark.parametrize(
    ("players", "copies", "jokers", "total"),
    [(2, 2, 2, 106), (3, 2, 2, 106), (4, 2, 2, 106), (5, 3, 4, 160), (6, 3, 4, 160)],
)
def test_the_box_follows_the_number_of_players(players, copies, jokers, total):
    tiles = every_tile(Game.new(players))
    assert tiles == {**dict.fromkeys(NUMBERED, copies), JOKER: jokers}
    assert tiles.total() == total


def test_copies_and_jokers_can_be_set_apart():
    assert every_tile(Game.new(2, rules=Rules(copies=3))).total() == 156 + 2
    assert every_tile(Game.new(6, rules=Rules(copies=2))).total() == 104 + 4
    assert every_tile(Game.new(6, rules=Rules(jokers=0))).total() == 156


def test_tiles_are_1_to_13_in_four_colours_and_a_joker():
    assert [str(tile) for tile in TILES] == [f"{c}{n}" for c in "kbor" for n in range(1, 14)] + [
        "j"
    ]


def test_a_tile_formats_as_its_notation():
    assert [f"{tile:>3}" for tile in parse_tiles("k1 r13 j")] == [" k1", "r13", "  j"]


def test_every_tile_is_true():
    assert all(TILES)


def test_a_tile_cannot_be_changed():
    with pytest.raises(AttributeError):
        JOKER.number = 5


def test_a_joker_is_still_the_joker_after_a_copy_or_a_pickle():
    assert copy.deepcopy(JOKER) is JOKER
    assert pickle.loads(pickle.dumps(JOKER)) is JOKER
