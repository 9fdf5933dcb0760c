import pytest

from tests.bots.tables import game_at, played

REARRANGEMENTS = [
    pytest.param("r5 k13", "r3 r4 r5 r6 r7", "r5", id="splitting a run"),
    pytest.param("r5 r6 k13", "k4 b4 o4 r4", "r5 r6", id="borrowing from a group"),
    pytest.param("k9 b9 k13", "r6 r7 r8 r9", "k9 b9", id="borrowing from a run"),
    pytest.param("r4 k9 b9 k13", "r3 j r5", "k9 b9 r4", id="winning a joker"),
]


def test_easy_lays_sets_and_adds_to_ends_but_overlooks_some():
    game = game_at("k1 k2 k3 r8 b13", "r5 r6 r7")
    assert {played("easy", game, seed) for seed in range(40)} == {
        "k1 k2 k3 r8",
        "k1 k2 k3",
        "r8",
        "",
    }


@pytest.mark.parametrize(("rack", "table", "tiles"), REARRANGEMENTS)
def test_medium_makes_the_small_rearrangements_that_easy_never_sees(rack, table, tiles):
    game = game_at(rack, table)
    assert played("medium", game) == tiles
    assert {played("easy", game, seed) for seed in range(10)} == {""}


def test_medium_misses_a_rebuild_of_three_sets_that_hard_sees():
    game = game_at("r4 k13", "k4 k5 k6 / b4 b5 b6 / o4 o5 o6")
    assert (played("medium", game), played("hard", game)) == ("", "r4")


@pytest.mark.parametrize(
    ("rack", "tiles"),
    [
        ("r4 r5 r6 k5 b5 o5 k13", "k5 b5 o5 r4 r5 r6"),
        ("r9 r10 j k1", "r9 r10 j"),
        ("r8 r9 r10 k1", ""),
    ],
)
def test_a_casual_opening_needs_30_from_the_rack(rack, tiles):
    assert played("medium", game_at(rack, "k2 k3 k4", opened=False)) == tiles
