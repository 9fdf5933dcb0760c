"""What must hold for any input to each parser, and the inputs that mutation starts from."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tests.fuzz import device, text

TESTS = Path(__file__).parents[1]


class Target(NamedTuple):
    check: Callable[[bytes], None]
    seeds: list[bytes]
    is_json: bool = False


def _fixtures(pattern):
    return [path.read_bytes() for path in sorted(TESTS.glob(f"fixtures/{pattern}"))]


def _as_json(values):
    return [json.dumps(value).encode() for value in values]


_TYPED = [json.loads(line) for line in (TESTS / "cases/typing.jsonl").read_bytes().splitlines()]
_POSITIONS = [
    b"rack: r5 r6 j; table: k4 b4 o4 r4 / b8-10; opened: no; rules: jokers=4 runs=circular",
    b"Rack: red 7 8 9\nTable: [k1 j k3], [kbo7]",
]
_FROM_HOST = json.loads(*_fixtures("relay-v1.json"))["messages"]

TARGETS = {
    "tiles": Target(text.check_tiles, [case["text"].encode() for case in _TYPED]),
    "position": Target(text.check_position, _POSITIONS),
    "record": Target(text.check_record, _fixtures("record-v*.txt")),
    "backup": Target(device.check_backup, _fixtures("backup-v*.json"), is_json=True),
    "from_guest": Target(device.check_guest_messages, _as_json(device.EVENINGS), is_json=True),
    "from_host": Target(
        device.check_ended_games,
        _as_json({"games": [one, one]} for one in _FROM_HOST if one["type"] == "ended_game"),
        is_json=True,
    ),
}
