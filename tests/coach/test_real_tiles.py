from random import Random

import pytest

from rummikub import Game, Play, Rules, RummikubError, make_bot, parse_table, parse_tiles
from rummikub.coach.real_tiles.first_player import PickWanted, first_player
from rummikub.coach.real_tiles.move_check import MoveToCheck, check_move
from rummikub.coach.real_tiles.put_back import RowsToPutBack, put_back
from rummikub.coach.real_tiles.table_check import RowsToCheck, check_table
from rummikub.core.notation import format_sets
from rummikub.core.sets import read_set
from rummikub.core.tiles import tiles_on
from tests.support.house_rules import random_rules
from tests.support.messes import legal_table, muddled


def checked(rows, rack="", **options):
    asked = RowsToCheck(rows=parse_table(rows), rack=parse_tiles(rack), rules=Rules(**options))
    return check_table(asked)


def judged(before, after, opened=None, **options):
    tables = {"before": parse_table(before), "after": parse_table(after)}
    return check_move(MoveToCheck(**tables, opened=opened, rules=Rules(**options)))


def restored(rows, earlier=""):
    return put_back(RowsToPutBack(rows=parse_table(rows), earlier=parse_table(earlier)))


def placed(tiles, *places):
    return {"tiles": tiles, "places": list(places)}


def test_a_run_may_lie_right_to_left_and_sets_may_touch():
    answer = checked("r9 r8 j / k1 k2 k3 b7 o7 r7 / b2 b1 b3")
    assert answer["sets"] == ["j r8 r9", "k1 k2 k3", "b7 o7 r7", "b1 b2 b3"]
    assert not answer["faults"]
    assert answer["touching"] == [placed("k1 k2 k3 b7 o7 r7", 3, 4, 5, 6, 7, 8)]
    assert answer["out_of_order"] == [placed("b2 b1 b3", 9, 10, 11)]


@pytest.mark.parametrize("row", ["r4 r5 r6 r1 r2 r3", "r1 r2 r3 r6 r5 r4", "r6 r5 r4 r1 r2 r3"])
def test_two_runs_that_touch_are_not_one_run_out_of_order(row):
    assert sorted(checked(row)["sets"]) == ["r1 r2 r3", "r4 r5 r6"]
    opening = judged("r1 r2 r3 / r4 r5 r6", f"{row} / k10 b10 o10", opened=False)
    assert opening["verdict"]["reason"] is None


def test_each_faulty_row_is_named_with_what_would_mend_it():
    gap, short, odd = checked("k1 k2 k3 / r3 r4 r6 / b9 b10 / o5 o6 k7 o7")["faults"]
    assert gap["row"] == placed("r3 r4 r6", 3, 4, 5)
    assert (gap["advice"]["code"], gap["advice"]["named"]) == ("gap", "r5")
    assert short["completed_by"] == "b8 b11"
    assert (odd["advice"]["code"], odd["advice"]["named"]) == ("odd_colour", "k7")
    assert gap["completed_by"] == odd["completed_by"] == ""


@pytest.mark.parametrize(
    ("row", "completed_by"),
    [("r1 r2 b3 r4 r5", "r3"), ("k5 k5 b5", "o5 r5"), ("r1 r2 r9", "r3"), ("j j", "")],
)
def test_where_taking_a_tile_out_leaves_no_set_it_says_what_would_complete_one(row, completed_by):
    assert checked(row)["faults"][0]["completed_by"] == completed_by


def test_an_illegal_move_costs_three_tiles_only_if_it_changed_a_set_against_a_clock():
    assert judged("r1 r2 r3", "r1 r2 r3 / k5 b5")["verdict"]["penalty"] == 1
    assert judged("r1 r2 r3", "r1 r2 r3 b4")["verdict"]["penalty"] == 3
    assert judged("r1 r2 r3", "r1 r2 r3 b4", turn_seconds=None)["verdict"]["penalty"] == 1


def test_a_set_with_a_space_in_it_is_one_fault_that_joining_mends():
    halves, other = checked("r2 r3 r4 / r5 / r6 r7 / k9")["faults"]
    assert (halves["row"], halves["joins"]) == (placed("r5", 3), placed("r6 r7", 4, 5))
    assert (other["row"], other["joins"]) == (placed("k9", 6), None)
    assert checked("r2 r3 r4 / r5")["faults"][0]["joins"] == placed("r2 r3 r4", 0, 1, 2)


