"""Reading ended games, by table and by player."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, select, tuple_, update

from rummikub.core.record import with_player_names
from rummikub.people.games import (
    PAGE_LENGTH,
    EndedGame,
    EndedGameJson,
    ExportedGameJson,
    HistoryPageJson,
    from_stored,
    game_as_json,
)
from rummikub.server.storage.games import duplicate_deals, records
from rummikub.server.storage.people import names
from rummikub.server.storage.people.players import Person
from rummikub.server.storage.schema import game_players, games
from rummikub.tables.errors import require
from rummikub.tables.names import distinct_names

_ORDER = (game_players.c.ended, game_players.c.game)
_EXPORTED_AT_A_TIME = 10


def read(row: Row[Any]) -> EndedGame:
    return from_stored(json.loads(row.document))


def find(connection: Connection, code: str, number: int) -> Row[Any] | None:
    return connection.execute(select(games).filter_by(code=code, number=number)).first()


def at_table(connection: Connection, person: Person, code: str) -> list[EndedGameJson]:
    is_own = (game_players.c.game == games.c.id) & game_players.c.player.in_(person.ids)
    query = select(games, game_players.c.seat, game_players.c.name).outerjoin(game_players, is_own)
    rows = connection.execute(query.where(games.c.code == code).order_by(games.c.number))
    return _as_json(connection, _each_once(rows.all()))


def record(connection: Connection, code: str, number: int) -> str | None:
    """A record shows every rack, so only that of an ended game is given."""
    row = find(connection, code, number)
    if not (row and (text := records.read(connection, code, number))):
        return None
    require(not duplicate_deals.is_in_use(connection, code, number), "deal_in_use")
    (seat_names,) = names.of_games(connection, [read(row)])
    return with_player_names(text, distinct_names(seat_names))


def has_any(connection: Connection, person: Person) -> bool:
    query = select(game_players.c.game).where(game_players.c.player.in_(person.ids)).limit(1)
    return connection.scalar(query) is not None


def page(connection: Connection, person: Person, before: int | None) -> HistoryPageJson:
    """Newest first. `next` is the `before` of the following page, if there is one."""
    conditions = [~game_players.c.is_dropped]
    if before is not None:
        ended = connection.scalar(select(game_players.c.ended).filter_by(game=before).limit(1))
        conditions.append(tuple_(*_ORDER) < (ended or 0, before))
    rows = _listed(connection, person, conditions, PAGE_LENGTH + 1, newest_first=True)
    return {
        "games": _as_json(connection, rows[:PAGE_LENGTH]),
        "next": rows[PAGE_LENGTH - 1].id if rows[PAGE_LENGTH:] else None,
    }


def unseen(connection: Connection, person: Person) -> list[EndedGameJson]:
    """Games over days whose result they have yet to see."""
    own = game_players.c.player.in_(person.ids)
    query = select(games, game_players).join(game_players).where(own).filter_by(is_unseen=True)
    return _as_json(connection, _each_once(connection.execute(query.limit(PAGE_LENGTH)).all()))


def export(
    connection: Connection, person: Person, after: tuple[int, int]
) -> tuple[list[ExportedGameJson], tuple[int, int]]:
    """The next few games with their records, oldest first, and what the rest come after."""
    later = [tuple_(*_ORDER) > after]
    rows = _listed(connection, person, later, _EXPORTED_AT_A_TIME, newest_first=False)
    listed: list[ExportedGameJson] = []
    for row, game in zip(rows, _as_json(connection, rows), strict=True):
        in_use = duplicate_deals.is_in_use(connection, row.code, row.number)
        text = "" if in_use else records.read(connection, row.code, row.number) or read(row).source
        listed.append({**game, "record": with_player_names(text, game["names"])})
    return listed, (rows[-1].ended, rows[-1].id) if rows else after


def mark(connection: Connection, person: Person, /, code: str, number: int, **flags: bool) -> None:
    """Sets a game's flags in their history: `is_dropped` or `is_unseen`."""
    game = select(games.c.id).filter_by(code=code, number=number).scalar_subquery()
    rows = update(game_players).filter_by(game=game).where(game_players.c.player.in_(person.ids))
    connection.execute(rows.values(flags))


def _listed(
    connection: Connection,
    person: Person,
    conditions: list[ColumnElement[bool]],
    count: int,
    *,
    newest_first: bool,
) -> list[Row[Any]]:
    """A query for each id, since only then does the index give them in order."""
    order = [column.desc() if newest_first else column for column in _ORDER]
    query = select(games, game_players).join(game_players).where(*conditions).order_by(*order)
    rows = [
        row
        for player in person.ids
        for row in connection.execute(query.filter_by(player=player).limit(count))
    ]
    rows.sort(key=lambda row: (row.ended, row.id), reverse=newest_first)
    return _each_once(rows)[:count]


def _each_once(rows: Sequence[Row[Any]]) -> list[Row[Any]]:
    """Two players who have since been joined may both have sat at a game that had no result."""
    return list({row.id: row for row in rows}.values())


def _as_json(connection: Connection, rows: Sequence[Row[Any]]) -> list[EndedGameJson]:
    stored = [_as_listed(row) for row in rows]
    return [
        {**game_as_json(game, row.seat), "names": distinct_names(seat_names)}
        for row, game, seat_names in zip(
            rows, stored, names.of_games(connection, stored), strict=True
        )
    ]


def _as_listed(row: Row[Any]) -> EndedGame:
    """Someone who has brought a game back from a download sees their own name in it."""
    seats = list((game := read(row)).seats)
    if row.name:
        seats[row.seat] = replace(seats[row.seat], name=row.name)
    return replace(game, seats=tuple(seats))
