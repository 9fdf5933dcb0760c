import json

from tests.support.command import rummikub


def test_a_heap_goes_back_into_sets():
    done = rummikub("arrange", "r3 k7 r1", "b7", "r2, o7")
    assert done.stdout.splitlines() == ["k7 b7 o7", "r1 r2 r3", "Every tile is in a set."]


def test_tiles_left_over_are_named():
    assert "Left over: o13" in rummikub("arrange", "r1-3 o13").stdout
    answer = json.loads(rummikub("arrange", "o13 k1", "--json").stdout)
    assert answer == {"table": [], "left_over": "k1 o13"}


def test_a_third_copy_needs_the_big_box():
    refused = rummikub("arrange", "r1-3 r1-3 r1-3")
    assert refused.returncode == 2
    assert "copies=3" in refused.stderr
    assert rummikub("arrange", "r1-3 r1-3 r1-3", "--rule", "copies=3").stdout.count("r1 r2 r3") == 3


def test_rows_that_are_given_stay_as_far_as_they_can():
    runs = "k1 k2 k3 / b1 b2 b3 / r1 r2 / r3"
    groups = "k1 b1 r1 / k2 b2 r2 / k3 b3 / r3"
    assert rummikub("arrange", runs).stdout.startswith("k1 k2 k3\n")
    assert rummikub("arrange", groups).stdout.startswith("k1 b1 r1\n")
