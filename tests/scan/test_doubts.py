from math import pi
from random import Random

import pytest

from rummikub import format_table, format_tiles
from rummikub.core.tiles import TILES
from tests.scan.finds import column, doubtful, find, row, scan, table


def test_a_plain_tile_is_sure_and_an_unclear_one_names_what_else_it_may_be():
    plain, unclear = scan(column(["r1", {"b6": 0.7, "b9": 0.2, "b8": 0.1}])).tiles
    assert plain.sure
    assert (str(unclear.tile), unclear.sure, format_tiles(unclear.alternatives[:2])) == (
        "b6",
        False,
        "b9 b8",
    )


def test_a_set_confirms_a_tile_that_is_nearly_sure():
    nearly, unclear = {"b6": 0.96, "b9": 0.04}, {"b6": 0.8, "b9": 0.2}
    assert doubtful(scan(row(["b5", nearly, "b7"]))) == []
    assert doubtful(scan(row(["b5", nearly]))) == ["b6"]
    assert doubtful(scan(row(["b5", unclear, "b7"]))) == ["b6"]


def test_a_tile_that_is_changed_to_make_a_set_is_doubtful():
    result = scan(row(["b5", {"b9": 0.52, "b6": 0.48}, "b7"]))
    assert (format_table(result.table), doubtful(result)) == ("b5 b6 b7", ["b6"])
    assert str(result.tiles[1].alternatives[0]) == "b9"


def test_an_illegal_row_that_is_plain_to_see_is_left_as_it_is():
    result = scan(row(["b5", {"b9": 0.9999, "b6": 0.0001}, "b7"]))
    assert (format_table(result.table), doubtful(result)) == ("b5 b9 b7", [])


def test_what_is_a_set_goes_by_the_house_rules():
    found = row(["b12", "b13", {"b7": 0.6, "b1": 0.4}])
    assert format_table(scan(found).table) == "b12 b13 b7"
    assert format_table(scan(found, runs="one_high").table) == "b12 b13 b1"


def test_a_third_copy_gives_way_to_what_it_looks_like():
    result = scan(column(["r7", "r7", {"r7": 0.7, "o7": 0.3}]))
    assert (format_table(result.table), doubtful(result)) == ("r7 / r7 / o7", ["o7"])


def test_three_plain_copies_are_all_doubtful_unless_the_box_has_three():
    assert doubtful(scan(column(["r7"] * 3))) == ["r7"] * 3
    assert doubtful(scan(column(["r7"] * 3), copies=3)) == []


def test_many_third_copies_mean_the_larger_box():
    assert doubtful(scan(column(["r1", "r2", "r3", "r4"] * 3))) == []


def test_a_numeral_that_the_frame_cuts_is_doubtful():
    assert doubtful(scan(row("r1 r2 r3", 5 + 200j))) == ["r1"]


def test_what_may_be_no_tile_is_doubtful_or_dropped():
    found = [*row("r1 r2", is_tile=0.6), *row("k1 k2", 400 + 400j, is_tile=0.2)]
    assert (table(found), doubtful(scan(found))) == ("r1 r2", ["r1", "r2"])


def test_a_find_that_lies_alone_must_be_plain_to_see():
    assert table([find("r1", 200 + 200j), find("k1", 400 + 400j, is_tile=0.8)]) == "r1"
    assert scan(column([{"k1": 0.4, "k7": 0.3, "j": 0.3}])).advice == "no_tiles"


def test_a_tile_that_is_found_twice_counts_once():
    assert table([find("r1", 200 + 200j), find("r7", 210 + 215j, is_tile=0.95)]) == "r1"


def test_lettering_far_smaller_than_the_tiles_is_no_tile():
    letters = row([{"k1": 0.5, "k7": 0.5}] * 5, 900 + 900j, size=0.3)
    assert table(row("r1 r2 r3") + letters) == "r1 r2 r3"


def test_a_plain_tile_of_an_odd_size_is_doubtful():
    assert doubtful(scan([*row("r1 r2 r3"), find("k1", 900 + 900j, size=3)])) == ["k1"]


@pytest.mark.parametrize(
    ("found", "advice"),
    [
        ([], "no_tiles"),
        (row("r1 r2 r3", blur=0.1), "blurred"),
        (row("r1 r2 r3", size=0.3), "distant"),
    ],
)
def test_a_poor_photo_gets_advice_and_no_guess(found, advice):
    result = scan(found)
    assert (result.advice, result.tiles, result.table) == (advice, (), ())


@pytest.mark.parametrize("seed", range(30))
def test_no_tile_is_ever_changed_silently(seed):
    rng = Random(seed)
    looks = []
    for _ in range(12):
        chance = rng.choice([0.51, 0.7, 0.95, 0.999])
        first, second = map(str, rng.sample(TILES[:5], 2))
        looks.append({first: chance, second: 1 - chance})
    found = [
        one for i in range(4) for one in row(looks[3 * i : 3 * i + 3], complex(200, 200 + 200 * i))
    ]
    for look, one in zip(looks, scan(found).tiles, strict=True):
        assert str(one.tile) == next(iter(look)) or not one.sure


def test_a_six_that_alone_seems_upside_down_is_doubtfully_a_nine():
    result = scan([*row("k1 r4 b12"), find("o6", 355 + 200j, pi)])
    assert (format_table(result.table), doubtful(result)) == ("k1 r4 b12 o9", ["o9"])


def test_a_six_that_is_upside_down_in_its_run_is_still_a_six():
    assert table([*row("o3 o4 o5"), find("o6", 355 + 200j, pi)]) == "o3 o4 o5 o6"


def test_in_a_heap_a_six_may_face_any_way():
    heap = [find(f"k{n}", 200 * n + 200j, n) for n in range(1, 6)]
    assert doubtful(scan([*heap, find("o6", 600 + 400j, pi)])) == []


def test_a_six_may_lie_in_a_row_that_faces_another_player():
    ours = row("k1 k2 k3 k4 k5 k7", 200 + 300j)
    assert doubtful(scan([*ours, *row("r11 b6", 350 + 200j, pi)])) == []
