import pytest

from rummikub import Reason
from tests.core.positions import position

HUNG = Reason.JOKER_NEEDS_NEW_SET


def test_a_joker_is_retrieved_with_a_rack_tile_and_played_in_a_new_set():
    assert position(table="r3 j r5", rack="r4 k8 k9").allows("r3 r4 r5 / k8 k9 j")


@pytest.mark.parametrize("tile", ["k3", "o3"])
def test_either_missing_colour_frees_the_joker_in_a_group_of_three(tile):
    assert position(table="b3 r3 j", rack=f"{tile} k8 k9").allows(f"b3 r3 {tile} / k8 k9 j")


def test_a_joker_is_retrieved_with_a_table_tile():
    assert position(table="r3 j r5 / kbor4", rack="k8 k9").allows("r3-5 / kbo4 / k8 k9 j")


def test_a_joker_that_its_set_does_not_need_is_free():
    assert position(table="r3 r4 r5 j", rack="k8 k9").allows("r3 r4 r5 / k8 k9 j")


def test_retrieved_joker_cannot_join_an_old_set():
    error = position(table="b3 r3 j / o7 o8 o9", rack="k3").error("k3 b3 r3 / o7 o8 o9 j")
    assert (error.reason, error.sets) == (HUNG, (1,))


def test_nor_can_it_join_an_old_set_along_with_a_rack_tile():
    turn = position(table="b3 r3 j / o7 o8 o9", rack="k3 o11")
    assert turn.refusal("k3 b3 r3 / o7 o8 o9 j o11") is HUNG


def test_a_joker_may_join_what_is_left_of_a_broken_set():
    assert position(table="b3 r3 j / o5-9", rack="k3").allows("k3 b3 r3 / o5-7 / o8 o9 j")


@pytest.mark.parametrize("after", ["r3 r4 r5 j", "j r3 r4 r5"])
def test_a_joker_that_filled_a_gap_cannot_slide_to_the_end_of_its_run(after):
    assert position(table="r3 j r5", rack="r4").refusal(after) is HUNG


def test_a_joker_that_filled_a_gap_may_stay_with_part_of_its_run():
    assert position(table="r1 r2 r3 j r5", rack="r4").allows("r1 r2 r3 / r4 r5 j")


def test_a_joker_at_the_end_of_a_run_or_in_a_group_may_shift_to_make_room():
    assert position(table="r3 r4 j", rack="r5").allows("r3 r4 r5 j")
    assert position(table="b3 j r3", rack="o3").allows("b3 o3 r3 j")


def test_a_joker_stays_when_its_set_is_joined_to_another():
    assert position(table="r1 r2 j / r4 r5 r6", rack="r7").allows("r1 r2 j r4 r5 r6 r7")


def test_a_joker_stays_when_its_set_shrinks():
    turn = position(table="r1-4 j / r2-4", rack="k1 b1 k2 b2 k3 b3 k4 b4")
    assert turn.allows("r2-4 j / kbr1 / kbr2 / kbr3 / kbr4")


def test_a_joker_may_move_to_an_old_set_along_with_a_neighbour():
    turn = position(table="r4 j r6 / r1 r2 r3", rack="k6 b6")
    assert turn.allows("r1 r2 r3 r4 j / k6 b6 r6")


def test_a_neighbour_counts_only_beyond_the_old_set():
    turn = position(table="b3 r3 j / r1 r2 r3", rack="k3")
    assert turn.refusal("k3 b3 r3 / r1 r2 r3 j") is HUNG


def test_a_new_twin_of_an_old_set_is_a_new_set():
    turn = position(table="b3 r3 j / o7-9", rack="k3 o7-9")
    assert turn.allows("k3 b3 r3 / o7-9 / o7-9 j")


def test_one_of_two_old_twins_is_still_an_old_set():
    turn = position(table="b3 r3 j / o7-9 / o7-9", rack="k3")
    assert turn.refusal("k3 b3 r3 / o7-9 / o7-9 j") is HUNG


