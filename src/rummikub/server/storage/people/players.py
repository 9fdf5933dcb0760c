"""Players' ids. One that has been joined to another stays where it is stored, and is looked up."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import Connection, or_, select, update

from rummikub.server.storage.rows import insert_into
from rummikub.server.storage.schema import players


class Person(NamedTuple):
    id: str
    ids: tuple[str, ...]
    """`id`, and each id that has been joined to it."""


def person(connection: Connection, player: str) -> Person:
    """`player` is a current id."""
    joined = connection.scalars(select(players.c.id).filter_by(joined_to=player))
    return Person(player, (player, *joined))


def current_ids(connection: Connection, ids: Iterable[str]) -> dict[str, str]:
    """Maps each id to the one that its player has now."""
    current = {one: one for one in ids}
    query = select(players.c.id, players.c.joined_to).where(players.c.joined_to.is_not(None))
    joined = connection.execute(query.where(players.c.id.in_(current)))
    return current | {row.id: row.joined_to for row in joined}


def current_id(connection: Connection, player: str) -> str:
    return current_ids(connection, [player])[player]


def owners_of_ids(connection: Connection, current: Collection[str]) -> dict[str, str]:
    """Every id that any of these players has had, with its current one."""
    query = select(players.c.id, players.c.joined_to).where(players.c.joined_to.in_(current))
    return {one: one for one in current} | {r.id: r.joined_to for r in connection.execute(query)}


def deleted_among(connection: Connection, ids: Iterable[str]) -> set[str]:
    query = select(players.c.id).where(players.c.id.in_(list(ids)), players.c.is_deleted)
    return set(connection.scalars(query))


def lock(connection: Connection, player: str) -> str | None:
    """Their current id, which stays so until the transaction ends, or None if they are deleted.

    The row is written, so that PostgreSQL makes a join or a deletion under way start again.
    """
    unchanged = {"is_deleted": players.c.is_deleted}
    statement = insert_into(connection, players).values(id=player, is_deleted=False)
    statement = statement.on_conflict_do_update(index_elements=["id"], set_=unchanged)
    row = connection.execute(statement.returning(players.c.joined_to, players.c.is_deleted)).one()
    if row.is_deleted:
        return None
    return lock(connection, row.joined_to) if row.joined_to else player


def join(connection: Connection, old: str, new: str) -> None:
    rows = update(players).where(or_(players.c.id == old, players.c.joined_to == old))
    connection.execute(rows.values(joined_to=new, career=None))


def mark_deleted(connection: Connection, deleted: Person) -> None:
    rows = update(players).where(players.c.id.in_(deleted.ids))
    connection.execute(rows.values(is_deleted=True, career=None))
