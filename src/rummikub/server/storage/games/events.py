"""Reading and writing events."""

import json
from collections.abc import Iterable
from functools import lru_cache

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, delete, select

from rummikub.people.events import views
from rummikub.people.events.event import Event
from rummikub.people.events.listing import ListedEventJson
from rummikub.server.storage import changes
from rummikub.server.storage.rows import put, set_listed_players
from rummikub.server.storage.schema import event_players, events
from rummikub.tables.errors import RefusedError

_EVENT = TypeAdapter(Event)
_MOST_LISTED = 100


def find(connection: Connection, event_id: str, *, for_update: bool = False) -> Event | None:
    text = _document(connection, event_id, for_update=for_update)
    return _EVENT.validate_json(text) if text else None


def lock(connection: Connection, event_id: str) -> Event | None:
    """Events are locked before circles, and circles before players."""
    return find(connection, event_id, for_update=True)


def load(connection: Connection, event_id: str) -> Event:
    if event := lock(connection, event_id):
        return event
    raise RefusedError("no_event")


def read(connection: Connection, event_id: str) -> tuple[Event, views.PublicEventJson]:
    """Neither may be changed: a whole hall asks after each result, and they share them."""
    if text := _document(connection, event_id, for_update=False):
        return _parsed(text)
    raise RefusedError("no_event")


def lock_all_naming(connection: Connection, players: Iterable[str]) -> list[Event]:
    listed = select(event_players.c.event).where(event_players.c.player.in_(players))
    return [load(connection, one) for one in sorted(set(connection.scalars(listed)))]


def of_player(connection: Connection, player: str) -> list[ListedEventJson]:
    own = select(event_players.c.event).filter_by(player=player)
    return _listed(connection, events.c.id.in_(own))


def of_circle(connection: Connection, circle: str) -> list[ListedEventJson]:
    return _listed(connection, events.c.circle == circle)


def save(connection: Connection, event: Event) -> None:
    """An event goes with the last player whose list it is on."""
    if not event.players:
        return remove(connection, event)
    row = {"id": event.id, "circle": event.circle, "created": event.created}
    document = _EVENT.dump_json(event).decode()
    put(connection, events, **row, listed=json.dumps(views.listed(event)), document=document)
    set_listed_players(connection, event_players, event.players, event=event.id)
    return _note(connection, event)


def remove(connection: Connection, event: Event) -> None:
    connection.execute(delete(events).filter_by(id=event.id))
    _note(connection, event)


def _note(connection: Connection, event: Event) -> None:
    changes.note(connection, f"event-{event.id}")
    if event.circle:
        changes.note(connection, f"circle-{event.circle}")


def _document(connection: Connection, event_id: str, *, for_update: bool) -> str | None:
    if not (event_id.isascii() and event_id.isalnum()):
        return None
    query = select(events.c.document).filter_by(id=event_id)
    text: str | None = connection.scalar(query.with_for_update() if for_update else query)
    return text


@lru_cache(4)
def _parsed(document: str) -> tuple[Event, views.PublicEventJson]:
    event = _EVENT.validate_json(document)
    return event, views.public(event)


def _listed(connection: Connection, condition: ColumnElement[bool]) -> list[ListedEventJson]:
    query = select(events.c.listed).where(condition).order_by(events.c.created.desc())
    return list(map(json.loads, connection.scalars(query.limit(_MOST_LISTED))))