def test_an_old_set_with_its_own_joker_is_still_an_old_set():
    turn = position(table="b3 r3 j / o7 o8 j", rack="k3")
    assert turn.refusal("k3 b3 r3 / o7 o8 j j") is HUNG


def test_a_joker_cannot_stand_for_the_one_that_an_old_set_had():
    turn = position(table="b3 r3 j / o7 o8 j", rack="k3 o9 k10 k11")
    assert turn.allows("k3 b3 r3 / o7 o8 o9 j / k10 k11 j")


def test_a_rack_joker_may_go_anywhere():
    assert position(table="o7-9", rack="j").allows("o7-9 j")


@pytest.mark.parametrize("after", ["kbr3 / o7-9 j / k8 k9 j", "kbr3 / k8 k9 j / o7-9 j"])
def test_jokers_are_alike_so_the_rack_joker_is_the_one_on_the_old_set(after):
    assert position(table="b3 r3 j / o7-9", rack="k3 j k8 k9").allows(after)


def test_by_default_the_turns_rack_tile_may_go_anywhere():
    assert position(table="b3 r3 j / o5-9", rack="k3").allows("kbr3 / o5-7 / o8 o9 j")


def test_with_rack_tile_the_jokers_new_set_needs_one():
    turn = position(table="b3 r3 j / o5-9", rack="k3 o10", joker_reuse="with_rack_tile")
    error = turn.error("kbr3 / o5-7 / o8 o9 j")
    assert (error.reason, error.sets) == (Reason.JOKER_NEEDS_RACK_TILE, (2,))
    assert turn.allows("kbr3 / o5-7 / o8 o9 o10 j")


def test_with_rack_tile_a_rack_joker_is_such_a_tile_only_in_the_same_set():
    turn = position(table="b3 r3 j / o5-9", rack="k3 j", joker_reuse="with_rack_tile")
    assert turn.allows("kbr3 / o5-7 / o8 o9 j j")
    assert turn.refusal("kbr3 / o5 o6 j / o7-9 j") is Reason.JOKER_NEEDS_RACK_TILE


def test_with_rack_tile_a_joker_that_keeps_a_neighbour_needs_none():
    turn = position(table="r5 r6 r7 j / kbo7 r7", rack="r4", joker_reuse="with_rack_tile")
    assert turn.allows("r4 r5 r6 / kbr7 / o7 r7 j")


def test_with_rack_tile_jokers_that_stay_in_a_set_of_jokers_need_none():
    turn = position(table="j j j / r1-3", rack="r4", jokers=3, joker_reuse="with_rack_tile")
    assert turn.allows("j j j / r1-4")


def test_with_rack_tile_a_joker_still_cannot_be_hung():
    turn = position(table="b3 r3 j / o7-9", rack="k3 o11", joker_reuse="with_rack_tile")
    assert turn.refusal("kbr3 / o7-9 j o11") is HUNG


def test_a_free_joker_may_go_anywhere_on_the_table():
    assert position(table="b3 r3 j / o7-9", rack="k3", joker_reuse="free").allows("kbr3 / o7-9 j")
    assert position(table="r3 j r5", rack="r4", joker_reuse="free").allows("r3-5 j")


def test_a_joker_stays_when_its_set_grows_to_look_like_another():
    assert position(table="r5 r6 j / r4-6", rack="r3 r4").allows("r4-6 j / r3-6")


@pytest.mark.parametrize("after", ["r3 r4 j r6 j", "r3 j r5 r6 j"])
def test_each_of_two_jokers_in_a_run_has_its_own_gap(after):
    assert position(table="r3 j j r6", rack="r4 r5").refusal(after) is HUNG


def test_if_some_account_hangs_no_joker_the_missing_rack_tile_is_the_reason():
    turn = position(table="b3 r3 j / o5-9 / k9-11", rack="k3 j", joker_reuse="with_rack_tile")
    assert turn.refusal("kbr3 / o5-7 / o8 o9 j / k9-11 j") is Reason.JOKER_NEEDS_RACK_TILE
