"""Reading and writing tables. Each function runs inside one transaction."""

import json
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import fields, replace
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, or_, select, update

from rummikub.core.game import Game
from rummikub.core.record import Record
from rummikub.server.storage import changes
from rummikub.server.storage.games import event_games, lists, records, results
from rummikub.server.storage.group_commit import Save
from rummikub.server.storage.people import names, players
from rummikub.server.storage.people.names import Directory
from rummikub.server.storage.schema import table_players, tables
from rummikub.tables.days import due_date
from rummikub.tables.document import TableDocument, from_document, to_document
from rummikub.tables.errors import ConflictError, RefusedError
from rummikub.tables.events import GameEnded, SeatTakenBack
from rummikub.tables.seating import without_players
from rummikub.tables.state import TableState

# Built once, because every move runs it.
_UPDATE_TABLE = update(tables).where(
    tables.c.code == bindparam("table"), tables.c.revision == bindparam("follows")
)

_in_document = attrgetter(
    *(one.name for one in fields(TableState) if one.name not in ("game", "revision", "events"))
)

_HAS_NO_OWNER = or_(
    tables.c.keeper.is_(None), func.pg_try_advisory_xact_lock_shared(tables.c.keeper)
)


class StoredTable(NamedTuple):
    code: str
    revision: int
    document: TableDocument
    record: str | None
    """The record of its present game."""
    directory: Directory
    deleted: set[str]

    def replayed(self) -> TableState:
        return self.with_game(Record.parse(self.record).game if self.record else None)

    def with_game(self, game: Game | None) -> TableState:
        stored = from_document(self.code, self.revision, self.document, game)
        state = self.directory.applied_to(stored)
        # A deletion visits only the tables that are open.
        return without_players(state, self.deleted) if state.status == "finished" else state


def save(connection: Connection, state: TableState, follows: TableState | None) -> bool:
    """With all that its events lead to. Returns False if `follows` is not what is stored."""
    return _save(connection, [Save(state, follows)])


def save_all(connection: Connection, saves: Sequence[Save]) -> None:
    """Raises `ConflictError` if any does not follow what is stored.

    On SQLite, plain turns share their statements. Any other save may read or change other tables.
    """
    can_share = connection.dialect.name == "sqlite"
    turns = [one for one in saves if can_share and one.is_plain_turn]
    others = [[one] for one in saves if not (can_share and one.is_plain_turn)]
    if not all(_save(connection, some) for some in (turns, *others) if some):
        raise ConflictError


def claim(connection: Connection, code: str, name: int) -> int | None:
    """Takes the table over if it has no live owner. Returns its owner, or None for no such table.

    The revision goes up, so that any late write by the previous owner fails.
    """
    unowned = update(tables).where(tables.c.code == code, _HAS_NO_OWNER)
    connection.execute(unowned.values(keeper=name, revision=tables.c.revision + 1))
    owner: int | None = connection.scalar(select(tables.c.keeper).filter_by(code=code))
    return owner


def exists(connection: Connection, code: str) -> bool:
    return connection.scalar(select(tables.c.code).where(tables.c.code == code)) is not None


def load(connection: Connection, code: str) -> StoredTable | None:
    if not (row := connection.execute(select(tables).where(tables.c.code == code)).first()):
        return None
    document = json.loads(row.document)
    stored = from_document(code, row.revision, document, None)
    record = records.read(connection, code, stored.game_number)
    directory = Directory(connection, [stored])
    deleted = players.deleted_among(connection, directory.current_ids.values())
    return StoredTable(code, row.revision, document, record, directory, deleted)


def with_people_looked_up(connection: Connection, state: TableState) -> TableState:
    """A table in memory, after someone has been renamed, joined to another or deleted."""
    if not (stored := load(connection, state.code)):
        raise RefusedError("no_table")
    now = stored.with_game(state.game)
    state = replace(state, seats=now.seats, requests=now.requests, notices=now.notices)
    return without_players(state, stored.deleted)


def refresh_lists(connection: Connection, code: str) -> None:
    """After two players are joined, which can end a seat request at a table not in memory."""
    if stored := load(connection, code):
        lists.update_for(connection, stored.replayed(), None)


def due_by(connection: Connection, date: float) -> list[str]:
    return list(connection.scalars(select(tables.c.code).where(tables.c.due <= date)))


def clear_abandoned(
    connection: Connection, date: float, seconds: float, spared: set[str], name: int | None
) -> None:
    """Delete the tables, idle for so many `seconds`, with no finished game and none over days.

    `date` is by `ServedTime`, which a wrong system clock cannot move. A process in a cluster gives
    its `name`, and skips the tables that others own.
    """
    clearable = ~tables.c.has_result
    if name is not None:
        clearable &= or_(tables.c.keeper == name, _HAS_NO_OWNER)
    newly_idle = update(tables).where(tables.c.idle_since.is_(None), clearable)
    connection.execute(newly_idle.values(idle_since=date))
    old = select(tables.c.code).where(tables.c.idle_since <= date - seconds, clearable)
    for code in set(connection.scalars(old)) - spared:
        named = connection.scalars(select(table_players.c.player).filter_by(code=code)).all()
        connection.execute(delete(tables).where(tables.c.code == code))
        for player in named:
            names.forget_if_unused(connection, player)


def _save(connection: Connection, saves: Sequence[Save]) -> bool:
    if not _write_rows(connection, saves):
        return False
    records.write(connection, saves)
    for state, follows in saves:
        lists.update_for(connection, state, follows)
        if SeatTakenBack in state.events:
            results.void(connection, state)
        if GameEnded in state.events:
            if state.result and state.management and state.management.event:
                event_games.enter_online_game(connection, state)
            results.enter(connection, state)
        if state.circle and _is_news(state, follows):
            changes.note(connection, f"circle-{state.circle}")
    return True


def _write_rows(connection: Connection, saves: Sequence[Save]) -> bool:
    by_columns: defaultdict[tuple[str, ...], list[dict[str, object]]] = defaultdict(list)
    for state, follows in saves:
        if follows:
            row = {"table": state.code, "follows": follows.revision} | _summary(state)
            if _in_document(state) != _in_document(follows):
                row["document"] = _document(connection, state)
            by_columns[tuple(row)].append(row)
        elif not _insert(connection, state):
            return False
    return all(
        connection.execute(_UPDATE_TABLE, rows).rowcount == len(rows)
        for rows in by_columns.values()
    )


def _is_news(state: TableState, follows: TableState | None) -> bool:
    """Whether a list of tables would show the change. It shows no draft."""
    return not follows or state.version != follows.version or state.seats != follows.seats


def _insert(connection: Connection, state: TableState) -> bool:
    if exists(connection, state.code):
        return False
    row = {"code": state.code, "document": _document(connection, state), "has_result": False}
    row["is_among_strangers"] = state.is_among_strangers
    connection.execute(insert(tables), row | _summary(state))
    return True


def _document(connection: Connection, state: TableState) -> str:
    return json.dumps(to_document(names.as_stored(connection, state)))


def _summary(state: TableState) -> dict[str, object]:
    row: dict[str, object] = {
        "revision": state.revision,
        "status": state.status,
        "turn": state.turn,
        "updated": int(time.time()),
        "idle_since": None,
    }
    if state.settings.days_per_turn or state.circle or state.management:
        is_open = state.status != "finished" and not state.abandoned
        row |= {"due": due_date(state), "open_in_circle": state.circle if is_open else None}
    is_worth_keeping = state.game and (state.game.is_over or state.settings.days_per_turn)
    return row | {"has_result": True} if is_worth_keeping else row
