"""An online round's tables, and the results that come from them."""

from dataclasses import replace

from rummikub.people.events import results
from rummikub.people.events.event import Event, EventTable, GameResult, Place
from rummikub.tables.managed import new_managed_table, seats_stood_in_for, with_seat_given
from rummikub.tables.management import Management
from rummikub.tables.seats import Seat
from rummikub.tables.settings import Settings
from rummikub.tables.state import Dealer, TableState


def seat_holder(event: Event, entrant: int) -> str:
    return event.entrants[entrant].player or placeholder(event, entrant)


def placeholder(event: Event, entrant: int) -> str:
    """The player of an entrant who has no device."""
    return f"{event.id}-{entrant}"


def dealt_table(event: Event, number: int, code: str, deal: Dealer) -> TableState:
    """Deals that table of the last round, and notes its code in the event."""
    played, terms = event.rounds[-1], event.terms
    table = played.tables[number - 1]
    table.code, table.games_left = code, len(table.games)
    seats = tuple(Seat(event.entrants[one].name, seat_holder(event, one)) for one in table.seats)
    management = Management(
        len(table.games), terms.stand_in_seconds, event.id, len(event.rounds), number, played.seed
    )
    return new_managed_table(code, seats, Settings(rules=terms.game_rules), management, deal)


def with_entrant_seated(
    event: Event, table: EventTable, entrant: int, state: TableState
) -> TableState:
    """The `state` of that table, with the entrant's present device and name."""
    number = table.seats.index(entrant)
    state = with_seat_given(state, number, seat_holder(event, entrant))
    return state.with_seat(number, replace(state.seats[number], name=event.entrants[entrant].name))


def place_of(event: Event, management: Management, code: str, game: int) -> Place | None:
    """None if the table's round has been taken back."""
    is_current = any(table.code == code for played in event.rounds for table in played.tables)
    return Place(management.round, management.table, game) if is_current else None


def record_result(event: Event, state: TableState, now: int) -> Place | None:
    """Enters the game that has just ended at one of the event's tables."""
    assert state.management
    place = place_of(event, state.management, state.code, state.game_number)
    if not (place and state.result):
        return None
    table = event.table(place.round, place.table)
    table.games_left = len(table.games) - place.game
    result = GameResult(
        list(table.seats), list(state.result.scores), list(state.result.winners), now
    )
    result.stand_ins = seats_stood_in_for(state)
    results.replace_result(event.game(place), result)
    return place
