"""Keeping the players' histories and a circle's ledger in step with an event's results."""

import time
from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, delete, select

from rummikub.people.circles.circle import Circle
from rummikub.people.circles.ledger import Entry
from rummikub.people.events import booking, online
from rummikub.people.events.event import Event, Place
from rummikub.people.games import Participant
from rummikub.server.storage.games import circles, events, history, ledger, results
from rummikub.server.storage.games.archives import add_archive
from rummikub.server.storage.people import names
from rummikub.server.storage.schema import names as name_rows
from rummikub.server.storage.schema import tables
from rummikub.tables.identities import NameInUse
from rummikub.tables.state import TableState


def enter_online_game(connection: Connection, state: TableState) -> None:
    """Enters a game that has just ended at an event's table in the event and its ledger."""
    assert state.management
    event = events.lock(connection, str(state.management.event))
    if event and (place := online.record_result(event, state, int(time.time()))):
        _write_ledger(connection, event, circle_of(connection, event), [place])
        events.save(connection, event)


def book(
    connection: Connection, event: Event, circle: Circle | None, places: Sequence[Place]
) -> None:
    """It may note who is which member, so the event is saved after this."""
    _write_ledger(connection, event, circle, places)
    for place in places:
        _write_history(connection, event, place)


def circle_of(connection: Connection, event: Event) -> Circle | None:
    circle = circles.find(connection, event.circle) if event.circle else None
    return circle if circle and booking.may_write_to(event, circle) else None


def in_charge(connection: Connection, circle: Circle, entries: Iterable[Entry]) -> set[str]:
    """The events that still keep their entries up to date. The circle corrects the rest itself."""
    found = (events.find(connection, one) for one in {e.event for e in entries if e.event})
    return {event.id for event in found if event and booking.may_write_to(event, circle)}


def update_names(connection: Connection, event: Event) -> None:
    """Renames the entrants who have played with no device, in the others' tables and histories."""
    today = {online.placeholder(event, n): one.name for n, one in enumerate(event.entrants)}
    for row in connection.execute(select(name_rows).where(name_rows.c.player.in_(today))).all():
        if row.name != today[row.player]:
            names.rewrite(connection, row.id, today[row.player])


def _write_ledger(
    connection: Connection, event: Event, circle: Circle | None, places: Sequence[Place]
) -> None:
    if not (circle and places):
        return
    changes = {}
    for place in places:
        source, result = booking.source_of(event, place), event.game(place).result
        before = ledger.read(connection, circle.id, source)
        after = booking.ledger_entry(event, circle, place, result) if result else None
        changes[source] = before, after
    circles.save(connection, circle)
    ledger.write(connection, circle.id, changes)


def _write_history(connection: Connection, event: Event, place: Place) -> None:
    result, code = event.game(place).result, event.table(place.round, place.table).code
    new = booking.unscored_game(event, place, result.at if result else 0)
    stored = history.find(connection, *((code, place.game) if code else (new.code, new.number)))
    is_anyones = result and any(event.entrants[one].player for one in result.players)
    if not stored and is_anyones and not code:
        add_archive(connection, new.code)
        results.add(connection, new, new.source)
        stored = history.find(connection, new.code, new.number)
    if not stored:
        return
    game = history.read(stored)
    if result:
        seats = [_participant(connection, event, one) for one in result.players]
        results.revise(connection, stored, booking.with_result(game, result, seats))
    else:
        results.revise(connection, stored, game.voided())
    if not (is_anyones or code):
        connection.execute(delete(tables).filter_by(code=new.code))


def _participant(connection: Connection, event: Event, number: int) -> Participant:
    entrant = event.entrants[number]
    used = NameInUse(entrant.name, online.seat_holder(event, number), is_guest=False)
    return Participant(names.id_for(connection, used), entrant.player, None, has_left=False)
