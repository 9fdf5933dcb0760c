"""Stores the tables on standard input, as JSON, in a database of this Python's own version."""

import json
import sys

from benchmarks.server.serving import store_tables
from rummikub.core.record import Record
from rummikub.tables.state import Seat, TableState
from rummikub.tables.tokens import hashed


def table(code: str, tokens: list[str], record: str) -> TableState:
    seats = tuple(Seat(f"Player {n}", hashed(token)) for n, token in enumerate(tokens, 1))
    return TableState(code, seats, game_number=1, game=Record.parse(record).game)


if __name__ == "__main__":
    store_tables(sys.argv[1], [table(*each) for each in json.load(sys.stdin)])
