"""Games' records. They are stored without names, a line at a time."""

from collections.abc import Iterable
from itertools import islice

from sqlalchemy import Connection, insert, select

from rummikub.core.game import Game, states
from rummikub.core.record import Record, header, turn_line
from rummikub.server.storage.group_commit import Save
from rummikub.server.storage.schema import record_parts
from rummikub.tables.events import GameBegan, TurnEnded
from rummikub.tables.state import TableState

_ADD_PART = insert(record_parts)  # built once, because every move runs it


def read(connection: Connection, code: str, number: int) -> str | None:
    query = select(record_parts.c.text).filter_by(code=code, game=number)
    parts = connection.scalars(query.order_by(record_parts.c.part)).all()
    return "\n".join([*parts, "end", ""]) if parts else None


def write(connection: Connection, saves: Iterable[Save]) -> None:
    """What their events add."""
    if parts := [part for save in saves for part in _new_parts(*save)]:
        connection.execute(_ADD_PART, parts)


def write_ended(connection: Connection, code: str, number: int, record: str) -> None:
    """Stores a whole record as one part, since no turn will follow."""
    text = record.removesuffix("\nend\n")
    connection.execute(_ADD_PART, {"code": code, "game": number, "part": 0, "text": text})


def _new_parts(state: TableState, follows: TableState | None) -> list[dict[str, object]]:
    if not (game := state.game):
        return []
    if not follows or GameBegan in state.events:
        turns = [_part(state, after, turn_line(after)) for after in islice(states(game), 1, None)]
        return [_part(state, game, header(Record(game))) | {"part": 0}, *turns]
    return [_part(state, game, turn_line(game))] if TurnEnded in state.events else []


def _part(state: TableState, game: Game, text: str) -> dict[str, object]:
    return {"code": state.code, "game": state.game_number, "part": len(game.history), "text": text}
