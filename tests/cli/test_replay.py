from itertools import pairwise

import pytest

from rummikub import Game, Record
from tests.core.positions import SAVED_RECORD
from tests.support.command import json_lines, rummikub

TEXT = SAVED_RECORD.read_text(encoding="utf-8")


def test_json_has_a_line_a_turn_and_then_the_result():
    *turns, last = json_lines(rummikub("replay", SAVED_RECORD, "--json").stdout)
    assert len(turns) == 91
    assert turns[1] == {
        "seat": 0,
        "rack": "r9 b1 k12 o2 r6 k7 k11 r3 k10 j k7 r3 o9 b9",
        "table": [],
        "opened": False,
        "pool": 63,
        "after": ["k10 k11 k12", "b9 o9 r9"],
        "drawn": "",
    }
    assert turns[8]["drawn"] == "b10 o10 k1"
    assert all(turn["after"] == following["table"] for turn, following in pairwise(turns))
    assert last == {
        "racks": ["b7", "o11 b3 o7", "r7 o10"],
        "scores": [24, -14, -10],
        "winners": [0],
    }


def test_the_story_tells_each_turn_and_ends_with_the_score_sheet():
    story = rummikub("replay", "-", stdin=TEXT.replace("\n", "\r\n").encode("utf-8-sig")).stdout
    assert "  2. Zoë plays k10 k11 k12 b9 o9 r9\n     Table: k10 k11 k12 / b9 o9 r9\n" in story
    assert "  9. 민준 times out and draws b10 o10 k1\n" in story
    assert " 91. Computer 1 passes\n" in story
    assert "Zoë b7 +24 wins" in " ".join(story.split())


def test_an_unfinished_game_has_no_scores():
    text = str(Record(Game.new(seed=1)))
    (last,) = json_lines(rummikub("replay", "-", "--json", stdin=text).stdout)
    assert (last["scores"], last["winners"]) == (None, [])
    assert rummikub("replay", "-", stdin=text).stdout == "The game was not finished.\n"


def test_a_name_stays_text():
    text = TEXT.replace("Zoë", r"[red]:smile:\u001b[2J")
    story = rummikub("replay", "-", stdin=text).stdout
    assert "\x1b" not in story
    assert story.count("[red]:smile:?[2J") > 30


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n".join(TEXT.splitlines()[:20]), "Line 20: The record is cut off"),
        (TEXT.replace("3 draws o8", "3 plays r7 r7 b2", 1), "Line 12: r7 r7 b2 is not a set"),
        (TEXT * 200, "larger than 1,000,000 bytes"),
    ],
    ids=["cut off", "illegal move", "oversized"],
)
def test_a_bad_record_exits_2_with_the_line_and_the_cause(tmp_path, text, message):
    path = tmp_path / "game.txt"
    path.write_text(text, encoding="utf-8")
    done = rummikub("replay", path, "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_many_records_are_replayed_in_order_and_a_bad_one_stops_no_other(tmp_path):
    for number, text in (10, TEXT), (2, TEXT), (3, "A shopping list"):
        (tmp_path / f"game-{number}.txt").write_text(text, encoding="utf-8")
    alone = json_lines(rummikub("replay", SAVED_RECORD, "--json").stdout)
    done = rummikub("replay", tmp_path, SAVED_RECORD, "--json")
    files = [tmp_path / "game-2.txt", tmp_path / "game-10.txt", SAVED_RECORD]
    assert json_lines(done.stdout) == [{"file": str(f), **line} for f in files for line in alone]
    assert done.returncode == 2
    assert "game-3.txt: Line 1: This is not a game record" in done.stderr


def test_a_record_is_never_overwritten_by_a_csv_file(tmp_path):
    first = tmp_path / "game-1.txt"
    first.write_text(TEXT, encoding="utf-8")
    done = rummikub("replay", "--csv", first, SAVED_RECORD)
    assert (done.returncode, "is a game record" in done.stderr) == (2, True)
    assert first.read_text(encoding="utf-8") == TEXT


def test_a_folder_with_no_records_is_refused(tmp_path):
    done = rummikub("replay", tmp_path)
    assert done.returncode == 2
    assert "Cannot read" in done.stderr
