from dataclasses import FrozenInstanceError
from itertools import islice
from pickle import dumps, loads
from random import Random

import pytest

from rummikub import Game, Position, Rules, RummikubError, format_tiles, parse_tiles
from tests.solver.positions import random_position
from tests.support.house_rules import random_rules


def test_the_text_names_only_what_is_not_usual():
    assert str(Position("r5 j")) == "rack: r5 j"
    position = Position("r5", "kbo4 / r1-3", opened=False, rules=Rules(runs="circular", jokers=0))
    assert str(position) == (
        "rack: r5; table: k4 b4 o4 / r1 r2 r3; opened: no; rules: jokers=0 runs=circular"
    )


def test_the_text_holds_all_of_any_position():
    random = Random(0)
    for _ in range(200):
        rules = random_rules(random, turn_seconds=random.choice((None, 60, 90)))
        size = {"sets": random.randrange(4), "rack": random.randrange(9)}
        position = random_position(random, rules, **size, opened=random.random() < 0.5)
        for twin in (Position.parse(str(position)), eval(repr(position)), loads(dumps(position))):
            for part in ("rack", "table", "opened", "rules"):
                assert getattr(twin, part) == getattr(position, part)


@pytest.mark.parametrize(
    "typed",
    [
        "Table: red 1-3 | kbo7\r\nRack: 5 blue, joker\r\nOpened: YES\r\n",
        "\ufeff rack : b5; j; table: [r1 r2 r3] [k7 b7 o7]; rules:;",
    ],
)
def test_it_may_be_typed_loosely(typed):
    assert Position.parse(typed) == Position("b5 j", "r1-3 / kbo7")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "written like 'rack: "),
        ("r5 r6", "written like 'rack: "),
        ("table: r1-3", "written like 'rack: "),
        ("rack: r1; rack: r2", "one 'rack:', not 2"),
        ("rack: r1; opened: maybe", "'opened: yes' or 'opened: no', not 'maybe'"),
        ("rack: r1; rules: colours=5", "no rule 'colours'"),
        ("rack: r14", "r14"),
        ("rack: r1 r1; table: r1-3", "3 of r1"),
        ("rack: r1; table: r12 r13 r1", "illegal set"),
        ("rack: " + "r1 " * 4000, "longer than 10,000"),
    ],
)
def test_what_is_no_position_is_refused_with_its_cause(text, cause):
    with pytest.raises(RummikubError, match=cause):
        Position.parse(text)


def test_positions_that_differ_only_in_order_are_one():
    one = Position("r5 k9", "r1 r2 r3 / k7 b7 o7")
    assert {one, Position("k9 r5", "o7 b7 k7 / r3 r2 r1", rules=Rules(copies=2))} == {one}
    others = [
        Position("r5", one.table),
        Position(one.rack, "r1-3"),
        Position(one.rack, one.table, opened=False),
        Position(one.rack, one.table, rules=Rules(jokers=4)),
        str(one),
    ]
    assert one not in others
    with pytest.raises(FrozenInstanceError):
        one.opened = False


def test_a_joker_at_either_end_of_a_run_makes_another_position():
    assert Position("k1", "j r9 r10") != Position("k1", "r9 r10 j")


@pytest.mark.parametrize("rules", ["runs=one_high; jokers=4", "runs = one_high, jokers =4"])
def test_rules_may_be_spaced_and_parted_as_people_do(rules):
    assert Position.parse(f"rack: r1; rules: {rules}").rules == Rules(runs="one_high", jokers=4)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"opened": "no"}, "True or False"),
        ({"rules": {"jokers": 4}}, "Give rules as Rules"),
        ({"table": parse_tiles("r1-3")}, "r1 is a single tile"),
        ({"rules": Rules(jokers=0)}, r"the game has 0\.$"),
    ],
)
def test_a_programmers_slip_is_named(options, cause):
    with pytest.raises(RummikubError, match=cause):
        Position("j", **options)


def test_a_views_position_is_its_own_seats():
    game = Game.from_position(["r1", "k2 k3"], "b1-3", opened=[True, False])
    assert game.view(1).position == Position("k2 k3", "b1-3", opened=False)


def test_plays_come_biggest_first():
    plays = Position("r4 r5 k9", "r1-3").plays()
    assert [format_tiles(play.played) for play in plays] == ["r4 r5", "r4"]


def test_the_first_plays_of_a_big_rack_come_without_the_millions_after_them():
    plays = Position("r1-13 k1-13 b1-4", "o1-13 / b5-13").plays()
    assert [len(play.played) for play in islice(plays, 3)] == [30, 29, 29]
