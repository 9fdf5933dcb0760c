"""What the server keeps of itself."""

import secrets

from sqlalchemy import Connection, delete, select

from rummikub.server.storage.rows import put
from rummikub.server.storage.schema import facts


def read(connection: Connection, name: str) -> str | None:
    value: str | None = connection.scalar(select(facts.c.value).filter_by(name=name))
    return value


def write(connection: Connection, name: str, value: str) -> None:
    put(connection, facts, name=name, value=value)


def settle(connection: Connection, name: str, offered: str) -> str:
    """The first value that any process offers is kept for good."""
    if not (value := read(connection, name)):
        write(connection, name, value := offered)
    return value


def advance_date(connection: Connection, date: float) -> float:
    """The latest date that any process has reached."""
    date = max(date, float(read(connection, "date") or 0))
    write(connection, "date", repr(date))
    return date


def try_writing(connection: Connection) -> None:
    """As much as a deal takes, in a row that no other process waits for."""
    name = secrets.token_hex(16)
    write(connection, name, secrets.token_hex(2000))
    connection.execute(delete(facts).filter_by(name=name))
