import json
import re

import pytest

from tests.coach.games import MOVES, record_of
from tests.support.command import rummikub

RELEASED_FIELDS = {
    *("turn", "chance", "chance_before", "mark", "pattern", "tiles"),
    *("is_lesson", "stake", "weight", "other"),
}


def test_a_review_tells_what_could_have_been_played(tmp_path):
    file = tmp_path / "game.txt"
    file.write_text(str(record_of()), "utf-8")
    lines = [" ".join(line.split()) for line in rummikub("review", file).stdout.splitlines()]
    win = lines.index("Turn 5: Ann played 2, and could have gone out by breaking up 1 set.")
    assert lines[win - 1].startswith("Chance of winning: ")
    assert re.match(r"Accuracy: \d+ out of 100", lines[win - 2])
    assert re.match(
        r"Split a run: that would have made room for k4. "
        r"That means breaking up k1 k2 k3 k4 k5 k6 k7. "
        r"The chance of winning was 100% that way, and \d+% as played.",
        " ".join(lines[win + 1 :]),
    )
    assert any(line.startswith("Missed most: split a run") for line in lines)
    assert "Rack k4 b6 b7" in lines
    assert "Ann +73 1 0 1 ▇▁▁▂▂▁▁▁" in lines


def test_json_has_every_turn_with_every_rack():
    review = json.loads(rummikub("review", "-", "--json", stdin=str(record_of())).stdout)
    assert len(review["turns"]) == len(MOVES)
    turn = review["turns"][4]
    assert (turn["seat"], turn["racks"][0], turn["missed"]) == (0, "k4 b7 b6", "win")
    assert review["end"]["winners"] == [0]
    ann = review["players"][0]
    assert (ann["moments"][0], ann["is_clean"], 0 <= ann["accuracy"] < 100) == (4, False, True)
    assert ann["verdicts"][2].keys() >= RELEASED_FIELDS


@pytest.mark.parametrize("player", ["ben", "2"])
def test_one_player_can_be_chosen_by_name_or_number(player):
    done = rummikub("review", "-", "--json", "--player", player, stdin=str(record_of()))
    assert [one["seat"] for one in json.loads(done.stdout)["players"]] == [1]


def test_a_player_who_is_not_there_is_refused_with_those_who_are():
    done = rummikub("review", "-", "--player", "Cy", stdin=str(record_of()))
    assert (done.returncode, "The players are Ann, Ben." in done.stderr) == (2, True)


def test_an_unfinished_game_with_no_marks_says_so():
    told = rummikub("review", "-", stdin=str(record_of(MOVES[:1]))).stdout
    assert "A clean game. No choice was clearly worse" in told
    assert "not finished" in told


def test_names_stay_text():
    told = rummikub("review", "-", stdin=str(record_of(names=("[red]A", "\x1b[2JB")))).stdout
    assert "Turn 5: [red]A played" in told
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
