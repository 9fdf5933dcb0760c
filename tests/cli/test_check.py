import json

import pytest

from rummikub.cli.common.batch import MAX_LINE_LENGTH
from tests.core.positions import TESTS, cases
from tests.support.command import json_lines, rummikub

LEGAL = {"table": ["r1 r2 r3"], "rack": "r4", "opened": True, "after": ["r1 r2 r3 r4"]}
LOW_OPENING = {"table": [], "rack": "r1 r2 r3", "opened": False, "after": ["r1 r2 r3"]}


def batch(*lines, options=()):
    text = "".join(f"{json.dumps(line) if isinstance(line, dict) else line}\n" for line in lines)
    return rummikub("check", "--batch", "-", *options, stdin=text)


def test_every_known_turn_gets_its_verdict():
    done = rummikub("check", "--batch", TESTS / "cases" / "turns.jsonl")
    answers = json_lines(done.stdout)
    assert (done.returncode, done.stderr) == (0, "")
    assert [(a["legal"], a["reason"]) for a in answers] == [
        (case["legal"], case["reason"]) for case in cases("turns")
    ]
    assert all(answer["message"].endswith(".") for answer in answers)


def test_a_legal_turn_is_said_to_be():
    done = rummikub("check", "--table", "r1 r2 r3", "--rack", "r4", "--after", "r1-4")
    assert (done.returncode, done.stdout) == (0, "The turn is legal.\n")


def test_an_illegal_turn_is_an_answer_and_not_an_error():
    done = rummikub("check", "--opening", "--rack", "r9 r10 j", "--after", "j r9 r10")
    assert done.returncode == 0
    assert done.stdout.startswith("Not legal (opening_too_low). Your opening is worth 27")


def test_one_turn_can_be_answered_in_json_under_house_rules():
    turn = ("--opening", "--rack", "r1-3", "--after", "r1-3")
    done = rummikub("check", *turn, "--rule", "opening_points=6", "--json")
    assert json.loads(done.stdout) == {
        "legal": True,
        "reason": None,
        "message": "The turn is legal.",
    }


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--rack", "r1"], "Give --rack and --after"),
        (["--rack", "r14", "--after", ""], "there is no 14"),
        (["--rack", "r1", "--table", "r1 r2", "--after", ""], "table holds an illegal set"),
        (["--rack", "r1 r1 r1", "--after", ""], "copies=3"),
        (["--rack", "r1", "--after", "", "--rule", "jokers=9"], "jokers must be"),
        (["--batch", "no-such-file"], "Cannot read no-such-file"),
        (["--batch", "-", "--rack", "r1"], "not both"),
    ],
)
def test_unusable_input_exits_2_with_its_cause(arguments, cause):
    done = rummikub("check", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


BAD_LINES = [
    ("{", "not JSON"),
    ("[1]", "must be a JSON object"),
    ("[" * 50_000, "JSON"),
    ("x" * (3 * MAX_LINE_LENGTH), "longer than 100,000"),
    (" " * (MAX_LINE_LENGTH + 1) + json.dumps(LEGAL), "longer than 100,000"),
    ({"rack": "r4", "table": []}, "'after' is missing"),
    (LEGAL | {"rack": 4}, "'rack' must be text"),
    (LEGAL | {"after": [["r1"]]}, "'after' must be text"),
    (LEGAL | {"rack": "x4"}, "'x4' is not a tile"),
    (LEGAL | {"opened": "false"}, "true or false"),
    (LEGAL | {"rules": []}, "'rules' must be an object"),
    (LEGAL | {"rules": {"joker": 1}}, "no rule 'joker'"),
    (LEGAL | {"rules": {"jokers": "2"}}, "jokers must be"),
]


def test_a_bad_line_yields_an_error_and_the_rest_still_run():
    done = batch(*(line for line, _ in BAD_LINES), LEGAL)
    *errors, last = json_lines(done.stdout)
    assert (done.returncode, last["legal"]) == (2, True)
    for number, (answer, (_, cause)) in enumerate(zip(errors, BAD_LINES, strict=True), 1):
        assert list(answer) == ["error"]
        assert answer["error"].startswith(f"Line {number}: ")
        assert cause in answer["error"]


def test_blank_lines_yield_nothing_and_unknown_keys_are_ignored():
    done = batch("", LEGAL | {"note": {"any": "thing"}}, "  ", LOW_OPENING)
    assert done.returncode == 0
    assert [answer["reason"] for answer in json_lines(done.stdout)] == [None, "opening_too_low"]


def test_a_line_as_long_as_the_limit_is_read():
    assert batch(json.dumps(LEGAL).ljust(MAX_LINE_LENGTH)).returncode == 0


def test_a_lines_own_rules_go_over_the_commands_and_only_for_that_line():
    strict = LOW_OPENING | {"rules": {"opening_points": 7}}
    done = batch(strict, LOW_OPENING, options=["--rule", "opening_points=6"])
    assert [answer["legal"] for answer in json_lines(done.stdout)] == [False, True]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_batch_saved_on_windows_reads_the_same(encoding):
    saved = f"{json.dumps(LEGAL)}\r\n{json.dumps(LOW_OPENING)}".encode(encoding)
    done = rummikub("check", "--batch", "-", stdin=saved)
    assert [answer["legal"] for answer in json_lines(done.stdout)] == [True, False]
