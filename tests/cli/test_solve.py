import json

import pytest

from tests.support.command import json_lines, rummikub


def solved(*arguments):
    done = rummikub("solve", "--json", *arguments)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_json_has_the_tiles_the_table_and_the_steps():
    assert solved("--rack", "Red 5, 6r", "--table", "kbor4") == {
        "played": "r5 r6",
        "table": ["k4 b4 o4", "r4 r5 r6"],
        "steps": [
            "Take the red 4 from the group of 4s. Lay it with your red 5 and 6 as a new run."
        ],
    }


def test_no_play_is_an_answer():
    answer = solved("--rack", "r1-4", "--table", "kbo7", "--opening")
    assert answer == {"played": "", "table": ["k7 b7 o7"], "steps": []}


def test_the_objective_and_the_rules_are_heeded():
    arguments = ("--rack", "k1 k2 k4 k5 r12 r13 j", "--objective", "points", "--rule", "jokers=1")
    assert solved(*arguments)["played"] == "r12 r13 j"


def test_people_see_coloured_tiles_and_the_steps():
    arguments = ("solve", "--rack", "r4 k9", "--table", "r1-3")
    plain = rummikub(*arguments).stdout
    assert "1. Add your red 4 to the red run 1 to 3." in plain
    assert "Left on the rack: k9" in plain
    assert "\x1b[" not in plain
    assert "\x1b[" in rummikub(*arguments, FORCE_COLOR="1", TERM="xterm-256color").stdout


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (("--rack", "r1 purple"), "'purple'"),
        (("--rack", "r14"), "no 14"),
        (("--rack", "r1 r1", "--table", "r1-3"), "160-tile"),
        (("--rack", "r1", "--table", "r1 r2 r4"), "r1 r2 r4"),
        ((), "--rack"),
    ],
)
def test_what_cannot_be_taken_is_named(arguments, named):
    done = rummikub("solve", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert named in done.stderr


def test_a_batch_from_windows_with_one_bad_line():
    lines = [
        '{"rack": "r4", "table": ["r1 r2 r3"], "id": 1}',
        "",
        '{"rack": "r99", "table": []}',
        '{"rack": "r1 r2 r3", "table": [], "opened": false, "rules": {"opening_points": 6}}',
    ]
    done = rummikub("solve", "--batch", "-", stdin="\ufeff" + "\r\n".join(lines))
    first, bad, last = json_lines(done.stdout)
    assert (first["played"], last["played"], done.returncode) == ("r4", "r1 r2 r3", 2)
    assert bad["error"].startswith("Line 3")
