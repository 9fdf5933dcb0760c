"""One file that holds all that the app has stored. See docs/records.md."""

import hashlib
import json
import secrets
from collections.abc import Iterator
from typing import NotRequired, TypedDict, cast

from rummikub.core.record import with_player_names
from rummikub.device.rows import (
    EventRow,
    TableRow,
    VisitRow,
    Write,
    ended_in,
    ended_records,
    event_write,
    set_aside,
    visit_write,
)
from rummikub.device.store import DeviceStore
from rummikub.device.validation import read
from rummikub.operations.app_only import DEVICE, Restored
from rummikub.people.events.listing import ListedEventJson
from rummikub.people.games import identity_of
from rummikub.people.preferences import Preferences
from rummikub.tables.document import from_document
from rummikub.tables.errors import RefusedError, require
from rummikub.tables.listing import listed
from rummikub.tables.registry import new_code

_FORMAT = "rummikub backup"
_VERSION = 3


class _Contents(TypedDict):
    tables: list[TableRow]
    visits: NotRequired[list[VisitRow]]
    events: NotRequired[list[EventRow]]
    """Version 1 has neither."""
    remembered: Preferences


async def make_backup(store: DeviceStore, browser_values: Preferences) -> str:
    contents: _Contents = {
        "tables": await store.rows(),
        "visits": await store.visits(),
        "events": await store.events(),
        "remembered": browser_values,
    }
    head = {"format": _FORMAT, "version": _VERSION, "sha256": digest(contents)}
    return json.dumps(head | {"contents": contents}, indent=1) + "\n"


async def restore(store: DeviceStore, file: bytes) -> Restored:
    """Add a backup's tables to the store. No turn is lost, and a second time changes nothing."""
    contents = _read(file)
    try:
        return await _add(store, read(_Contents, contents))
    except RefusedError:
        raise
    except (ValueError, LookupError, TypeError, ArithmeticError) as error:
        # Its checksum is true, but no app wrote it. All is stored in one write, which comes last.
        raise RefusedError("backup_damaged") from error


async def _add(store: DeviceStore, contents: _Contents) -> Restored:
    values = contents["remembered"]
    for row in (*contents["tables"], *contents.get("visits", [])):
        require(row["code"].isalnum(), "backup_damaged")
    writes = list(_table_writes(contents["tables"], await store.rows()))
    events = list(_event_writes(contents.get("events", []), await store.events()))
    further_on = {cast(EventRow, write["row"])["key"] for write in events}
    writes += [
        *events,
        *_visit_writes(contents.get("visits", []), await store.visits(), further_on),
    ]
    await store.restore(writes)
    return {"tables": len(writes), "values": values}


class _Table:
    def __init__(self, row: TableRow) -> None:
        self.row = row
        self._games = [with_player_names(text, ()).removesuffix("end\n") for text in row["records"]]
        self._ended = self._games[: len(ended_records(row))]
        self.first_deal = self._games[0].partition("\nfirst:")[0] if self._games else ""

    def continues(self, earlier: "_Table") -> bool:
        """Whether it has every deal and turn of that one, whatever the players are called."""
        if not earlier._games:
            return self.row["code"] == earlier.row["code"]
        if self._ended[: len(earlier._ended)] != earlier._ended:  # one has been given up
            return False
        pairs = zip(self._games, earlier._games, strict=False)
        return len(self._games) >= len(earlier._games) and all(a.startswith(b) for a, b in pairs)


def _table_writes(given: list[TableRow], stored: list[TableRow]) -> Iterator[Write]:
    """One table can continue another only if they have the same first deal, or the same code."""
    by_code = {row["code"]: _Table(row) for row in stored}
    by_deal: dict[str, list[_Table]] = {}
    for table in by_code.values():
        by_deal.setdefault(table.first_deal, []).append(table)
    codes, replaced = set(by_code), set()
    for table in map(_Table, given):
        alike = [*by_deal.get(table.first_deal, []), by_code.get(table.row["code"])]
        others = [other for other in alike if other and other not in replaced]
        if not any(other.continues(table) for other in others):
            behind = next((other for other in others if table.continues(other)), None)
            yield _write_for(table.row, behind.row if behind else None, codes)
            replaced.add(behind)


def _write_for(row: TableRow, behind: TableRow | None, codes: set[str]) -> Write:
    """A table that has been played on in two places is kept both ways, under two codes."""
    code = behind["code"] if behind else new_code() if row["code"] in codes else row["code"]
    follows = behind["revision"] if behind else None
    revision = row["revision"] if follows is None else follows + 1
    # The home page needs a whole line, and an old row's lacks the later fields.
    state, given = from_document(code, revision, row["document"], None), row["listed"]
    line = listed(state, given["status"], None, given["updated"], DEVICE) | given | {"code": code}
    changed: TableRow = {**row, "code": code, "revision": revision, "listed": line}
    return Write(store="tables", row=changed, follows=follows)


def _visit_writes(
    given: list[VisitRow], stored: list[VisitRow], events: set[str]
) -> Iterator[Write]:
    """Those `events` come from the backup, and so do their games, which may have been corrected."""
    by_code = {row["code"]: row for row in stored}
    known = {identity_of(record) for row in stored for record in row["records"]}
    for row in given:
        own = by_code.get(row["code"])
        kept = [pair for pair in ended_in(own) if pair[0].event not in events] if own else []
        numbers = {game.number for game, _ in kept}
        if missing := [pair for pair in ended_in(row) if pair[0].number not in numbers]:
            yield visit_write(row["code"], kept + missing, own)
        clashing = [pair for pair in ended_in(row) if pair[0].number in numbers]
        if others := [pair for pair in clashing if identity_of(pair[1]) not in known]:
            yield set_aside(others)


def _event_writes(given: list[EventRow], stored: list[EventRow]) -> Iterator[Write]:
    """An event that has gone on in two places is kept both ways."""
    for row in given:
        require(row["listed"].keys() >= ListedEventJson.__required_keys__, "backup_damaged")
        versions = row["versions"]
        if not any(other["versions"][: len(versions)] == versions for other in stored):
            same = [other for other in stored if other["versions"][0] == versions[0]]
            behind = next(
                (o for o in same if versions[: len(o["versions"])] == o["versions"]), None
            )
            key = behind["key"] if behind else secrets.token_hex(8) if same else row["key"]
            yield event_write({**row["listed"], "id": key}, row["document"], versions, behind)


def _read(file: bytes) -> _Contents:
    try:
        backup = json.loads(file)
    except (ValueError, RecursionError) as error:
        is_cut_short = _FORMAT.encode() in file[:100]
        raise RefusedError("backup_damaged" if is_cut_short else "not_a_backup") from error
    if not (isinstance(backup, dict) and backup.get("format") == _FORMAT):
        raise RefusedError("not_a_backup")
    version = backup.get("version", 0)
    require(type(version) is int and version > 0, "backup_damaged")
    require(version <= _VERSION, "backup_too_new")
    contents: _Contents = backup.get("contents", {})
    require(backup.get("sha256") == digest(contents), "backup_damaged")
    return contents


def digest(contents: _Contents) -> str:
    """Of the data and not its bytes, so that an editor's line ends or encoding do no harm."""
    return hashlib.sha256(json.dumps(contents, sort_keys=True).encode()).hexdigest()