def test_among_sets_that_touch_only_the_faulty_one_is_at_fault():
    row = "r1 r2 r3 k7 b7 o7 r9 b4 b5 b6"
    (fault,) = checked(row)["faults"]
    assert (fault["row"], fault["advice"]["named"]) == (placed("k7 b7 o7 r9", 3, 4, 5, 6), "r9")
    answer = restored(row)
    assert (answer["moved"], answer["left_over"]) == (0, placed("r9", 6))


def test_a_table_is_checked_by_the_house_rules():
    assert checked("r12 r13 r1")["faults"]
    assert not checked("r1 r13 r12", runs="one_high")["faults"]
    assert checked("r5 j j", jokers_per_set=1)["faults"][0]["advice"]["code"] == "too_many_jokers"


def test_more_copies_than_the_box_holds_are_named_on_the_table_and_the_rack():
    rows = "r1 r2 r3 / r3 r4 r5"
    assert checked(rows, "k1 r3")["excess"] == [
        {"copies": placed("r3 r3 r3", 2, 3, 7), "in_box": 2}
    ]
    assert not checked(rows, "k1 r3", copies=3)["excess"]


def test_the_twin_that_moves_is_the_one_that_is_not_needed_where_it_lies():
    answer = restored("r3 r4 r5 / k5 b5 / r5 r6 r7 r8 / o12")
    step = {"moved": placed("r5", 5), "onto": placed("k5 b5", 3, 4), "makes": "k5 b5 r5"}
    assert answer["steps"] == [{**step, "missing": ""}]
    assert (answer["moved"], answer["left_over"]) == (1, placed("o12", 9))


@pytest.mark.parametrize("rows", ["", "j r5 r6 / r9 r8 j", "k1 k2 k3 b7 o7 r7"])
def test_a_legal_table_is_left_as_it_lies(rows):
    assert not restored(rows)["steps"]


def test_a_joker_keeps_its_end_of_a_run():
    assert restored("j r5 / r6")["table"] == ["j r5 r6"]


def test_a_row_is_built_on_once_the_tile_in_its_way_has_gone():
    steps = restored("r1 r2 k9 / b9 o9 / r3")["steps"]
    assert [step["makes"] for step in steps] == ["b9 o9 k9", "r1 r2 r3"]


def test_an_earlier_table_is_restored_exactly():
    answer = restored("r1 r2 r3 r4 / k4 b4 / r9 r10 j", earlier="r1 r2 r3 / k4 b4 o4 / j r9 r10")
    assert answer["table"] == ["r1 r2 r3", "k4 b4 o4", "j r9 r10"]
    assert (answer["left_over"], answer["missing"]) == (placed("r4", 3), "o4")
    assert [step["makes"] for step in answer["steps"]] == ["k4 b4 o4", "j r9 r10"]


@pytest.mark.parametrize("has_earlier", [False, True])
@pytest.mark.parametrize("seed", range(15))
def test_following_the_steps_by_their_places_makes_the_table(seed, has_earlier):
    random = Random(seed)
    rules = random_rules(random)
    table = legal_table(random, rules, 50)
    rows = muddled(random, table, rules, moves=8, from_rack=2)
    answer = put_back(RowsToPutBack(rows=rows, earlier=table if has_earlier else (), rules=rules))
    tiles, places = tiles_on(rows), iter(range(200))
    lying = [{next(places) for _ in row} for row in rows]
    gone = answer["left_over"]["places"]
    for step in answer["steps"]:
        used = step["moved"]["places"] + step["onto"]["places"]
        assert sorted(tiles[place] for place in used) == sorted(parse_tiles(step["makes"]))
        gone = gone + used
    assert len(set(gone)) == len(gone)
    untouched = tuple(tuple(tiles[at] for at in sorted(row - set(gone))) for row in lying)
    assert not check_table(RowsToCheck(rows=tuple(filter(None, untouched)), rules=rules))["faults"]
    assert all(read_set(parse_tiles(text), rules) for text in answer["table"])
    if has_earlier:
        assert answer["table"] == format_sets(table)
        assert answer["moved"] <= 8


