import pytest

from rummikub import Result, Rules, RummikubError, score
from tests.core.positions import cases


@pytest.mark.parametrize("case", cases("scores"), ids=lambda case: " | ".join(case["racks"]))
def test_known_racks_get_their_scores(case):
    assert score(case["racks"]) == Result(tuple(case["scores"]), tuple(case["winners"]))


def test_each_loser_pays_the_difference_to_the_winner():
    assert score(["r2 r13", "k8", "b10 b12", "o9 o10"]).scores == (-7, 32, -14, -11)


def test_a_joker_counts_30_unless_the_rules_say_otherwise():
    assert score(["", "j r1"]).scores == (31, -31)
    assert score(["", "j r1"], rules=Rules(joker_penalty=25)).scores == (26, -26)


def test_going_out_beats_a_rack_worth_nothing():
    assert score(["j", ""], rules=Rules(joker_penalty=0)) == Result((0, 0), (1,))


def test_of_equal_totals_fewer_tiles_win():
    assert score(["r2 r3", "k5", "b9"]) == Result((0, 4, -4), (1,))


def test_a_shared_win_gives_its_odd_points_to_the_earliest_seats():
    assert score(["r5", "b10", "k5", "o5"]) == Result((2, -5, 2, 1), (0, 2, 3))


def test_five_players_are_scored_with_the_big_box():
    assert score(["", "j j", "j j", "r1 r1", "r1"]).scores == (123, -60, -60, -2, -1)


@pytest.mark.parametrize(
    ("racks", "cause"),
    [
        (["r1"], "2 to 6 players"),
        (["", "", "r1"], "Only one rack can be empty"),
        (["r1 r1", "r1"], "There are 3 of r1"),
        (["j j j", ""], "There are 3 of j"),
    ],
)
def test_racks_that_no_game_ends_with_are_refused(racks, cause):
    with pytest.raises(RummikubError, match=cause):
        score(racks)
