"""The transaction for each thing that an event's pages ask. The rules are in `people/events/`."""

import secrets
import time
from random import Random

from sqlalchemy import Connection

from rummikub.people.events import commands, results, rounds, views
from rummikub.people.events.event import Event
from rummikub.people.events.listing import ListedEventJson
from rummikub.server.storage.games import circles, event_games, event_tables, events
from rummikub.server.storage.people.players import Person
from rummikub.tables.state import Dealer


def make(connection: Connection, person: Person, wanted: commands.NewEvent) -> str:
    circle = None if wanted.circle is None else circles.load_for(connection, person, wanted.circle)
    event = commands.new_event(secrets.token_hex(8), person.id, wanted, circle, _now())
    events.save(connection, event)
    return event.id


def listed(connection: Connection, person: Person, circle_id: str) -> list[ListedEventJson]:
    if circle_id:
        return events.of_circle(connection, circles.load_for(connection, person, circle_id).id)
    return events.of_player(connection, person.id)


def show(connection: Connection, person: Person, event_id: str) -> views.EventJson:
    return views.for_player(*events.read(connection, event_id), person.id, time.time())


def read_as_official(connection: Connection, person: Person, event_id: str) -> tuple[Event, bool]:
    """The event, and whether they are its organiser."""
    event, _ = events.read(connection, event_id)
    event.require_official(person.id)
    return event, person.id == event.organiser


def carry_out(
    connection: Connection, person: Person, event_id: str, command: commands.Command, deal: Dealer
) -> int:
    """Returns how many tables it dealt."""
    event = events.load(connection, event_id)
    circle = event_games.circle_of(connection, event)
    effects = commands.carry_out(event, person.id, command, circle, _now())
    event_games.book(connection, event, circle, effects.to_book)
    event_games.update_names(connection, event)
    event_tables.carry_out(connection, event, effects, deal)
    (events.remove if effects.is_deleted else events.save)(connection, event)
    return len(event.rounds[-1].tables) if effects.must_deal else 0


def seat_round(
    connection: Connection, person: Person, event_id: str, wanted: rounds.RoundWanted
) -> list[list[str]]:
    event = events.load(connection, event_id)
    event.require_official(person.id)
    seated = rounds.seat(event, wanted, Random(), _now())
    events.save(connection, event)
    return views.names_by_table(event, seated)


def enter_result(
    connection: Connection, person: Person, event_id: str, entry: results.ResultEntry
) -> results.Outcome:
    event = events.load(connection, event_id)
    outcome = results.enter(event, person.id, entry, _now())
    if outcome == "stored":
        event_games.book(connection, event, event_games.circle_of(connection, event), [entry.place])
    events.save(connection, event)
    return outcome


def _now() -> int:
    return int(time.time())
