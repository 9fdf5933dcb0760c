"""Tiles and sets as people write them."""

import json
from pathlib import Path

import pytest

from rummikub import format_table, format_tiles, parse_table, parse_tiles
from rummikub.core.tiles import tiles_on
from tests.core.typed.refusals import is_readable, refusal_of

TYPING = Path(__file__).parents[2] / "cases" / "typing.jsonl"
CASES = [json.loads(line) for line in TYPING.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: ascii(case["text"]))
def test_a_case_is_read_or_named_on_a_rack_and_on_a_table(case):
    if case.get("or_refused") and not is_readable(case["text"]):
        assert refusal_of(case["text"]).cause == "ambiguous"
    elif "reads" in case:
        assert format_tiles(parse_tiles(case["text"])) == case["reads"]
        assert format_tiles(tiles_on(parse_table(case["text"]))) == case["reads"]
        assert "table" not in case or format_table(parse_table(case["text"])) == case["table"]
    else:
        for parse in (parse_tiles, parse_table):
            message = str(refusal_of(case["text"], parse))
            assert [name for name in case["names"] if name not in message] == []


@pytest.mark.parametrize(
    ("typed", "tiles"),
    [
        ("r1 7", "r1 r7"),
        ("red 7 8 blue 9 10", "r7 r8 b9 b10"),
        ("7 8 red 9 10 blue", "r7 r8 b9 b10"),
        ("7,8,9r 1,2b", "r7 r8 r9 b1 b2"),
        ("rot 7, 8 blau, schwarz 9", "r7 b8 k9"),
        ("rot 1 2; 4, 5 blau", "r1 r2 b4 b5"),
        ("r5 j 7", "r5 j r7"),
        ("red j 8 9", "j r8 r9"),
        ("5 joker 7 rouge", "r5 j r7"),
        ("7 red, blue and black", "r7 b7 k7"),
        ("7 red j blue", "r7 j b7"),
        ("k b o7", "k7 b7 o7"),
        ("k2k3jk5", "k2 k3 j k5"),
        ("10r11rj13r", "r10 r11 j r13"),
        ("r5r6JK", "r5 r6 j"),
        ("r7🃏r9", "r7 j r9"),
        ("빨강7파랑7조커", "r7 b7 j"),
        ("r1-r2-r3", "r1 r2 r3"),
        ("r1-5-9", "r1 r5 r9"),
        ("R7 - B7 - O7", "r7 b7 o7"),
        ("r7-b7", "r7 b7"),
        ("red-7 blue-7", "r7 b7"),
        ("r1-3k4-5", "r1 r2 r3 k4 k5"),
        ("r1-3 5 7-8", "r1 r2 r3 r5 r7 r8"),
        ("rood 1 t/m 3, blauw 1 tot en met 2", "r1 r2 r3 b1 b2"),
        ("red 1 to red 3", "r1 r2 r3"),
        ("1 à 3 rouge", "r1 r2 r3"),
        ("빨강 1~3", "r1 r2 r3"),
        ("r1..3", "r1 r2 r3"),
        ("rojo 4, 5 y 6", "r4 r5 r6"),
        ("red 4 5 y 6", "r4 r5 o6"),
        ("r7 r8 and a joker.", "r7 r8 j"),
        ("r7 r8, 2 jokers", "r7 r8 j j"),
        ("rot 1 2 Joker", "r1 r2 j"),
        ("r7+b7+k7", "r7 b7 k7"),
        ("('r5', 'b5')", "r5 b5"),
        ('{"red": [1, 2], "blue": [4]}', "r1 r2 b4"),
        ("red:\n1 2\nblue:\n4", "r1 r2 b4"),
        ("r1 r2 / k3", "r1 r2 k3"),
        ("[]", ""),
        ("r1-5 7b", "r1 r2 r3 r4 r5 b7"),
        ("red 7 1-3 black", "r7 k1 k2 k3"),
        ("1 2r", "r1 r2"),
        ("7 red/blue/black", "r7 b7 k7"),
        ("red 3/4/5", "r3 r4 r5"),
        ("r1 wild card r3", "r1 j r3"),
        ("r5*7", "r5 j r7"),
        ("een rode 7 en een blauwe 7", "r7 b7"),
        ("un 7 rouge et un 7 bleu", "r7 b7"),
        ("blue 9 a blue 11", "b9 b11"),
        ("rojo 1 a rojo 3", "r1 r2 r3"),
        ("3 4 5 in het rood", "r3 r4 r5"),
        ("the 9 of blue", "b9"),
    ],
)
def test_a_rack_as_people_write_it(typed, tiles):
    assert format_tiles(parse_tiles(typed)) == tiles


