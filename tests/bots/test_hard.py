import pytest

from rummikub import best_tiles
from tests.bots.tables import game_at, played, turns_of


def test_hard_keeps_a_joker_until_it_goes_out():
    assert played("hard", game_at("r8 j k1 b13", "r5 r6 r7")) == "r8"
    assert played("hard", game_at("r8 j", "r5 r6 r7")) == "r8 j"


def test_hard_sheds_a_joker_once_the_pool_is_empty():
    assert played("hard", game_at("j k1 b13", "r5 r6 r7", rivals=["o1"])) == "j"


def test_hard_opens_with_no_more_than_it_must():
    assert played("hard", game_at("k1 k2 k3 b10 b11 b12 o7", opened=False)) == "b10 b11 b12"


def test_hard_spends_a_joker_on_its_opening_only_after_five_draws():
    rack = "r10 r11 j k1 k1 k4 k4 k7 k7 b2 b2 b5 b5 b8 b8 o3 o3 o6"
    assert played("hard", game_at(rack, opened=False)) == ""
    assert played("hard", game_at(f"{rack} o6", opened=False)) == "r10 r11 j"


def test_against_several_hard_gives_a_tile_that_the_table_already_has():
    game = game_at("r5 r8 k1", "r3 r4 r5 r6 r7", players=4)
    assert played("hard", game) == "r5"


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("seed", range(3))
def test_once_opened_hard_never_draws_when_it_could_play_without_a_joker(players, seed):
    views = [
        before.view()
        for before, after in turns_of(["hard"] * players, seed)
        if before.opened[before.turn] and not after.history[-1].played
    ]
    assert views
    for view in views:
        assert not best_tiles([tile for tile in view.rack if not tile.is_joker], view.table)
