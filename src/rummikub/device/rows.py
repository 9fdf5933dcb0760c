"""What the browser keeps in IndexedDB: a row for each table and event, the games and the career."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal, NotRequired, TypedDict, cast

from rummikub.core.record import Record
from rummikub.operations.app_only import DEVICE
from rummikub.people.career import StoredCareer
from rummikub.people.events.listing import ListedEventJson
from rummikub.people.games import EndedGame, StoredGame, ended_game, from_stored, to_stored
from rummikub.people.running_score import running_score
from rummikub.tables.document import TableDocument, from_document
from rummikub.tables.listing import ListedTableJson, listed
from rummikub.tables.registry import CODE_LENGTH, new_code
from rummikub.tables.replies import StateMessage
from rummikub.tables.state import TableState

StoreName = Literal["tables", "archives", "visits", "games", "careers", "events"]
"""An object store of IndexedDB."""

GameAndRecord = tuple[EndedGame, str]


class TableRow(TypedDict):
    """Old rows must always read, since backups hold them too."""

    code: str
    revision: int
    document: TableDocument
    records: list[str]
    listed: ListedTableJson
    """Its line in "Your games", which the home page shows before Python has started."""
    games: NotRequired[list[StoredGame]]
    """Those that have ended. Where it is missing, they are read from the records."""
    archived: NotRequired[int]
    """How many earlier records and games are in its archive instead. Never so in a backup."""


class VisitRow(TypedDict):
    """The games that have ended at a table on a friend's device. Backups hold these too.

    An own table's archive has the same shape.
    """

    code: str
    revision: int
    records: list[str]
    games: list[StoredGame]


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


class EventRow(TypedDict):
    """Backups hold these too."""

    key: str
    revision: int
    versions: list[str]
    """A random name for each state that it has had. They tell which of two copies is ahead."""
    listed: ListedEventJson
    document: dict[str, object]


class Write(TypedDict):
    store: StoreName
    row: TableRow | VisitRow | GameRow | CareerRow | EventRow
    deletes: NotRequired[bool]
    follows: NotRequired[int | None]
    """The revision that it replaces, or None if it is new. Without this, it replaces any."""
    preview: NotRequired[StateMessage | None]
    """Stored with a table's row for the page, and never read back."""


def is_own_table(code: str) -> bool:
    """The page gives a friend's table a longer code."""
    return len(code) <= CODE_LENGTH


def listed_for(
    player: str, state: TableState, ended: Sequence[EndedGame], updated: int
) -> ListedTableJson:
    line = listed(state, state.status, state.turn, updated, player)
    if state.players - {DEVICE} or player != DEVICE:
        line["standings"] = running_score(state, ended, player)
    return line


def visit_write(code: str, games: Iterable[GameAndRecord], stored: VisitRow | None) -> Write:
    follows = stored["revision"] if stored else None
    in_order = sorted(games, key=lambda pair: pair[0].number)
    row = VisitRow(
        code=code,
        revision=(follows or 0) + 1,
        records=[record for _, record in in_order],
        games=[to_stored(game) for game, _ in in_order],
    )
    return Write(store="visits", row=row, follows=follows)


def event_write(
    listed: ListedEventJson,
    document: dict[str, object],
    versions: list[str],
    stored: EventRow | None,
) -> Write:
    follows = stored["revision"] if stored else None
    row = EventRow(
        key=listed["id"],
        revision=(follows or 0) + 1,
        versions=versions,
        listed=listed,
        document=document,
    )
    return Write(store="events", row=row, follows=follows)


def set_aside(games: Iterable[GameAndRecord]) -> Write:
    """A visit of their own, for games whose numbers the host has since given to others."""
    code = new_code() + new_code()
    return visit_write(code, ((replace(game, code=code), text) for game, text in games), None)


def split_off_archive(write: Write) -> list[Write]:
    """A table's row keeps only its latest game, so that a move's write does not grow."""
    row = cast(TableRow, write["row"])
    if write["store"] != "tables" or "games" not in row or len(row["records"]) <= 1:
        return [write]
    records, games, count = row["records"], row["games"], len(row["records"]) - 1
    latest: TableRow = {
        **row,
        "records": records[count:],
        "games": games[count:],
        "archived": count,
    }
    archive = VisitRow(
        code=row["code"], revision=row["revision"], records=records[:count], games=games[:count]
    )
    return [{**write, "row": latest}, Write(store="archives", row=archive)]


def with_archive(row: TableRow, archive: VisitRow) -> TableRow:
    """The whole row. Another tab may have added to the archive since the row was read."""
    whole = row.copy()
    count = whole.pop("archived")
    whole["records"] = archive["records"][:count] + row["records"]
    whole["games"] = archive["games"][:count] + row["games"]
    return whole


def ended_records(row: TableRow) -> list[str]:
    return row["records"][: len(row["records"]) - (row["listed"]["status"] == "playing")]


def ended_in(row: TableRow | VisitRow) -> list[GameAndRecord]:
    return list(zip(games_in(cast(TableRow, row)), row["records"], strict=False))


def games_in(row: TableRow) -> list[EndedGame]:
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
