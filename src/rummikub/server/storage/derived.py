"""Rebuilding careers and ledgers' totals, after a migration that has left them empty.

A migration converts only the games and entries. The totals then come from the current code.
"""

from collections import defaultdict
from functools import cache, partial

from sqlalchemy import Connection, select

from rummikub.people.career import Career
from rummikub.server.storage.games import history, ledger, results
from rummikub.server.storage.people import careers, players
from rummikub.server.storage.schema import circles, game_players, games


def rebuild(connection: Connection) -> None:
    _rebuild_careers(connection)
    _rebuild_totals(connection)


def _rebuild_careers(connection: Connection) -> None:
    by_player: defaultdict[str, Career] = defaultdict(Career)
    current_id = cache(partial(players.current_id, connection))
    query = select(games, game_players.c.player, game_players.c.seat).join(game_players)
    for row in connection.execute(query.order_by(games.c.id)).all():
        career = by_player[current_id(row.player)]
        game = career.record(history.read(row), row.seat, row.id)
        if game.ratings:
            results.write_document(connection, row.id, game)
    for player, career in by_player.items():
        if players.lock(connection, player):
            careers.write(connection, player, career)


def _rebuild_totals(connection: Connection) -> None:
    for circle in connection.scalars(select(circles.c.id)).all():
        entries, after = ledger.entries_after(connection, circle, ("", 0))
        while entries:
            ledger.add_to_totals(connection, circle, (), entries)
            entries, after = ledger.entries_after(connection, circle, after)
