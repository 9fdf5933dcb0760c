"""Reading and writing tables. Each function runs inside one transaction."""

import json
import time
from dataclasses import replace
from itertools import islice
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from rummikub.core.game import Game, states
from rummikub.core.record import Record, header, turn_line
from rummikub.server.storage.document import to_document
from rummikub.server.storage.schema import devices, record_parts, tables
from rummikub.server.tables.state import TableState

MOST_LISTED = 50

# Built once, because every move runs them.
_UPDATE_TABLE = update(tables).where(tables.c.code == bindparam("table"))
_ADD_PART = insert(record_parts)


def create(connection: Connection, state: TableState) -> None:
    row = {"code": state.code, "document": "", "has_result": False} | _summary(state)
    connection.execute(insert(tables), row)
    save(connection, state, None)


def save(connection: Connection, state: TableState, stored: TableState | None) -> None:
    """Write what differs from `stored`, or everything if that is not known."""
    row = _summary(state)
    if not stored or replace(stored, game=state.game) != state:
        row["document"] = json.dumps(to_document(state))
    connection.execute(_UPDATE_TABLE, {"table": state.code, **row})
    if not stored or stored.seats != state.seats:
        _save_devices(connection, state)
    if not stored or stored.game_number != state.game_number:
        _save_whole_game(connection, state)
    elif state.game and state.game is not stored.game:
        connection.execute(_ADD_PART, _part(state, state.game, turn_line(state.game)))


def exists(connection: Connection, code: str) -> bool:
    return connection.scalar(select(tables.c.code).where(tables.c.code == code)) is not None


def is_seated(connection: Connection, code: str, device: str) -> bool:
    return connection.scalar(select(devices.c.code).filter_by(code=code, device=device)) is not None


def load(connection: Connection, code: str) -> tuple[dict[str, Any], str | None] | None:
    """A table's document, and the record of its present game."""
    text = connection.scalar(select(tables.c.document).where(tables.c.code == code))
    if text is None:
        return None
    document = json.loads(text)
    return document, _record(connection, code, document["game_number"])


def ended_record(connection: Connection, code: str, number: int) -> str | None:
    """A record shows every rack, so that of a game in play is not given."""
    row = connection.execute(select(tables).where(tables.c.code == code)).first()
    if not row:
        return None
    games_ended = json.loads(row.document)["game_number"] - (row.status == "playing")
    return _record(connection, code, number) if 0 < number <= games_ended else None


def tables_of(connection: Connection, device: str) -> list[dict[str, Any]]:
    query = select(tables).join(devices).where(devices.c.device == device)
    listed = []
    for row in connection.execute(query.order_by(tables.c.updated.desc()).limit(MOST_LISTED)):
        document = json.loads(row.document)
        seats = document["seats"]
        listed.append(
            {
                "code": row.code,
                "names": [seat["name"] for seat in seats],
                "levels": [seat["level"] for seat in seats],
                "status": row.status,
                "your_turn": row.turn is not None and seats[row.turn]["device"] == device,
                "games": document["game_number"],
                "updated": row.updated,
            }
        )
    return listed


def clear_abandoned(connection: Connection, before: float, spared: set[str]) -> None:
    """Delete the tables, untouched since `before`, at which no game was ever finished."""
    old = select(tables.c.code).where(~tables.c.has_result, tables.c.updated < before)
    for code in set(connection.scalars(old)) - spared:
        connection.execute(delete(tables).where(tables.c.code == code))


def _summary(state: TableState) -> dict[str, Any]:
    game = state.game_in_play
    row = {"status": state.status, "turn": game and game.turn, "updated": int(time.time())}
    return row | {"has_result": True} if state.game and state.game.is_over else row


def _save_devices(connection: Connection, state: TableState) -> None:
    connection.execute(delete(devices).where(devices.c.code == state.code))
    if seated := {seat.device for seat in state.seats if seat.device}:
        connection.execute(insert(devices), [{"code": state.code, "device": d} for d in seated])


def _save_whole_game(connection: Connection, state: TableState) -> None:
    columns = record_parts.c
    present = delete(record_parts).where(
        columns.code == state.code, columns.game >= state.game_number
    )
    connection.execute(present)
    if game := state.game:
        deal = header(Record(game, tuple(seat.name for seat in state.seats)))
        parts = [_part(state, game, deal) | {"part": 0}]
        parts += [_part(state, after, turn_line(after)) for after in islice(states(game), 1, None)]
        connection.execute(_ADD_PART, parts)


def _part(state: TableState, game: Game, text: str) -> dict[str, Any]:
    return {"code": state.code, "game": state.game_number, "part": len(game.history), "text": text}


def _record(connection: Connection, code: str, number: int) -> str | None:
    query = select(record_parts.c.text).filter_by(code=code, game=number)
    parts = connection.scalars(query.order_by(record_parts.c.part)).all()
    return "\n".join([*parts, "end", ""]) if parts else None
