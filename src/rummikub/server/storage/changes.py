"""Announcing, with a transaction, what it changes. A topic is a kind and an id: `circle-ID`."""

from sqlalchemy import Connection, func, select

CHANNEL = "rummikub_changes"
TABLE = "table-"
"""With a code, it tells the table in memory that another writer has changed it."""


def note(connection: Connection, topic: str) -> None:
    """PostgreSQL tells every process if and when the transaction commits.

    With SQLite this process is told at once. Whatever it then reads waits for the commit.
    """
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_notify(CHANNEL, topic)))
    elif on_change := connection.get_execution_options().get("on_change"):
        on_change(topic)