def test_whether_the_player_had_opened_is_asked_only_if_it_decides():
    before, after = "r1 r2 r3", "r1 r2 r3 r4"
    assert judged(before, after)["verdict"] is None
    assert judged(before, after, opened=True)["verdict"]["reason"] is None
    assert judged(before, after, opened=False)["verdict"]["reason"] == "table_used_before_opening"
    for other, reason in (("k10 b10 o10", None), ("k1 k2", "invalid_set")):
        answer = judged(before, f"{before} / {other}")
        assert (answer["opening_matters"], answer["verdict"]["reason"]) == (False, reason)


def test_a_play_on_an_empty_table_is_an_opening():
    verdict = judged("", "k9 b9 o9", opened=True)["verdict"]
    assert (verdict["reason"], verdict["points"]) == ("opening_too_low", 27)
    assert judged("", "k9 b9 o9", opening_points=25)["verdict"]["reason"] is None


def test_a_run_seen_from_across_the_table_keeps_its_worth():
    assert judged("", "r10 r9 j")["verdict"]["points"] == 27
    assert judged("", "j r10 r9")["verdict"]["points"] == 30


def test_a_set_laid_against_another_does_not_use_it():
    answer = judged("r7 r8 r9 r10", "r7 r8 r9 r10 k10 b10 o10", opened=False)
    assert (answer["verdict"]["reason"], answer["verdict"]["points"]) == (None, 30)
    assert answer["laid"] == placed("k10 b10 o10", 4, 5, 6)


def test_a_hung_joker_is_named_with_the_sets_that_changed():
    before, after = "r3 j r5 / k7 k8 k9 / b1 b2 b3", "b1 b2 b3 / r3 r4 r5 / k7 k8 k9 j"
    answer = judged(before, after)
    assert answer["verdict"]["reason"] == "joker_needs_new_set"
    assert answer["verdict"]["at_fault"] == [placed("k7 k8 k9 j", 6, 7, 8, 9)]
    assert [row["tiles"] for row in answer["changed"]] == ["r3 j r5", "k7 k8 k9"]
    assert judged(before, after, opened=True, joker_reuse="free")["verdict"]["reason"] is None


def test_the_twin_that_was_laid_or_taken_is_told_from_the_other():
    short, long = "r4 k4 b4 / r1 r2 r3", "r4 k4 b4 / r1 r2 r3 r4"
    assert judged(short, long)["laid"] == placed("r4", 6)
    answer = judged(long, short)
    assert (answer["verdict"]["reason"], answer["taken"]) == ("table_tile_taken", placed("r4", 6))


@pytest.mark.parametrize(("before", "after"), [("r1 r2", "r1 r2 r3"), ("", "j j j")])
def test_no_verdict_is_given_on_tables_that_no_game_could_have(before, after):
    with pytest.raises(RummikubError):
        judged(before, after)


@pytest.mark.parametrize("seed", range(6))
def test_every_play_of_a_game_is_legal_however_its_rows_lie(seed):
    random = Random(seed)
    game, bot = Game.new(3, rules=random_rules(random), seed=seed), make_bot("greedy", seed=seed)

    def as_seen(table):
        return tuple(row[:: random.choice((1, -1))] for row in random.sample(table, len(table)))

    while not game.is_over:
        view = game.view()
        game = game.apply(move := bot.choose(view))
        if isinstance(move, Play):
            tables = {"before": as_seen(view.table), "after": as_seen(game.table)}
            answer = check_move(MoveToCheck(**tables, opened=view.has_opened, rules=game.rules))
            assert answer["verdict"]["reason"] is None
            assert sorted(parse_tiles(answer["laid"]["tiles"])) == sorted(game.history[-1].played)


def test_the_highest_pick_starts_and_a_seed_repeats_it():
    picks = [first_player(PickWanted(players=6, seed=seed)) for seed in range(40)]
    for pick in picks:
        highest = max(pick["rounds"][-1], key=lambda one: int(one["tile"][1:]))
        assert highest["seat"] == pick["first"]
    assert {pick["first"] for pick in picks} == set(range(6))
    assert first_player(PickWanted(players=6, seed=0)) == picks[0]
