"""The commands take and give a position's one line, and draw it."""

import json

import pytest

from rummikub import Draw, Game, Play, Position, Record, Rules, solve
from tests.support.command import json_lines, rummikub

ONE_HIGH = "rack: r1 k9; table: r11-13; rules: runs=one_high"


@pytest.fixture
def record(tmp_path):
    """The first player overlooks a win."""
    game = Game.from_position(["r4", "k9 k1"], "r1-3", rules=Rules(jokers=0), seed=1)
    game = game.apply(Draw()).apply(Draw()).apply(Play("r1-4"))
    (tmp_path / "game.txt").write_text(str(Record(game)), encoding="utf-8")
    return tmp_path / "game.txt"


def test_solve_and_check_take_the_text_rules_and_all():
    assert json.loads(rummikub("solve", "--position", ONE_HIGH, "--json").stdout)["played"] == "r1"
    checked = rummikub("check", "--position", ONE_HIGH, "--after", "r11 r12 r13 r1")
    assert checked.stdout == "The turn is legal.\n"


def test_a_batch_takes_it_too_and_flags_hold_where_it_is_silent():
    texts = [
        "rack: r1-3",
        "rack: r1-4",
        "rack: r1-3; opened: yes",
        "rack: r1-3; rules: opening_points=6",
    ]
    lines = "\n".join(json.dumps({"position": text}) for text in texts)
    done = rummikub(
        "solve", "--batch", "-", "--opening", "--rule", "opening_points=10", stdin=lines
    )
    assert [bool(line["played"]) for line in json_lines(done.stdout)] == [False, True, True, True]


def test_replay_gives_a_position_for_each_turn(record):
    lines = rummikub("replay", record, "--positions").stdout.splitlines()
    assert len(lines) == 4
    assert Position.parse(lines[0]) == Position("r4", "r1-3", rules=Rules(jokers=0))


def test_a_game_from_a_position_is_replayed_and_reviewed(record):
    assert rummikub("replay", record).stdout.split("\n")[0].split() == ["Table:", "r1", "r2", "r3"]
    review = json.loads(rummikub("review", record, "--json").stdout)
    assert review["turns"][0]["missed"] == "win"
    assert review["players"][0]["verdicts"][0]["mark"] == "missed_win"


def test_a_picture_is_written(record, tmp_path):
    file = tmp_path / "picture.svg"
    for arguments, subject in [
        (("solve", "--rack", "r4", "--table", "r1-3"), solve("r4", "r1-3")),
        (("solve", "--rack", "k9"), Position("k9")),
        (("replay", record), Record.parse(record.read_bytes()).game),
    ]:
        assert rummikub(*arguments, "--svg", file).returncode == 0
        assert file.read_text(encoding="utf-8") == subject._repr_svg_()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--position", "r1 r2"), "written like"),
        (("--position", ONE_HIGH, "--rack", "r1"), "not both"),
        (("--position", ONE_HIGH, "--batch", "-"), "not both"),
        (("--batch", "-", "--svg", "a.svg"), "does not go with --batch"),
        (("--rack", "r1", "--svg", "."), "Cannot write ."),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(arguments, cause):
    done = rummikub("solve", *arguments)
    assert (done.returncode, cause in done.stderr) == (2, True)


def test_a_batch_line_with_a_position_and_a_table_is_refused():
    line = json.dumps({"position": "rack: r4", "table": ["r1 r2 r3"]})
    assert "not both" in rummikub("solve", "--batch", "-", stdin=line).stdout


def test_an_opening_that_fails_for_a_barred_joker_says_so():
    done = rummikub(
        "solve", "--position", "rack: r11 r12 j; opened: no; rules: opening_jokers=barred"
    )
    assert "worth 30 together without a joker" in done.stdout
