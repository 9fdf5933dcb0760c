"""Whom a player does not want to be seated with again.

A row holds the name under which they met. So it never shows that two names are one person's.
"""

import json
from collections.abc import Collection

from sqlalchemy import Connection, delete, or_, select, update

from rummikub.operations.server_only import AvoidedJson
from rummikub.server.storage.people import players
from rummikub.server.storage.people.players import Person
from rummikub.server.storage.rows import put
from rummikub.server.storage.schema import avoidances, names, tables
from rummikub.tables.document import from_document
from rummikub.tables.errors import RefusedError, require
from rummikub.tables.seating import seat_at
from rummikub.tables.state import TableState


def among(connection: Connection, current: Collection[str]) -> set[tuple[str, str]]:
    """Pairs of a player and someone they avoid."""
    query = select(avoidances.c.player, avoidances.c.avoided)
    both = query.where(avoidances.c.player.in_(current), avoidances.c.avoided.in_(current))
    return {(row.player, row.avoided) for row in connection.execute(both)}


def as_json(connection: Connection, person: Person) -> list[AvoidedJson]:
    query = select(names.c.id, names.c.name).join(avoidances, avoidances.c.name == names.c.id)
    rows = connection.execute(query.where(avoidances.c.player == person.id).order_by(names.c.name))
    return [{"id": row.id, "name": row.name} for row in rows]


def seats_at(connection: Connection, person: Person, code: str) -> list[int]:
    avoided = set(connection.scalars(select(avoidances.c.name).filter_by(player=person.id)))
    seats = _as_stored(connection, person, code).seats
    return [number for number, seat in enumerate(seats) if seat.name in avoided]


def change(connection: Connection, person: Person, code: str, number: int, avoided: bool) -> None:
    seat = seat_at(_as_stored(connection, person, code), number)
    if not seat.owner or seat.owner in person.ids:
        raise RefusedError("malformed", "Only another person can be avoided.")
    if not avoided:
        remove(connection, person, seat.name)
    elif other := players.lock(connection, seat.owner):  # a deleted player never comes again
        put(connection, avoidances, player=person.id, name=seat.name, avoided=other)


def remove(connection: Connection, person: Person, name_id: str) -> None:
    connection.execute(delete(avoidances).filter_by(player=person.id, name=name_id))


def join(connection: Connection, old: str, new: str) -> None:
    """Nobody avoids themselves."""
    for row in connection.execute(select(avoidances).filter_by(player=old)).all():
        put(connection, avoidances, player=new, name=row.name, avoided=row.avoided)
    connection.execute(update(avoidances).filter_by(avoided=old).values(avoided=new))
    connection.execute(delete(avoidances).filter_by(player=new, avoided=new))
    forget(connection, old)


def forget(connection: Connection, player: str) -> None:
    is_named = or_(avoidances.c.player == player, avoidances.c.avoided == player)
    connection.execute(delete(avoidances).where(is_named))


def _as_stored(connection: Connection, person: Person, code: str) -> TableState:
    """A table among strangers at which they have sat, with ids in the place of names."""
    document = connection.scalar(select(tables.c.document).filter_by(code=code))
    require(document, "no_table")
    state = from_document(code, 0, json.loads(document or ""), None)
    has_sat = any(seat.owner in person.ids for seat in state.seats)
    require(state.is_among_strangers and has_sat, "not_your_seat")
    return state
