"""The positions with known answers."""

import json
from pathlib import Path

from rummikub import Rules, parse_tiles
from tests.solver.positions import Question


def _read(name):
    path = Path(__file__).parents[1] / "cases" / f"{name}.jsonl"
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


CASES = _read("positions")
HOUSE_CASES = [case | {"id": f"house-{case['id']}"} for case in _read("house-positions")]


def position_of(case):
    table = tuple(map(parse_tiles, case["table"]))
    return Question(case["rack"], table, opened=case["opened"], rules=Rules(**case["rules"]))
