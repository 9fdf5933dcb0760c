"""What the referee makes of a half-made turn, as pages are told it."""

from typing import Any

from rummikub.core.referee import judge, opening_value
from rummikub.core.rules import Rules
from rummikub.core.tiles import Table, Tiles
from rummikub.server.errors import refusal_json


def verdict(rack: Tiles, before: Table, after: Table, opened: bool, rules: Rules) -> dict[str, Any]:
    refusal = judge(rack, before, after, opened=opened, rules=rules)
    points = 0 if opened else opening_value(rack, before, after)
    return {"refusal": refusal and refusal_json(refusal), "points": points}
