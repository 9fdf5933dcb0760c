"""Reading and writing the rows that the browser keeps."""

import json
import time
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from typing import Literal, Protocol, TypeVar, cast, overload

from rummikub.core.record import Record
from rummikub.device.derived import career_write, derived, game_write, recorded
from rummikub.device.preview import preview_of
from rummikub.device.rows import (
    CareerRow,
    EventRow,
    GameAndRecord,
    GameRow,
    StoreName,
    TableRow,
    VisitRow,
    Write,
    ended_in,
    games_in,
    is_own_table,
    listed_for,
    set_aside,
    split_off_archive,
    visit_write,
    with_archive,
)
from rummikub.operations.app_only import DEVICE
from rummikub.people.career import Career
from rummikub.people.games import (
    PAGE_LENGTH,
    EndedGame,
    EndedGameJson,
    HistoryPageJson,
    from_stored,
    game_as_json,
    game_just_ended,
    identity_of,
    to_stored,
)
from rummikub.tables.document import from_document, to_document
from rummikub.tables.errors import ConflictError, RefusedError
from rummikub.tables.events import GameEnded
from rummikub.tables.listing import listed
from rummikub.tables.state import TableState

_T = TypeVar("_T")


class Storage(Protocol):
    """`web/app/worker/storage.js`. Rows pass as JSON text."""

    async def get(self, store: StoreName, key: str) -> str | None: ...

    async def all(self, store: StoreName) -> str: ...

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
        await self.write(await self.writes_to_save(state, follows))

    async def writes_to_save(self, state: TableState, follows: TableState | None) -> list[Write]:
        """The first is the table's."""
        stored, now = await self._get("tables", state.code), int(time.time())
        if stored and follows and "games" in stored and _is_within_a_game(state, follows):
            return [_table_write(_moved_on(stored, state, follows, now), state, follows)]
        stored = stored and await self._whole(stored)
        records = stored["records"][: state.game_number] if stored else []
        if record := _new_record(state, follows):
            records[state.game_number - 1 :] = [record]
        earlier, writes = games_in(stored) if stored else [], []
        ended = [game.voided() if game.number in state.void_games else game for game in earlier]
        has_voided = ended != earlier
        if GameEnded in state.events:
            ended.append(game := game_just_ended(state, now))
            writes = await self._writes_for(game)
        row = TableRow(
            code=state.code,
            revision=state.revision,
            document=to_document(state),
            records=records,
            listed=listed_for(DEVICE, state, ended, now),
            games=[to_stored(one) for one in ended],
        )
        table = _table_write(row, state, follows)
        return await self._with_derived([table]) if has_voided else [table, *writes]

    async def keep(self, game: EndedGame, record: str) -> None:
        """Add a game from a friend's table. If it is here already, it can only become void.

        A different game that had its number is set aside.
        """
        while True:
            stored = await self._get("visits", game.code)
            kept = {pair[0].number: pair for pair in ended_in(stored)} if stored else {}
            old = kept.get(game.number)
            is_same = old and identity_of(old[1]) == identity_of(record)
            if old and is_same and (old[0].is_void or not game.is_void):
                return None
            kept[game.number] = (old[0].voided(), old[1]) if old and is_same else (game, record)
            visit = visit_write(game.code, kept.values(), stored)
            with suppress(ConflictError):  # with another tab
                if old:
                    return await self.restore([visit] if is_same else [visit, set_aside([old])])
                is_own = DEVICE in game.players
                return await self.write([visit, *(await self._writes_for(game) if is_own else [])])

    async def ended_at(self, code: str) -> list[GameAndRecord]:
        """A record shows every rack, so that of a game in play is not given."""
        if not is_own_table(code):
            visit = await self._get("visits", code)
            return ended_in(visit) if visit else []
        if not (row := await self._get("tables", code)):
            raise RefusedError("no_table")
        return ended_in(await self._whole(row))

    async def ended_record(self, code: str, number: int) -> str:
        for game, record in await self.ended_at(code):
            if game.number == number:
                return record
        raise RefusedError("no_game")

    async def games_at(self, code: str) -> list[EndedGameJson]:
        await self._career_row()
        games = [game for game, _ in await self.ended_at(code)]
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

    async def rows(self) -> list[TableRow]:
        rows: list[TableRow] = json.loads(await _or_refuse(self._storage.all("tables")))
        return [await self._whole(row) for row in rows]

    async def visits(self) -> list[VisitRow]:
        rows: list[VisitRow] = json.loads(await _or_refuse(self._storage.all("visits")))
        return rows

    async def visit(self, code: str) -> VisitRow | None:
        return await self._get("visits", code)

    async def event(self, event_id: str) -> EventRow | None:
        return await self._get("events", event_id)

    async def events(self) -> list[EventRow]:
        rows: list[EventRow] = json.loads(await _or_refuse(self._storage.all("events")))
        return rows

    async def write_event(self, event: Write, visits: Sequence[Write]) -> None:
        """Stores its games too. A new one is added to the career, and a correction recounts all."""
        match visits:
            case []:
                await self.write([event])
            case [visit] if visit["follows"] is None:
                ((game, _),) = ended_in(cast(VisitRow, visit["row"]))
                await self.write([event, visit, *await self._writes_for(game)])
            case _:
                await self.restore([event, *visits])

    async def restore(self, tables: Sequence[Write]) -> None:
        """Store tables from elsewhere, and count every game afresh, each once."""
        await self.write(await self._with_derived(tables))

    async def _with_derived(self, tables: Sequence[Write]) -> list[Write]:
        career = await self._get("careers", DEVICE)
        written = (
            cast(TableRow | VisitRow, write["row"])
            for write in tables
            if write["store"] != "events"
        )
        every: list[TableRow | VisitRow] = [*await self.rows(), *await self.visits(), *written]
        rows = {row["code"]: row for row in every}
        follows = career["revision"] if career else None
        return [*tables, *derived(list(rows.values()), follows)]

    async def _whole(self, row: TableRow) -> TableRow:
        archive = "archived" in row and await self._get("archives", row["code"])
        return with_archive(row, archive) if archive else row

    async def _career_row(self) -> CareerRow:
        """Storage from before there was one has its games counted now."""
        while not (row := await self._get("careers", DEVICE)):
            with suppress(ConflictError):
                await self.restore([])
        return row

    async def _writes_for(self, game: EndedGame) -> list[Write]:
        row = await self._career_row()
        career, serial = Career.from_stored(row["career"]), row["games"] + 1
        rated = recorded(career, game, serial)
        return [game_write(rated, serial), career_write(career, serial, row["revision"])]

    @overload
    async def _get(self, store: Literal["tables"], key: str) -> TableRow | None: ...
    @overload
    async def _get(self, store: Literal["visits", "archives"], key: str) -> VisitRow | None: ...
    @overload
    async def _get(self, store: Literal["games"], key: str) -> GameRow | None: ...
    @overload
    async def _get(self, store: Literal["careers"], key: str) -> CareerRow | None: ...
    @overload
    async def _get(self, store: Literal["events"], key: str) -> EventRow | None: ...
    async def _get(self, store: StoreName, key: str) -> object:
        text = await _or_refuse(self._storage.get(store, key))
        return json.loads(text) if text else None

    async def write(self, writes: list[Write]) -> None:
        parts = [part for write in writes for part in split_off_archive(write)]
        match await _or_refuse(self._storage.write(json.dumps(parts))):
            case "conflict":
                raise ConflictError
            case "full":
                raise RefusedError("storage_full")


