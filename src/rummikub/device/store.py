"""What the browser keeps: a row for each table, and the history and career that follow."""

import json
import time
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal, NotRequired, Protocol, TypedDict, TypeVar, cast, overload

from rummikub.core.record import Record
from rummikub.device.preview import preview_of
from rummikub.people.career import Career, StoredCareer
from rummikub.people.games import (
    PAGE_LENGTH,
    EndedGame,
    EndedGameJson,
    HistoryPageJson,
    StoredGame,
    ended_game,
    from_stored,
    game_as_json,
    game_just_ended,
    identity_of,
    to_stored,
)
from rummikub.tables.document import TableDocument, from_document, to_document
from rummikub.tables.errors import ConflictError, RefusedError
from rummikub.tables.events import GameEnded
from rummikub.tables.listing import ListedTableJson, listed
from rummikub.tables.replies import StateMessage
from rummikub.tables.state import TableState

DEVICE = "this device"
"""Every person's seat belongs to it."""

_T = TypeVar("_T")

StoreName = Literal["tables", "games", "careers"]
"""An object store of IndexedDB."""


class Row(TypedDict):
    """A table's. Old rows must always read, since backups hold them too."""

    code: str
    revision: int
    document: TableDocument
    records: list[str]
    listed: ListedTableJson
    """Its line in "Your games", which the home page shows before Python has started."""
    games: NotRequired[list[StoredGame]]
    """Those that have ended. Where it is missing, they are read from the records."""


class GameRow(TypedDict):
    key: str
    serial: int | None
    """None for a copy, which the history leaves out."""
    game: StoredGame


class CareerRow(TypedDict):
    key: str
    revision: int
    games: int
    career: StoredCareer


class Write(TypedDict):
    store: StoreName
    row: Row | GameRow | CareerRow
    follows: NotRequired[int | None]
    """The revision that it replaces, or None if it is new. Without this, it replaces any."""
    preview: NotRequired[StateMessage | None]
    """Stored with a table's row for the page, and never read back."""


class Storage(Protocol):
    """`web/app/worker/storage.js`. Rows pass as JSON text."""

    async def get(self, store: StoreName, key: str) -> str | None: ...

    async def tables(self) -> str: ...

    async def games(self, before: int | None, count: int) -> str:
        """The rows with the highest `serial` below that one, highest first."""

    async def write(self, writes: str) -> Literal["stored", "conflict", "full"]:
        """All of them, or none."""


