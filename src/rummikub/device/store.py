"""Tables as the browser keeps them: one row each, holding the record of every game."""

import json
import time
from collections.abc import Awaitable
from typing import Any, Literal, NotRequired, Protocol, TypedDict, TypeVar

from rummikub.core.record import Record
from rummikub.tables.document import from_document, listed, seats_in, to_document
from rummikub.tables.errors import ConflictError, RefusedError
from rummikub.tables.history import EndedGame, ended_game, from_stored, just_ended, to_stored
from rummikub.tables.state import TableState

DEVICE = "this device"
"""Every person's seat belongs to it."""

_T = TypeVar("_T")


class Row(TypedDict):
    """Old rows must always read, since backups hold them too."""

    code: str
    revision: int
    document: dict[str, Any]
    records: list[str]
    listed: dict[str, Any]
    """Its line in "Your games", which the home page shows before Python has started."""
    games: NotRequired[list[dict[str, Any]]]
    """Those that have ended. Where it is missing, they are read from the records."""


class Storage(Protocol):
    """`web/app/storage.js`. Rows pass as JSON text."""

    async def get(self, code: str) -> str | None: ...

    async def all(self) -> str: ...

    async def put(self, row: str, follows: int | None) -> Literal["stored", "conflict", "full"]:
        """Store `row` if the revision that it replaces is `follows`, or with None if it is new."""


class DeviceStore:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    async def load(self, code: str) -> TableState | None:
        if not (row := await self._row(code)):
            return None
        game = Record.parse(row["records"][-1]).game if row["records"] else None
        return from_document(code, row["revision"], row["document"], game)

    async def save(self, state: TableState, follows: TableState | None) -> None:
        stored = await self._row(state.code)
        records = stored["records"][: state.game_number] if stored else []
        if state.game and not (follows and follows.game is state.game):
            names = tuple(seat.name for seat in state.seats)
            records[state.game_number - 1 :] = [str(Record(state.game, names))]
        game, document = state.game_in_play, to_document(state)
        turn, now = game.turn if game else None, int(time.time())
        ended = _games_in(stored)[: state.game_number - bool(game)] if stored else []
        if state.game and not game and len(ended) < state.game_number:
            ended.append(just_ended(state, now))
        row = Row(
            code=state.code,
            revision=state.revision,
            document=document,
            records=records,
            listed=listed(state.code, document, state.status, turn, now, DEVICE),
            games=[to_stored(one) for one in ended],
        )
        await self.put(row, follows.revision if follows else None)

    async def ended_record(self, code: str, number: int) -> str:
        """A record shows every rack, so that of a game in play is not given."""
        if not (row := await self._row(code)):
            raise RefusedError("no_table")
        games_ended = len(row["records"]) - (row["listed"]["status"] == "playing")
        if not 0 < number <= games_ended:
            raise RefusedError("no_game")
        return row["records"][number - 1]

    async def games_at(self, code: str) -> list[EndedGame]:
        if not (row := await self._row(code)):
            raise RefusedError("no_table")
        return _games_in(row)

    async def games(self) -> list[EndedGame]:
        """Oldest first."""
        games = (game for row in await self.rows() for game in _games_in(row))
        return sorted(games, key=lambda game: game.ended)

    async def rows(self) -> list[Row]:
        rows: list[Row] = json.loads(await _or_refuse(self._storage.all()))
        return rows

    async def put(self, row: Row, follows: int | None) -> None:
        match await _or_refuse(self._storage.put(json.dumps(row), follows)):
            case "conflict":
                raise ConflictError
            case "full":
                raise RefusedError("storage_full")

    async def _row(self, code: str) -> Row | None:
        text = await _or_refuse(self._storage.get(code))
        return json.loads(text) if text else None


def _games_in(row: Row) -> list[EndedGame]:
    code = row["code"]
    if "games" in row:  # a restored copy of a table has a new code
        return [from_stored(game | {"code": code}) for game in row["games"]]
    seats, updated = seats_in(row["document"]), row["listed"]["updated"]
    ended = row["records"][: len(row["records"]) - (row["listed"]["status"] == "playing")]
    return [
        ended_game(code, number, updated, seats, Record.parse(text).game.result)
        for number, text in enumerate(ended, 1)
    ]


async def _or_refuse(answer: Awaitable[_T]) -> _T:
    try:
        return await answer
    except Exception as error:
        raise RefusedError("storage_failed", f"The browser's storage failed: {error}") from error
