"""An event's online tables. A change to one is written with the event, in one transaction."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from rummikub.people.events import online
from rummikub.people.events.effects import Effects
from rummikub.people.events.event import Event
from rummikub.server.storage import changes
from rummikub.server.storage.games import tables
from rummikub.tables import managed
from rummikub.tables.errors import ConflictError
from rummikub.tables.registry import new_code
from rummikub.tables.state import Dealer, TableState


def carry_out(connection: Connection, event: Event, effects: Effects, deal: Dealer) -> None:
    for code in effects.to_stop:
        _change(connection, code, managed.stopped)
    for table, entrant in effects.to_reseat:
        reseat = partial(online.with_entrant_seated, event, table, entrant)
        _change(connection, str(table.code), reseat)
    if effects.must_deal:
        for number in range(1, len(event.rounds[-1].tables) + 1):
            while not tables.save(
                connection, online.dealt_table(event, number, new_code(), deal), None
            ):
                pass  # the code is taken


def _change(connection: Connection, code: str, change: Callable[[TableState], TableState]) -> None:
    """The table's owner is told. Until then its own writes conflict, and it reloads."""
    if not (stored := tables.load(connection, code)):
        return
    before = stored.replayed()
    after = replace(change(before), revision=before.revision + 1)
    if not tables.save(connection, after, before):
        raise ConflictError
    changes.note(connection, changes.TABLE + code)
