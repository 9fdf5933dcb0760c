"""The server's own values, by name, such as its date and its key for signing pushes."""

import secrets

from sqlalchemy import Connection, delete, select

from rummikub.server.storage.rows import put
from rummikub.server.storage.schema import server_metadata


def read(connection: Connection, name: str) -> str | None:
    value: str | None = connection.scalar(select(server_metadata.c.value).filter_by(name=name))
    return value


def write(connection: Connection, name: str, value: str) -> None:
    put(connection, server_metadata, name=name, value=value)


def remove(connection: Connection, name: str) -> None:
    connection.execute(delete(server_metadata).filter_by(name=name))


def set_default(connection: Connection, name: str, offered: str) -> str:
    """Stores `offered` unless there is a value already. Returns the one that is stored."""
    if not (value := read(connection, name)):
        write(connection, name, value := offered)
    return value


def advance_date(connection: Connection, date: float) -> float:
    """The latest date that any process has reached."""
    date = max(date, float(read(connection, "date") or 0))
    write(connection, "date", repr(date))
    return date


def probe_write(connection: Connection) -> None:
    """Writes and deletes as many bytes as a deal takes, in a row that no other process uses."""
    name = secrets.token_hex(16)
    write(connection, name, secrets.token_hex(2000))
    remove(connection, name)
