"""The fuzzer's checks hold for its seeds, and for each kind of input that once broke them."""

import json
from functools import reduce
from operator import getitem

import pytest

from rummikub import Record, RecordError
from tests.fuzz.targets import TARGETS, TESTS
from tests.fuzz.text import check_position

RECORD = (TESTS / "fixtures/record-v2.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", TARGETS)
def test_the_seeds_pass(name):
    for seed in TARGETS[name].seeds:
        TARGETS[name].check(seed)


@pytest.mark.parametrize("rule", ["{}", "{}=1", "jokers={}"])
def test_a_refusal_quotes_only_the_start_of_a_long_rule(rule):
    check_position(f"rack: r1; rules: {rule.format('x' * 5000)}".encode())


def test_a_record_is_not_read_past_its_sixth_player_or_with_a_pick_of_any_length():
    players = "".join(f'player {number}: "A"\nrack {number}: r1-13 j\n' for number in range(1, 99))
    with pytest.raises(RecordError, match=r"Line 15: .* not 7"):
        Record.parse(f"rummikub record 2\nrules:\n{players}end")
    with pytest.raises(RecordError, match="longer than"):
        Record.parse(RECORD.replace("pick:", "pick:" + " 1=r1" * 3000))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["tables"], None),
        (["tables", 0, "code"], ""),
        (["tables", 0, "document"], {}),
        (["visits", 0, "games", 0, "scores"], ["9", "-9"]),
        (["events", 0, "listed"], {}),
    ],
)
def test_a_backup_with_a_true_checksum_and_false_contents_does_no_harm(path, value):
    backup = json.loads((TESTS / "fixtures/backup-v3.json").read_bytes())
    reduce(getitem, path[:-1], backup["contents"])[path[-1]] = value
    TARGETS["backup"].check(json.dumps(backup).encode())
