"""Which tables are whose, for the home page and a circle's."""

import json
import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, delete, insert, select, update

from rummikub.people.games import PAGE_LENGTH
from rummikub.server.storage.people import names, players
from rummikub.server.storage.people.players import Person
from rummikub.server.storage.schema import table_players, tables
from rummikub.tables.days import deadline
from rummikub.tables.document import from_document
from rummikub.tables.events import GameBegan, GameEnded, TurnBegan
from rummikub.tables.listing import Involvement, ListedTableJson, involvements, listed
from rummikub.tables.settings import DAY
from rummikub.tables.state import TableState

MOST_LISTED = 50

_WITH_PLAYERS = select(tables, table_players.c.news).join(table_players)


def update_for(connection: Connection, state: TableState, before: TableState | None) -> None:
    """A new game or a result brings back a table that was dropped. Over days, so does a turn."""
    is_between_games = GameBegan in state.events or GameEnded in state.events
    mover = state.mover and state.mover.player
    if not before or is_between_games or _people(state) != _people(before):
        _write_involvements(connection, state, before)
    if is_between_games:
        rows = update(table_players).filter_by(code=state.code)
        connection.execute(rows.values(is_dropped=False, changed=int(time.time())))
    elif state.settings.days_per_turn and TurnBegan in state.events and mover:
        person = players.person(connection, players.current_id(connection, mover))
        drop(connection, person, state.code, is_dropped=False)


def is_seated(connection: Connection, person: Person, code: str) -> bool:
    query = select(table_players.c.code).where(_row_of(person, code), table_players.c.is_seated)
    return connection.scalar(query.limit(1)) is not None


def open_codes(connection: Connection, person: Person) -> set[str]:
    """The codes of the tables at which they sit, with a match still to play."""
    query = select(table_players.c.code).where(table_players.c.player.in_(person.ids))
    return set(connection.scalars(query.filter_by(is_open=True, is_seated=True)))


def codes_with_news(connection: Connection, person: Person) -> set[str]:
    query = select(table_players.c.code).where(table_players.c.player.in_(person.ids))
    return set(
        connection.scalars(query.filter_by(is_open=True).where(table_players.c.news.is_not(None)))
    )


def latest_tables(connection: Connection, person: Person, date: float) -> list[ListedTableJson]:
    seated = _WITH_PLAYERS.filter_by(is_seated=True)
    rows = list(connection.execute(_open_to(person).filter_by(is_seated=True)))
    for player in person.ids:
        closed = seated.filter_by(player=player, is_open=False)
        rows += connection.execute(
            closed.order_by(table_players.c.changed.desc()).limit(MOST_LISTED)
        )
    rows.sort(key=lambda row: -row.updated)
    return _listed(connection, rows, person, date)[:MOST_LISTED]


def open_tables(connection: Connection, person: Person, date: float) -> list[ListedTableJson]:
    rows = connection.execute(_open_to(person).filter_by(is_dropped=False)).all()
    return _listed(connection, rows, person, date)


def circle_tables(
    connection: Connection, person: Person, circle: str, date: float
) -> list[ListedTableJson]:
    """Those that a member might join or watch."""
    now = time.time()
    query = select(tables).filter_by(open_in_circle=circle).order_by(tables.c.updated.desc())
    rows = connection.execute(query.limit(PAGE_LENGTH))
    fresh = [
        row for row in rows if now - row.updated < (7 * DAY if row.status == "playing" else DAY)
    ]
    return _listed(connection, fresh, person, date)


def drop(connection: Connection, person: Person, code: str, *, is_dropped: bool) -> None:
    connection.execute(
        update(table_players).where(_row_of(person, code)).values(is_dropped=is_dropped)
    )


def note_seen(connection: Connection, person: Person, code: str, game: int, turns: int) -> int:
    """Returns how many turns of that game they had seen before, on any device."""
    own = _row_of(person, code)
    query = select(table_players.c.seen_game, table_players.c.seen_turns).where(own)
    before = max(map(tuple, connection.execute(query)), default=(0, 0))
    if (game, turns) > before:
        connection.execute(
            update(table_players).where(own).values(seen_game=game, seen_turns=turns)
        )
    return int(before[1]) if before[0] == game else 0


def _write_involvements(
    connection: Connection, state: TableState, before: TableState | None
) -> None:
    """Writes only those that have changed, so that a row stays dropped until there is news."""
    was, now = involvements(before) if before else {}, involvements(state)
    if not (changed := {one for one in {*was, *now} if was.get(one) != now.get(one)}):
        return
    current = players.current_ids(connection, {*was, *now})
    deleted = players.deleted_among(connection, changed)
    for player in {current[one] for one in changed - deleted}:
        same = [involvement for one, involvement in now.items() if current[one] == player]
        involvement = max(same, key=lambda one: (one.is_seated, one.is_open), default=None)
        _replace_row(connection, players.person(connection, player), state.code, involvement)


def _replace_row(
    connection: Connection, person: Person, code: str, involvement: Involvement | None
) -> None:
    old = delete(table_players).where(_row_of(person, code))
    seen = connection.execute(old.returning(table_players.c.seen_game, table_players.c.seen_turns))
    game, turns = max(map(tuple, seen), default=(0, 0))
    if not involvement:
        names.forget_if_unused(connection, person.id)
        return
    row = {"code": code, "player": person.id, "changed": int(time.time()), "is_dropped": False}
    seen_so_far = {"seen_game": game, "seen_turns": turns}
    connection.execute(insert(table_players), row | seen_so_far | involvement._asdict())


def _people(state: TableState) -> tuple[object, ...]:
    return state.seats, state.requests, state.notices, state.game is None


def _row_of(person: Person, code: str) -> ColumnElement[bool]:
    return (table_players.c.code == code) & table_players.c.player.in_(person.ids)


def _open_to(person: Person) -> Select[Any]:
    return _WITH_PLAYERS.where(table_players.c.player.in_(person.ids)).filter_by(is_open=True)


def _listed(
    connection: Connection, found: Sequence[Row[Any]], person: Person, date: float
) -> list[ListedTableJson]:
    rows = list({row.code: row for row in found}.values())
    stored = [from_document(row.code, row.revision, json.loads(row.document), None) for row in rows]
    if not stored:
        return []
    directory, shown = names.Directory(connection, stored), []
    for row, state in zip(rows, map(directory.applied_to, stored), strict=True):
        due = deadline(state, row.turn)
        table = listed(state, row.status, row.turn, row.updated, person.id)
        table["due_in"] = due and max(0, round(due - date))
        table["news"] = getattr(row, "news", None)
        shown.append(table)
    return shown
