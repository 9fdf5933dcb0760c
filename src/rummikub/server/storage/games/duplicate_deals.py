"""Whether a table of duplicate play may be watched, or a game of it read."""

import json
from contextlib import suppress

from sqlalchemy import Connection, select

from rummikub.people.events import duplicate, online
from rummikub.people.events.event import EventTable, Round
from rummikub.server.storage.games import events
from rummikub.server.storage.schema import tables
from rummikub.tables.errors import RefusedError
from rummikub.tables.management import Management


def is_in_use(connection: Connection, code: str, game: int) -> bool:
    found = _find(connection, code)
    return bool(found and duplicate.is_deal_in_use(*found, game))


def can_be_watched(connection: Connection, code: str) -> bool:
    found = _find(connection, code)
    return not found or duplicate.can_be_watched(*found)


def _find(connection: Connection, code: str) -> tuple[Round, EventTable] | None:
    document = connection.scalar(select(tables.c.document).filter_by(code=code))
    stored = json.loads(document).get("management") if document else None
    if stored and (management := Management(**stored)).seed:
        with suppress(RefusedError):  # the event has been deleted, and its tables stopped
            event, _ = events.read(connection, str(management.event))
            if place := online.place_of(event, management, code, 1):
                return event.round(place.round), event.table(place.round, place.table)
    return None
