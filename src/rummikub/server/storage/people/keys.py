"""Players' keys, and the host's invitations, which work once. Only hashes are kept."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, or_, select, update

from rummikub.people.keys import key_hash, new_key
from rummikub.server.storage.people.players import Person
from rummikub.server.storage.schema import keys
from rummikub.tables.errors import RefusedError
from rummikub.tables.settings import DAY

INVITATION_DAYS = 7

_IS_LASTING = keys.c.expires.is_(None)


class Found(NamedTuple):
    player: str
    is_invitation: bool


def replace(connection: Connection, person: Person) -> str:
    connection.execute(delete(keys).where(keys.c.player == person.id, _IS_LASTING))
    return _add(connection, person.id, None)


def invite(connection: Connection, player: str) -> str:
    """An earlier one may be on its way to them, so it stays good."""
    connection.execute(delete(keys).where(keys.c.player == player, keys.c.expires <= time.time()))
    return _add(connection, player, int(time.time()) + INVITATION_DAYS * DAY)


def has_key(connection: Connection, person: Person) -> bool:
    query = select(keys.c.hash).where(keys.c.player == person.id, _IS_LASTING)
    return connection.scalar(query.limit(1)) is not None


def find(connection: Connection, key: str) -> Found:
    is_good = or_(_IS_LASTING, keys.c.expires > time.time())
    if row := connection.execute(select(keys).filter_by(hash=key_hash(key)).where(is_good)).first():
        return Found(row.player, row.expires is not None)
    raise RefusedError("unknown_key")


def end_invitations(connection: Connection, player: str) -> None:
    connection.execute(delete(keys).where(keys.c.player == player, ~_IS_LASTING))


def move(connection: Connection, old: str, new: str) -> None:
    """Both keys go on working, since either may be the one that was written down."""
    connection.execute(update(keys).filter_by(player=old).values(player=new))


def forget(connection: Connection, player: str) -> None:
    connection.execute(delete(keys).filter_by(player=player))


def _add(connection: Connection, player: str, expires: int | None) -> str:
    key = new_key()
    connection.execute(insert(keys), {"hash": key_hash(key), "player": player, "expires": expires})
    return key
