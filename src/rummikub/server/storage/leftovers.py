"""What remains of deleted players, under no name: their seats, and tables that were theirs alone.

The rows that name them say what is still to do, so a server that was killed takes it up again.
"""

from collections.abc import Iterable

from sqlalchemy import Connection, delete, exists, select

from rummikub.server.storage.schema import game_players, games, players, table_players, tables

_AT_A_TIME = 10
_DELETED = select(players.c.id).filter_by(is_deleted=True)
_AT_TABLES = select(table_players.c.code).where(table_players.c.player.in_(_DELETED))


def open_tables(connection: Connection) -> list[str]:
    """Where the others must be able to play on without them."""
    return list(set(connection.scalars(_AT_TABLES.filter_by(is_open=True).limit(_AT_A_TIME))))


def clear_some(connection: Connection) -> bool:
    """Says whether there were any."""
    in_games = select(games.c.code).join(game_players).where(game_players.c.player.in_(_DELETED))
    for query in (_AT_TABLES.filter_by(is_open=False), in_games):
        if codes := set(connection.scalars(query.limit(_AT_A_TIME))):
            clear(connection, codes)
            return True
    return False


def clear(connection: Connection, codes: Iterable[str]) -> None:
    """A table goes with the last player who remembers it."""
    for code in codes:
        is_named = table_players.c.code == code
        is_remembered = game_players.c.game.in_(select(games.c.id).filter_by(code=code))
        for rows, at_table in ((table_players, is_named), (game_players, is_remembered)):
            is_deleted = exists().where(players.c.id == rows.c.player, players.c.is_deleted)
            connection.execute(delete(rows).where(at_table, is_deleted))
        is_nobodys = ~exists().where(is_named) & ~exists().where(is_remembered)
        connection.execute(delete(tables).where(tables.c.code == code, is_nobodys))