@pytest.mark.parametrize(
    ("typed", "tiles"),
    [
        ("blue 8 9, black joker", "b8 b9 j"),
        ("7 noir, joker rouge", "k7 j"),
        ("3 4 azul comodín rojo", "b3 b4 j"),
        ("black joker r7 r8", "j r7 r8"),
        ("r5 r6 RJ", "r5 r6 j"),
        ("red 4 5 joker, black joker", "r4 r5 j j"),
        ("red: 1 2, black: joker", "r1 r2 j"),
        ("7 red joker", "r7 j"),
        ("7 red joker 7 blue", "r7 j b7"),
        ("red 7 joker blue 7", "r7 j b7"),
        ("red 1 2, blue joker 8 9", "r1 r2 j b8 b9"),
        ("red: 1, black: joker, 8", "r1 j k8"),
    ],
)
def test_a_colour_beside_a_joker_is_the_jokers_unless_a_number_needs_it(typed, tiles):
    assert format_tiles(parse_tiles(typed)) == tiles


@pytest.mark.parametrize(
    ("typed", "table"),
    [
        ("Black / Blue / Red 9 / r1-3", "k9 b9 r9 / r1 r2 r3"),
        ("r5/b5/o5", "r5 b5 o5"),
        ("r5\nb5\no5", "r5 b5 o5"),
        ("r5/k9", "r5 / k9"),
        ("R5 / B5 / O5", "r5 / b5 / o5"),
    ],
)
def test_slashes_may_also_separate_the_tiles_of_one_set(typed, table):
    assert format_table(parse_table(typed)) == table


@pytest.mark.parametrize(
    "typed",
    [
        "[r1 r2 r3] [r4 r5 r6]",
        "(r1,2,3)(r4,5,6)",
        "{red 1-3}, {red 4-6}",
        '["r1 r2 r3", "r4 r5 r6"]',
        '[["R1", "R2", "R3"], ["R4", "R5", "R6"]]',
        json.dumps([["r1", "r2", "r3"], ["r4", "r5", "r6"]], indent=2),
        "r1r2r3/r4r5r6",
        "[r1] [r2] [r3] / [r4] [r5] [r6]",
        "1 2 3 rouge | 4 5 6 rouge",
        "1. red 1 2 3\n2. red 4 5 6",
        "- r1 r2 r3\n- r4 r5 r6",
    ],
)
def test_brackets_lines_and_quotes_separate_sets(typed):
    assert format_table(parse_table(typed)) == "r1 r2 r3 / r4 r5 r6"


@pytest.mark.parametrize(
    "typed",
    [
        "red 1 2 3, black 7 8 9",
        "red 1, 2, 3; black 7, 8, 9",
        "red 1, 2, 3, black 7, 8, 9",
        "r1,2,3 k7 8 9",
        "r1r2r3 k7k8k9",
        "R1-R2-R3 K7-K8-K9",
        "r1 r2 r3 - k7 k8 k9",
        "r1-3 - k7-9",
        "1 2 3 rojo y 7 8 9 negro",
    ],
)
def test_weaker_marks_separate_sets_where_only_that_makes_sets(typed):
    assert format_table(parse_table(typed)) == "r1 r2 r3 / k7 k8 k9"
