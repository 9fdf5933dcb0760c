"""The searches that the server hands to its workers. Each answers with plain data."""

import json
from typing import Any

from rummikub.bots import make_bot
from rummikub.coach.hints import find_hint
from rummikub.coach.review import review_json
from rummikub.core.moves import Move
from rummikub.core.record import Record
from rummikub.core.rules import Rules
from rummikub.core.tiles import Table, Tiles
from rummikub.core.view import View
from rummikub.solver import SERVER_BUDGET, Search, solution_as_json, worth_of


def computer_move(level: str, view: View) -> Move:
    return make_bot(level).choose(view)


def hint(view: View, *, biggest: bool) -> dict[str, Any] | None:
    play = find_hint(view, biggest=biggest)
    return solution_as_json(play) if play else None


def best_play(
    rack: Tiles, table: Table, opened: bool, objective: str, rules: Rules
) -> dict[str, Any] | None:
    search = Search(rack, table, opened, rules, worth_of(objective, rules), budget=SERVER_BUDGET)
    play = search.tidiest()
    return solution_as_json(play) if play else None


def review(record: bytes) -> str:
    """As JSON text, since a long game's review is too much to encode on the event loop."""
    return json.dumps(review_json(Record.parse(record)))
