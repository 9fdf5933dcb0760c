"""Reading and writing tables. Each function runs inside one transaction."""

import json
import time
from dataclasses import replace
from itertools import islice
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, or_, select, update

from rummikub.core.game import Game, states
from rummikub.core.record import Record, header, turn_line
from rummikub.server.storage import history, ledger, lists
from rummikub.server.storage.schema import record_parts, tables
from rummikub.tables.days import due_date
from rummikub.tables.document import to_document
from rummikub.tables.history import just_ended
from rummikub.tables.state import TableState

# Built once, because every move runs them.
_UPDATE_TABLE = update(tables).where(
    tables.c.code == bindparam("table"), tables.c.revision == bindparam("follows")
)
_ADD_PART = insert(record_parts)

_IS_UNKEPT = or_(tables.c.keeper.is_(None), func.pg_try_advisory_xact_lock_shared(tables.c.keeper))


def save(connection: Connection, state: TableState, follows: TableState | None) -> bool:
    """Write what differs from `follows`. If that is not what is stored, nothing, and say False."""
    if not (_update(connection, state, follows) if follows else _insert(connection, state)):
        return False
    lists.follow(connection, state, follows)
    game, stored_game = state.game, follows and follows.game
    if game and stored_game and _is_one_turn_on(game, stored_game):
        connection.execute(_ADD_PART, _part(state, game, turn_line(game)))
    elif game is not stored_game or (follows and _names(follows) != _names(state)):
        _save_whole_game(connection, state)
    if follows:
        _follow_ending(connection, state, follows)
    return True


def claim(connection: Connection, code: str, name: int) -> int | None:
    """Returns the keeper. The revision goes up, so the last keeper can write no more."""
    unkept = update(tables).where(tables.c.code == code, _IS_UNKEPT)
    connection.execute(unkept.values(keeper=name, revision=tables.c.revision + 1))
    keeper: int | None = connection.scalar(select(tables.c.keeper).filter_by(code=code))
    return keeper


def exists(connection: Connection, code: str) -> bool:
    return connection.scalar(select(tables.c.code).where(tables.c.code == code)) is not None


def load(connection: Connection, code: str) -> tuple[int, dict[str, Any], str | None] | None:
    """A table's revision, its document, and the record of its present game."""
    row = connection.execute(select(tables).where(tables.c.code == code)).first()
    if not row:
        return None
    document = json.loads(row.document)
    return row.revision, document, record(connection, code, document["game_number"])


def ended_record(connection: Connection, code: str, number: int) -> str | None:
    """A record shows every rack, so that of a game in play is not given."""
    row = connection.execute(select(tables).where(tables.c.code == code)).first()
    if not row:
        return None
    games_ended = json.loads(row.document)["game_number"] - (row.status == "playing")
    return record(connection, code, number) if 0 < number <= games_ended else None


def record(connection: Connection, code: str, number: int) -> str | None:
    query = select(record_parts.c.text).filter_by(code=code, game=number)
    parts = connection.scalars(query.order_by(record_parts.c.part)).all()
    return "\n".join([*parts, "end", ""]) if parts else None


def due_by(connection: Connection, date: float) -> list[str]:
    return list(connection.scalars(select(tables.c.code).where(tables.c.due <= date)))


def clear_abandoned(
    connection: Connection, before: float, spared: set[str], name: int | None
) -> None:
    """Delete the tables, untouched since `before`, with no finished game and none over days.

    A process with a `name` leaves those that others keep to them.
    """
    old = select(tables.c.code).where(~tables.c.has_result, tables.c.updated < before)
    if name is not None:
        old = old.where(or_(tables.c.keeper == name, _IS_UNKEPT))
    for code in set(connection.scalars(old)) - spared:
        connection.execute(delete(tables).where(tables.c.code == code))


def _insert(connection: Connection, state: TableState) -> bool:
    if exists(connection, state.code):
        return False
    row = {"code": state.code, "document": json.dumps(to_document(state)), "has_result": False}
    connection.execute(insert(tables), row | _summary(state))
    return True


def _update(connection: Connection, state: TableState, follows: TableState) -> bool:
    row = {"table": state.code, "follows": follows.revision} | _summary(state)
    if replace(follows, game=state.game, revision=state.revision) != state:
        row["document"] = json.dumps(to_document(state))
    return connection.execute(_UPDATE_TABLE, row).rowcount == 1


def _summary(state: TableState) -> dict[str, Any]:
    game = state.game_in_play
    row: dict[str, Any] = {
        "revision": state.revision,
        "status": state.status,
        "turn": game and game.turn,
        "updated": int(time.time()),
    }
    if state.settings.days_per_turn or state.circle:
        is_open = state.status != "finished" and not state.abandoned
        row |= {"due": due_date(state), "open_in_circle": state.circle if is_open else None}
    is_worth_keeping = state.game and (state.game.is_over or state.settings.days_per_turn)
    return row | {"has_result": True} if is_worth_keeping else row


def _is_one_turn_on(game: Game, earlier: Game) -> bool:
    return game.deal is earlier.deal and game.history[:-1] == earlier.history != game.history


def _follow_ending(connection: Connection, state: TableState, follows: TableState) -> None:
    # An end can be undone, by the write that follows one which only seemed to fail.
    if _last_ended(state) < _last_ended(follows):
        history.remove(connection, state.code, _last_ended(follows))
        if state.circle:
            ledger.remove_game(connection, state.circle, state.code, _last_ended(follows))
    is_other_end = state.game is not follows.game or follows.game_in_play
    if state.game and not state.game_in_play and is_other_end:
        game = just_ended(state, int(time.time()))
        history.remove(connection, state.code, state.game_number)
        history.add(connection, game)
        if state.circle:
            ledger.remove_game(connection, state.circle, state.code, state.game_number)
            ledger.enter_game(connection, state.circle, game)


def _last_ended(state: TableState) -> int:
    return state.game_number - bool(state.game_in_play)


def _names(state: TableState) -> tuple[str, ...]:
    return tuple(seat.name for seat in state.seats)


def _save_whole_game(connection: Connection, state: TableState) -> None:
    columns = record_parts.c
    first_stale = state.game_number + (not state.game)  # a reopened table keeps its last game
    stale = delete(record_parts).where(columns.code == state.code, columns.game >= first_stale)
    connection.execute(stale)
    if game := state.game:
        deal = header(Record(game, _names(state)))
        parts = [_part(state, game, deal) | {"part": 0}]
        parts += [_part(state, after, turn_line(after)) for after in islice(states(game), 1, None)]
        connection.execute(_ADD_PART, parts)


def _part(state: TableState, game: Game, text: str) -> dict[str, Any]:
    return {"code": state.code, "game": state.game_number, "part": len(game.history), "text": text}
