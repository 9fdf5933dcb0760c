"""Purging deleted players, a few tables at a time: their seats, and tables that were theirs alone.

The rows that still hold their ids are the to-do list, so the work resumes after a restart.
"""

from collections.abc import Iterable

from sqlalchemy import Connection, delete, exists, select

from rummikub.server.storage.schema import game_players, games, players, table_players, tables

_AT_A_TIME = 10
_DELETED = select(players.c.id).filter_by(is_deleted=True)
_AT_TABLES = select(table_players.c.code).where(table_players.c.player.in_(_DELETED))


def open_tables(connection: Connection) -> list[str]:
    """Tables at which a deleted player must be unseated, so that the others can play on."""
    return list(set(connection.scalars(_AT_TABLES.filter_by(is_open=True).limit(_AT_A_TIME))))


def clear_some(connection: Connection) -> bool:
    """Purges a few finished tables. Returns whether there were any."""
    in_games = select(games.c.code).join(game_players).where(game_players.c.player.in_(_DELETED))
    for query in (_AT_TABLES.filter_by(is_open=False), in_games):
        if codes := set(connection.scalars(query.limit(_AT_A_TIME))):
            clear(connection, codes)
            return True
    return False


def clear(connection: Connection, codes: Iterable[str]) -> None:
    """Removes deleted players from these tables, and deletes any that is left in nobody's lists."""
    for code in codes:
        is_named = table_players.c.code == code
        is_in_history = game_players.c.game.in_(select(games.c.id).filter_by(code=code))
        for rows, at_table in ((table_players, is_named), (game_players, is_in_history)):
            is_deleted = exists().where(players.c.id == rows.c.player, players.c.is_deleted)
            connection.execute(delete(rows).where(at_table, is_deleted))
        is_nobodys = ~exists().where(is_named) & ~exists().where(is_in_history)
        connection.execute(delete(tables).where(tables.c.code == code, is_nobodys))
