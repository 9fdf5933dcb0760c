"""The positions with known answers."""

import json
from pathlib import Path

from rummikub import Rules, parse_tiles
from tests.solver.positions import Position

FILE = Path(__file__).parents[1] / "cases" / "positions.jsonl"
CASES = [json.loads(line) for line in FILE.read_text(encoding="utf-8").splitlines()]


def position_of(case):
    table = tuple(map(parse_tiles, case["table"]))
    return Position(parse_tiles(case["rack"]), table, case["opened"], Rules(**case["rules"]))
