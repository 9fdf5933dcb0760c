import pytest

from rummikub import Draw, Play, Reason, parse_table, parse_tiles
from rummikub.core.referee import opening_value
from rummikub.core.rules import DEFAULT_RULES
from tests.core.positions import position
from tests.support.deals import game_at


def opening(**parts):
    return position(opened=False, **parts)


def test_an_opening_needs_30():
    assert opening(rack="r9 r10 r11").allows("r9 r10 r11")
    assert opening(rack="r2-5 kbo5").refusal("r2-5 / kbo5") is Reason.OPENING_TOO_LOW


def test_the_new_sets_count_together():
    assert opening(rack="r1-3 kbo8").allows("r1-3 / kbo8")


def test_sets_already_on_the_table_do_not_count():
    error = opening(table="bor13", rack="r1-3").error("bor13 / r1-3")
    assert (error.reason, error.sets) == (Reason.OPENING_TOO_LOW, (1,))
    assert str(error) == "Your opening is worth 6; it needs 30. Lay more from your rack, or draw."


def test_a_joker_counts_as_the_tile_it_stands_for():
    turn = opening(rack="r9 r10 j")
    assert turn.allows("r9 r10 j")
    message = "Your opening is worth 27; it needs 30. Put the joker after the 10."
    assert str(turn.error("j r9 r10")) == message


@pytest.mark.parametrize(
    ("after", "options", "advice"),
    [
        ("r12 r13 j", {"runs": "one_high"}, "Put the joker before the 12."),
        ("r13 r1 j / k1-3", {"runs": "circular"}, "Put the joker before the 13."),
        ("j j r7 r8", {"opening_points": 34}, "Move the jokers, and it can be worth 34."),
        ("j r4 r5 / j b4 b5", {}, "Move the jokers, and it can be worth 30."),
        ("j r8 r9", {}, "Lay more from your rack, or draw."),
    ],
)
def test_moving_jokers_is_advised_just_when_it_would_do(after, options, advice):
    assert str(opening(rack=after.replace("/", ""), **options).error(after)).endswith(advice)


def test_an_opening_cannot_add_to_the_table_even_with_30_laid():
    error = opening(table="b1-3", rack="r10-12 b4").error("r10-12 / b1-4")
    assert (error.reason, error.sets) == (Reason.TABLE_USED_BEFORE_OPENING, (1,))


def test_an_opening_cannot_retrieve_a_joker():
    turn = opening(table="b1 j b3", rack="b2 r11 r12")
    assert turn.refusal("b1-3 / r11 r12 j") is Reason.TABLE_USED_BEFORE_OPENING


def test_the_order_of_former_sets_and_within_them_does_not_matter():
    assert opening(table="b1-3 / kbo5", rack="r10-12").allows("o5 k5 b5 / r10-12 / b3 b2 b1")


def test_a_twin_of_a_former_set_is_a_new_set():
    assert opening(table="r10-12", rack="r10-12").allows("r10-12 / r10-12")


def test_both_of_two_former_twins_must_stand():
    turn = opening(table="r1-3 / r1-3", rack="r4 kbo10")
    assert turn.refusal("r1-3 / r1-4 / kbo10") is Reason.TABLE_USED_BEFORE_OPENING


@pytest.mark.parametrize("after", ["j r9 r10 / r9 r10 j", "r9 r10 j / j r9 r10"])
def test_a_twin_has_its_own_value_wherever_it_lies(after):
    assert opening(table="j r9 r10", rack="r9 r10 j").allows(after)
    assert opening(table="r9 r10 j", rack="r9 r10 j").refusal(after) is Reason.OPENING_TOO_LOW


def test_the_table_is_open_to_a_player_from_the_turn_after_their_opening():
    game = game_at(["r10-13 k1", "b1"], opened=False).apply(Play("r10-12")).apply(Draw())
    assert game.opened == (True, False)
    assert game.apply(Play("r10-13")).opened == (True, False)


def test_a_player_who_has_opened_stays_so_after_a_draw():
    assert game_at(["r1", "b1"]).apply(Draw()).opened == (True, True)


def test_the_points_needed_are_an_option():
    assert opening(rack="kbo1", opening_points=0).allows("kbo1")
    assert "a house rule asks for 50" in str(
        opening(rack="r10-13", opening_points=50).error("r10-13")
    )


def test_the_running_total_leaves_out_unfinished_sets_and_those_that_use_the_table():
    rack, before = parse_tiles("b13 r1-3 k7 k8"), parse_table("b10-12")
    assert opening_value(rack, before, parse_table("b10-13 / r1-3 / k7 k8"), DEFAULT_RULES) == 6
