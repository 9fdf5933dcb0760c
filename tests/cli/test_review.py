import json

import pytest

from tests.coach.games import MOVES, record_of
from tests.support.command import rummikub


def test_a_review_tells_what_could_have_been_played(tmp_path):
    file = tmp_path / "game.txt"
    file.write_text(str(record_of()), "utf-8")
    lines = [" ".join(line.split()) for line in rummikub("review", file).stdout.splitlines()]
    assert [line for line in lines if line.startswith("Turn")] == [
        "Turn 2: Ben drew, and could have opened with 4 tiles.",
        "Turn 3: Ann drew, and could have played 1 by breaking up 1 set.",
        "Turn 5: Ann played 2, and could have gone out by breaking up 1 set.",
    ]
    assert "Rack k4 b6 b7" in lines
    assert "Ann +73 1 0 1 ▇▁▁▂▂▁▁▁" in lines


def test_json_has_every_turn_with_every_rack():
    review = json.loads(rummikub("review", "-", "--json", stdin=str(record_of())).stdout)
    assert len(review["turns"]) == len(MOVES)
    turn = review["turns"][4]
    assert (turn["seat"], turn["racks"][0], turn["missed"]) == (0, "k4 b7 b6", "win")
    assert review["end"]["winners"] == [0]


def test_an_unfinished_game_with_no_marks_says_so():
    told = rummikub("review", "-", stdin=str(record_of(MOVES[:1]))).stdout
    assert "Nobody missed a win" in told
    assert "not finished" in told


def test_names_stay_text():
    told = rummikub("review", "-", stdin=str(record_of(names=("[red]A", "\x1b[2JB")))).stdout
    assert "Turn 3: [red]A drew" in told
    assert "\x1b" not in told


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a shopping list", "not a game record"), ("x" * 1_000_001, "larger than 1,000,000 bytes")],
    ids=["unreadable", "oversized"],
)
def test_a_bad_record_is_refused_with_its_cause(text, cause):
    done = rummikub("review", "-", stdin=text)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
