"""The searches that the server hands to its workers. Each answers with plain data."""

from typing import Any

from rummikub.bots import make_bot
from rummikub.core.moves import Move
from rummikub.core.rules import Rules
from rummikub.core.tiles import Table, Tiles
from rummikub.core.view import View


def computer_move(level: str, view: View) -> Move:
    return make_bot(level).choose(view)


def hint(view: View, *, biggest: bool) -> dict[str, Any] | None:
    return None


def best_play(rack: Tiles, table: Table, opened: bool, objective: str, rules: Rules) -> None:
    return None
