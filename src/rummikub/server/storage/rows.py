"""Writing rows, whether or not they are there yet, in a way that both databases take."""

from collections.abc import Set
from typing import Any

from sqlalchemy import Connection, Table, delete, insert, select
from sqlalchemy.dialects import postgresql, sqlite


def insert_into(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that can say what to do on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def put(connection: Connection, table: Table, **row: Any) -> None:
    statement = insert_into(connection, table).values(row)
    connection.execute(statement.on_conflict_do_update(index_elements=table.primary_key, set_=row))


def set_listed_players(connection: Connection, table: Table, players: Set[str], **key: str) -> None:
    """Makes the rows that have this `key` list just these players."""
    listed = set(connection.scalars(select(table.c.player).filter_by(**key)))
    if gone := listed - players:
        connection.execute(delete(table).filter_by(**key).where(table.c.player.in_(gone)))
    if new := players - listed:
        connection.execute(insert(table), [key | {"player": player} for player in new])
