import json
from dataclasses import replace
from pathlib import Path

import pytest

from rummikub import Result, Rules, parse_tiles
from rummikub.coach.sheet import RackEntry, Sheet, SheetError, score_entries, tally

CASES = Path(__file__).parents[1] / "cases" / "scores.jsonl"


def scores(*racks, **options):
    entries = [RackEntry(*rack) if isinstance(rack, tuple) else RackEntry(rack) for rack in racks]
    return score_entries(entries, Rules(**options)).scores


def fault(*racks):
    with pytest.raises(SheetError) as caught:
        scores(*racks)
    return caught.value.code, caught.value.seats


@pytest.mark.parametrize(
    "rack",
    [
        "42",
        " 42 ",
        "-42",
        "\u221242",
        "\uff14\uff12",
        "5+7+j",
        "5 + 7 + J",
        "5, 7, joker",
        "5 7 *",
        "r5 b7 j",
        "red 5, 7 blue, joker",
        "3-6 11 13",
    ],
)
def test_a_rack_is_its_total_its_numbers_or_its_tiles(rack):
    assert scores(rack, "") == (-42, 42)


@pytest.mark.parametrize("rack", ["", " ", "0"])
def test_a_blank_rack_has_gone_out(rack):
    assert scores("5", rack, "16") == (-5, 21, -16)


def test_with_nobody_out_the_lowest_total_wins():
    assert scores("15", "8", "22", "19") == (-7, 32, -14, -11)


def test_a_joker_costs_what_the_house_rules_say():
    assert scores("j+1", "", joker_penalty=50) == (-51, 51)


def test_tied_totals_need_their_tile_counts():
    assert fault("8", "20", "3+5") == ("tied_totals", (0,))
    assert scores(("8", 1), "20", "3+5") == (12, -12, 0)
    assert scores(("8", 2), "20", "3+5") == (6, -12, 6)


def test_a_tie_among_the_losers_needs_no_counts():
    assert scores("8", "8", "3") == (-5, -5, 10)


def test_only_one_player_goes_out():
    assert fault("", "7", "0") == ("two_out", (0, 2))


@pytest.mark.parametrize(
    "rack", ["5+14", "five", "1.5", "5 x", "<b>", "5-7-9", "5..12", "5~12", "5 to 12", "5/12"]
)
def test_an_unreadable_rack_is_named(rack):
    assert fault("", rack) == ("unreadable_rack", (1,))


def test_numbers_run_together_are_not_taken_for_a_total():
    assert fault("", "5712") == ("total_too_high", (1,))


def test_the_sheet_scores_the_cases_as_the_game_does():
    cases = [json.loads(line) for line in CASES.read_text("utf-8").splitlines()]
    assert cases
    for case in cases:
        racks = [[str(tile.number or "j") for tile in parse_tiles(rack)] for rack in case["racks"]]
        entries = [RackEntry("+".join(rack), len(rack) or None) for rack in racks]
        result = score_entries(entries, Rules(**case.get("rules", {})))
        assert result == Result(tuple(case["scores"]), tuple(case["winners"]))


def test_a_player_who_never_opened_need_not_count_their_rack():
    entries = [
        RackEntry(""),
        RackEntry("", opened=False),
        RackEntry("57", opened=False, could_open=True),
    ]
    assert score_entries(entries, Rules(unopened_penalty=100)).scores == (300, -100, -200)


@pytest.mark.parametrize(
    ("racks", "options"),
    [(["", "j + j", "5 j"], {}), (["", "j j", "j j", "r5 j", "7"], {}), (["", "j"], {"jokers": 0})],
)
def test_a_game_with_more_jokers_than_the_box_is_refused_unless_it_was_stored(racks, options):
    sheet = Sheet(len(racks), [[RackEntry(rack) for rack in racks]], rules=Rules(**options))
    with pytest.raises(SheetError, match="more jokers") as caught:
        tally(sheet)
    assert caught.value.seats == tuple(seat for seat, rack in enumerate(racks) if "j" in rack)
    assert tally(replace(sheet, already_scored=[0]))["wins"][0] == 1


@pytest.mark.parametrize(
    ("rack", "total"), [("4bb", 8), ("4bk", 8), ("k6 2k6", 14), ("blue 8 9 black joker", 47)]
)
def test_an_ambiguous_rack_is_refused_unless_it_was_stored(rack, total):
    sheet = Sheet(2, [[RackEntry(""), RackEntry(rack)]])
    with pytest.raises(SheetError) as caught:
        tally(sheet)
    assert caught.value.code == "unreadable_rack"
    assert tally(replace(sheet, already_scored=[0]))["points"] == (total, -total)


def test_a_larger_box_has_more_jokers():
    racks = [RackEntry(""), RackEntry("j j j j")]
    assert tally(Sheet(2, [racks], rules=Rules(jokers=4)))["points"] == (120, -120)
