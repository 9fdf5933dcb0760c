"""Which player a device is."""

import time

from sqlalchemy import Connection, delete, select, update

from rummikub.people.home import DeviceJson
from rummikub.server.storage.people import players
from rummikub.server.storage.people.players import Person
from rummikub.server.storage.rows import put
from rummikub.server.storage.schema import devices, subscriptions
from rummikub.tables.settings import DAY
from rummikub.tables.tokens import hashed, new_secret

_ID_LENGTH = 16
_ANNOUNCED_FOR = 14 * DAY


def player_of(connection: Connection, device: str) -> str:
    return connection.scalar(select(devices.c.player).filter_by(device=device)) or device


def person_at(connection: Connection, device: str) -> Person:
    return players.person(connection, player_of(connection, device))


def note(connection: Connection, person: Person, device: str, label: str) -> None:
    """Lists the device as just seen. It is written at most once an hour."""
    now = int(time.time())
    row = connection.execute(select(devices).filter_by(device=device)).first()
    if not row or row.label != label or now - row.seen > DAY / 24:
        put(connection, devices, device=device, player=person.id, label=label, seen=now)


def of(connection: Connection, player: str) -> list[str]:
    return list(connection.scalars(select(devices.c.device).filter_by(player=player))) or [player]


def as_json(connection: Connection, person: Person, asker: str) -> list[DeviceJson]:
    query = select(devices).filter_by(player=person.id).order_by(devices.c.seen.desc())
    return [
        {
            "id": row.device[:_ID_LENGTH],
            "label": row.label,
            "seen": row.seen,
            "is_this": row.device == asker,
            "invited": row.invited,
        }
        for row in connection.execute(query)
    ]


def lately_invited(connection: Connection, person: Person, asker: str) -> list[DeviceJson]:
    """Their other devices that have come in by the host's invitation, since this one did."""
    dated = [(one["invited"] or 0, one) for one in as_json(connection, person, asker)]
    since = max([time.time() - _ANNOUNCED_FOR, *(date for date, one in dated if one["is_this"])])
    return [one for date, one in dated if date >= since and not one["is_this"]]


def with_id(connection: Connection, person: Person, device_id: str) -> list[str]:
    return [device for device in of(connection, person.id) if device[:_ID_LENGTH] == device_id]


def move(connection: Connection, old: str, new: str, *, is_invited: bool) -> list[str]:
    """Returns the devices that have changed player."""
    now = int(time.time())
    for player in (old, new):  # a player's only device need not have been listed until now
        if not connection.scalar(select(devices.c.device).filter_by(player=player).limit(1)):
            put(connection, devices, device=player, player=player, label="", seen=now)
    moved = update(devices).filter_by(player=old).values(player=new)
    moved = moved.values(invited=now) if is_invited else moved
    return list(connection.scalars(moved.returning(devices.c.device)))


def unlink(connection: Connection, leaving: list[str]) -> None:
    """Each becomes a new player, and is to forget what followed the old one to it."""
    for device in leaving:
        stranger = {"player": hashed(new_secret()), "label": "", "seen": int(time.time())}
        put(connection, devices, device=device, **stranger, invited=None, must_forget=True)
        connection.execute(delete(subscriptions).filter_by(device=device))


def must_forget(connection: Connection, device: str) -> bool:
    return bool(connection.scalar(select(devices.c.must_forget).filter_by(device=device)))


def note_forgotten(connection: Connection, device: str) -> None:
    connection.execute(update(devices).filter_by(device=device).values(must_forget=False))
