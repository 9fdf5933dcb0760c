"""What is unclear is refused, and the message says why."""

import pytest

from rummikub import parse_table
from rummikub.core.notation import MAX_TEXT_LENGTH
from tests.core.typed.refusals import refusal_of


@pytest.mark.parametrize(
    ("typed", "word", "readings"),
    [
        ("r1 BK4", "bk4", ("k4", "b4 k4")),
        ("or 7", "or 7", ("o7", "o7 r7")),
        ("[bk1-3]", "bk1-3", ("k1", "b1 k1")),
        ("7bl", "7bl", ("k7", "b7")),
        ("bla 7", "bla 7", ("k7", "b7")),
        ("n7", "n7", ("k7", "o7")),
        ("a7", "a7", ("b7", "o7")),
        ("r5 r6 j7", "j7", ("j", "o7")),
        ("r1-3-j", "r1-3-j", ("r1 r2 r3", "r1 r3")),
        ("blau 7, 2 Joker", "2 joker", ("b2 j", "j j")),
        ("r5, 1 red joker", "1 red joker", ("r1 j", "j")),
        ("blue 8 9 black joker", "black joker", ("k9 j", "b9 j")),
        ("red 5 black joker 7", "black joker", ("k7", "r7")),
        ("r5 6 bj", "bj", ("b6 j", "r6 j")),
        ("4bk", "4bk", ("k4", "b4 k4")),
        ("bb4", "bb4", ("b4", "b4 b4")),
        ("oy7", "oy7", ("o7", "o7 o7")),
        ("7 red red", "7 red red", ("r7", "r7 r7")),
        ("k6*2", "k6*2", ("k6 j k2", "k6 k6")),
        ("k6 (2)", "k6 (2)", ("k6 k2", "k6 k6")),
        ("red 5, 2 blue 7", "2 blue 7", ("r2 b7", "b7 b7")),
    ],
)
def test_what_could_mean_two_things_is_refused_with_both(typed, word, readings):
    refusal = refusal_of(typed)
    assert (refusal.word, refusal.cause, refusal.readings) == (word, "ambiguous", readings)


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("7 8 9", "7"),
        ("red 7 8 9 blue", "8"),
        ("2 red 7", "7"),
        ("r1 r2 r3 / 5 6 7", "5"),
        ("red blue 7 8", "7"),
        ("7 7 7 rbk", "7"),
        ("blue 8 9, black", "9"),
        ("5 6 7, red joker", "5"),
    ],
)
def test_a_colour_is_not_guessed(typed, word):
    refusal = refusal_of(typed)
    assert (refusal.word, refusal.cause) == (word, "unclear_colour")


@pytest.mark.parametrize(
    "typed",
    [
        "r5 r6 j(r7)",
        "r7 x2",
        "r789",
        "azul k4",
        "jokers",
        "r1-",
        "-",
        "and",
        "r1 to b3",
        "k6,2k6",
        "r1 2*k6",
        "r7 b j",
        "w5",
        "rood 7 of 8",
        "rood een 2 3",
        "double r7",
    ],
)
def test_nothing_is_dropped_or_made_up(typed):
    assert refusal_of(typed).word in typed


@pytest.mark.parametrize(
    "joker",
    [
        "mirror joker",
        "colour-change joker",
        "doppeljoker",
        "dubbele joker",
        "joker miroir",
        "comodín doble",
        "더블 조커",
    ],
)
def test_a_joker_of_rummikub_twist_is_named_as_one(joker):
    refusal = refusal_of(f"b3 {joker} b6")
    assert (refusal.word, refusal.cause) == (joker, "special_joker")


@pytest.mark.parametrize(
    "piece", ["red joker ", "r ", "1 ", "r1-", "j", "[", "rot 1,", "9", "\ufdfa"]
)
def test_the_longest_text_gives_a_short_message(piece):
    text = piece * (MAX_TEXT_LENGTH // len(piece) - 3) + " x"
    assert len(str(refusal_of(text, parse_table))) < 200