class DeviceStore:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    async def load(self, code: str) -> TableState | None:
        if not (row := await self._get("tables", code)):
            return None
        game = Record.parse(row["records"][-1]).game if row["records"] else None
        return from_document(code, row["revision"], row["document"], game)

    async def save(self, state: TableState, follows: TableState | None) -> None:
        await self._write(await self.writes_to_save(state, follows))

    async def writes_to_save(self, state: TableState, follows: TableState | None) -> list[Write]:
        """The first is the table's."""
        stored, now = await self._get("tables", state.code), int(time.time())
        records = stored["records"][: state.game_number] if stored else []
        if state.game and not (follows and follows.game is state.game):
            records[state.game_number - 1 :] = [str(Record(state.game, tuple(state.names)))]
        ended, writes = _games_in(stored) if stored else [], []
        if GameEnded in state.events:
            ended.append(game := game_just_ended(state, now))
            writes = await self._writes_for(game)
        row = Row(
            code=state.code,
            revision=state.revision,
            document=to_document(state),
            records=records,
            listed=listed(state, state.status, state.turn, now, DEVICE),
            games=[to_stored(one) for one in ended],
        )
        table = Write(store="tables", row=row, follows=follows.revision if follows else None)
        table["preview"] = preview_of(state, DEVICE)
        return [table, *writes]

    async def ended_record(self, code: str, number: int) -> str:
        """A record shows every rack, so that of a game in play is not given."""
        row = await self._table(code)
        if not 0 < number <= len(ended_records(row)):
            raise RefusedError("no_game")
        return row["records"][number - 1]

    async def games_at(self, code: str) -> list[EndedGameJson]:
        await self._career_row()
        games = _games_in(await self._table(code))
        rated = [await self._get("games", game.key) for game in games]
        return [
            _as_json(from_stored(r["game"]) if r else g) for g, r in zip(games, rated, strict=True)
        ]

    async def history(self, before: int | None) -> HistoryPageJson:
        """Newest first. `next` is the `before` of the following page, if there is one."""
        await self._career_row()
        text = await _or_refuse(self._storage.games(before, PAGE_LENGTH + 1))
        rows: list[GameRow] = json.loads(text)
        return {
            "games": [_as_json(from_stored(row["game"])) for row in rows[:PAGE_LENGTH]],
            "next": rows[PAGE_LENGTH - 1]["serial"] if rows[PAGE_LENGTH:] else None,
        }

    async def career(self) -> Career:
        return Career.from_stored((await self._career_row())["career"])

    async def rows(self) -> list[Row]:
        rows: list[Row] = json.loads(await _or_refuse(self._storage.tables()))
        return rows

    async def restore(self, tables: Sequence[Write]) -> None:
        """Store tables from elsewhere, and count every game afresh, each once."""
        career = await self._get("careers", DEVICE)
        rows = {row["code"]: row for row in await self.rows()}
        rows |= {row["code"]: row for row in (cast(Row, write["row"]) for write in tables)}
        follows = career["revision"] if career else None
        await self._write([*tables, *_derived(list(rows.values()), follows)])

    async def _career_row(self) -> CareerRow:
        """Storage from before there was one has its games counted now."""
        while not (row := await self._get("careers", DEVICE)):
            with suppress(ConflictError):
                await self.restore([])
        return row

    async def _writes_for(self, game: EndedGame) -> list[Write]:
        row = await self._career_row()
        career, serial = Career.from_stored(row["career"]), row["games"] + 1
        rated = _recorded(career, game, serial)
        return [_game_write(rated, serial), _career_write(career, serial, row["revision"])]

    async def _table(self, code: str) -> Row:
        if not (row := await self._get("tables", code)):
            raise RefusedError("no_table")
        return row

    @overload
    async def _get(self, store: Literal["tables"], key: str) -> Row | None: ...
    @overload
    async def _get(self, store: Literal["games"], key: str) -> GameRow | None: ...
    @overload
    async def _get(self, store: Literal["careers"], key: str) -> CareerRow | None: ...
    async def _get(self, store: StoreName, key: str) -> object:
        text = await _or_refuse(self._storage.get(store, key))
        return json.loads(text) if text else None

    async def _write(self, writes: list[Write]) -> None:
        match await _or_refuse(self._storage.write(json.dumps(writes))):
            case "conflict":
                raise ConflictError
            case "full":
                raise RefusedError("storage_full")


def _derived(rows: Sequence[Row], follows: int | None) -> list[Write]:
    """A table that went two ways on two devices is kept twice, with the same earlier games."""
    played = [pair for row in rows for pair in zip(_games_in(row), row["records"], strict=False)]
    career, writes = Career(), []
    counted: dict[str, EndedGame] = {}
    for game, record in sorted(played, key=lambda pair: pair[0].ended):
        if original := counted.get(identity := identity_of(record)):
            writes.append(_game_write(replace(game, ratings=original.ratings), None))
        else:
            counted[identity] = rated = _recorded(career, game, len(counted) + 1)
            writes.append(_game_write(rated, len(counted)))
    return [*writes, _career_write(career, len(counted), follows)]


def _recorded(career: Career, game: EndedGame, serial: int) -> EndedGame:
    seat = game.players.get(DEVICE)
    return game if seat is None else career.record(game, seat, serial)


def _game_write(game: EndedGame, serial: int | None) -> Write:
    return Write(store="games", row={"key": game.key, "serial": serial, "game": to_stored(game)})


def _career_write(career: Career, games: int, follows: int | None) -> Write:
    row: CareerRow = {
        "key": DEVICE,
        "revision": (follows or 0) + 1,
        "games": games,
        "career": career.to_stored(),
    }
    return Write(store="careers", row=row, follows=follows)


def _as_json(game: EndedGame) -> EndedGameJson:
    return game_as_json(game, game.players.get(DEVICE))


def ended_records(row: Row) -> list[str]:
    return row["records"][: len(row["records"]) - (row["listed"]["status"] == "playing")]


def _games_in(row: Row) -> list[EndedGame]:
    code = row["code"]
    if "games" in row:  # a restored copy of a table has a new code
        return [from_stored(game | {"code": code}) for game in row["games"]]
    table = from_document(code, row["revision"], row["document"], None)
    return [
        ended_game(
            replace(table, game_number=number, game=Record.parse(text).game),
            row["listed"]["updated"],
        )
        for number, text in enumerate(ended_records(row), 1)
    ]


async def _or_refuse(answer: Awaitable[_T]) -> _T:
    try:
        return await answer
    except Exception as error:
        raise RefusedError("storage_failed", f"The browser's storage failed: {error}") from error