def _is_within_a_game(state: TableState, follows: TableState) -> bool:
    """Whether the ended games and the standings are as they were, as after a move or a draft."""
    return GameEnded not in state.events and all(
        getattr(state, name) == getattr(follows, name)
        for name in ("game_number", "void_games", "seats")
    )


def _moved_on(stored: TableRow, state: TableState, follows: TableState, now: int) -> TableRow:
    row = stored.copy()
    row["revision"], row["document"] = state.revision, to_document(state)
    row["listed"] = stored["listed"] | listed(state, state.status, state.turn, now, DEVICE)
    if record := _new_record(state, follows):
        row["records"] = [*stored["records"][:-1], record]
    return row


def _new_record(state: TableState, follows: TableState | None) -> str | None:
    if not state.game or (follows and follows.game is state.game):
        return None
    return str(Record(state.game, tuple(state.names)))


def _table_write(row: TableRow, state: TableState, follows: TableState | None) -> Write:
    revision = follows.revision if follows else None
    return Write(store="tables", row=row, follows=revision, preview=preview_of(state, DEVICE))


def _as_json(game: EndedGame) -> EndedGameJson:
    return game_as_json(game, game.players.get(DEVICE))


async def _or_refuse(answer: Awaitable[_T]) -> _T:
    try:
        return await answer
    except Exception as error:
        raise RefusedError("storage_failed", f"The browser's storage failed: {error}") from error
