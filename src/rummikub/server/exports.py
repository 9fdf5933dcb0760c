"""Downloads. They read a little at a time, so that moves are stored in between."""

import json
from collections.abc import AsyncIterator
from dataclasses import asdict
from typing import TypedDict

from sqlalchemy import Connection

from rummikub.operations.server_only import StrangersJson
from rummikub.people.circles.circle import Circle
from rummikub.people.circles.ledger import Entry
from rummikub.people.events.listing import ListedEventJson
from rummikub.people.home import DeviceJson
from rummikub.people.preferences import Preferences
from rummikub.server.storage.games import circles, events, history, ledger, lists
from rummikub.server.storage.people import devices, preferences, strangers, subscriptions
from rummikub.server.storage.people.players import Person
from rummikub.server.storage.store import SqlStore
from rummikub.tables.listing import ListedTableJson


class SummaryJson(TypedDict):
    devices: list[DeviceJson]
    subscriptions: list[dict[str, str]]
    preferences: Preferences
    tables: list[ListedTableJson]
    events: list[ListedEventJson]
    strangers: StrangersJson


class LedgerGameJson(TypedDict):
    evening: str
    score: int


class OwnCircleJson(TypedDict):
    name: str
    your_name: str
    games: list[LedgerGameJson]


def summary(
    connection: Connection, person: Person, asker: str, date: float
) -> tuple[Person, SummaryJson, list[Circle]]:
    """The part of a player's download that does not grow with their games."""
    kept: SummaryJson = {
        "devices": devices.as_json(connection, person, asker),
        "subscriptions": [asdict(one) for one in subscriptions.of(connection, [person.id])],
        "preferences": preferences.read(connection, person.id),
        "tables": lists.open_tables(connection, person, date),
        "events": events.of_player(connection, person.id),
        "strangers": strangers.as_json(connection, person),
    }
    return person, kept, [c for c in circles.naming(connection, person.id) if c.find(person.id)]


async def player_json(
    store: SqlStore, person: Person, kept: SummaryJson, in_circles: list[Circle]
) -> AsyncIterator[str]:
    yield json.dumps(kept, indent=1).removesuffix("\n}") + ',\n "games": ['
    games, after = await store.run(history.export, person, (-1, 0))
    comma = ""
    while games:
        yield comma + ",".join(f"\n  {json.dumps(game)}" for game in games)
        games, after = await store.run(history.export, person, after)
        comma = ","
    yield '\n ],\n "circles": ['
    for number, circle in enumerate(in_circles):
        yield f"{',' * bool(number)}\n  {json.dumps(await _own_part(store, circle, person))}"
    yield "\n ]\n}\n"


async def ledger_entries(store: SqlStore, circle_id: str) -> AsyncIterator[Entry]:
    entries, after = await store.run(ledger.entries_after, circle_id, ("", 0))
    while entries:
        for entry in entries:
            yield entry
        entries, after = await store.run(ledger.entries_after, circle_id, after)


async def _own_part(store: SqlStore, circle: Circle, person: Person) -> OwnCircleJson:
    member = circle.member(person.id)
    own = {one.id for one in circle.members if circle.current(one.id) == member.id}
    games: list[LedgerGameJson] = [
        {"evening": entry.evening, "score": score}
        async for entry in ledger_entries(store, circle.id)
        for one, score in zip(entry.members, entry.scores, strict=True)
        if one in own and not entry.is_struck
    ]
    return {"name": circle.name, "your_name": member.name, "games": games}
