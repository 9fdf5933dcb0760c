"""Tables whose games a test has chosen."""

from rummikub import Rules
from rummikub.tables.registry import new_code
from rummikub.tables.seats import Seat
from rummikub.tables.settings import Settings
from rummikub.tables.state import TableState
from tests.support.deals import game_at

NAMES = ("Ann", "Ben", "Cy", "Di", "Ed", "Flo")


def table_at(racks, devices, table="", computers=(), rules=None, settings=None, **position):
    """A table in any position (see `game_at`), with the computers in the last seats.

    There is no clock unless `rules` has one.
    """
    options = Rules(**{"turn_seconds": None} | (rules or {}))
    people = [Seat(name, device) for name, device in zip(NAMES, devices, strict=False)]
    seats = (*people, *(Seat("", level=level) for level in computers))
    chosen = Settings(**{"rules": options, "pace": "fast"} | (settings or {}))
    game = game_at(racks, table, rules=options, **position)
    return TableState(new_code(), (), chosen, game_number=1, game=game).with_seating(seats)
