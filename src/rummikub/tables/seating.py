"""What a player may do with their own seat: rename it, leave it, move it and take it back."""

from collections.abc import Set
from dataclasses import replace
from typing import assert_never

from rummikub.bots import DEFAULT_LEVEL
from rummikub.tables import messages as m
from rummikub.tables.errors import RefusedError, require
from rummikub.tables.events import SeatTakenBack
from rummikub.tables.seats import FormerOwner, Occupant, Seat, displaced_before
from rummikub.tables.state import TableState
from rummikub.tables.tokens import hashed


def apply(state: TableState, player: str, command: m.SeatMessage) -> TableState:
    match command:
        case m.Rename(seat=number, name=name):
            return state.with_seat(number, replace(_own_seat(state, player, number), name=name))
        case m.TakeBack(seat=number):
            return _take_back(state, player, number)
        case m.Leave(seat=number):
            _own_seat(state, player, number)
            return vacated(state, number)
        case m.AskSeatKey(seat=number, key=key):
            seat = _own_seat(state, player, number)
            return state.with_seat(number, replace(seat, key=hashed(key)))
        case m.Claim(key=key):
            numbers = [n for n, seat in enumerate(state.seats) if seat.key == hashed(key)]
            require(numbers, "bad_key")
            return with_seat_moved(state, numbers[0], player)
    assert_never(command)


def seat_at(state: TableState, number: int) -> Seat:
    if number not in range(len(state.seats)):
        raise RefusedError("malformed", "There is no such seat.")
    return state.seats[number]


def without_seat(state: TableState, number: int) -> TableState:
    """Removes a seat in the waiting room. Requests for a seat by its number then lapse."""
    state = state.with_requests_ended(range(len(state.seats)), "lapsed")
    return state.with_seating(state.seats[:number] + state.seats[number + 1 :])


def vacated(state: TableState, number: int) -> TableState:
    """Its player leaves for good."""
    if not state.game:
        return without_seat(state, number)
    state, seat = state.with_requests_ended([number], "lapsed"), state.seats[number]
    empty = Seat(
        seat.name,
        is_guest=seat.is_guest,
        has_left=True,
        former_player=seat.player,
        displaced=seat.displaced,
        first=seat.first,
    )
    if state.status == "finished":  # there is nothing for a computer to take over
        return state.with_seat(number, empty)
    state = state.with_seat(number, replace(empty, level=DEFAULT_LEVEL))
    state = state.with_notice("left", seat, seat.player)
    is_deserted = state.game_in_play and not (state.people or state.management)
    return state.with_game_abandoned() if is_deserted else state


def with_seat_moved(state: TableState, number: int, player: str) -> TableState:
    """Gives a seat to another player with its owner's consent, so it cannot be taken back."""
    seat = state.seats[number]
    if seat.player == player:
        return state.with_seat(number, replace(seat, key=None))
    state = with_new_owner(state, number, player, seat.displaced)
    return state.with_notice("moved", state.seats[number], seat.player)


def with_new_owner(
    state: TableState, number: int, player: str, displaced: tuple[FormerOwner, ...]
) -> TableState:
    state = state.without_request_of(player)
    before = state.seats[number]
    last = Occupant(before.player, before.name, before.is_guest) if before.player else None
    seat = Seat(
        before.name,
        player,
        is_guest=any(not state.seats[own].is_guest for own in state.seats_of(player)),
        displaced=displaced_before(displaced, player),
        first=before.first or last,
    )
    return state.with_requests_ended([number], "lapsed").with_seat(number, seat)


def with_invitation_announced(state: TableState, player: str) -> TableState:
    """The server's host has made another device this player, and it can see their rack."""
    seats = state.seats_of(player)
    return state.with_notice("invited", state.seats[seats[0]], player) if seats else state


def without_players(state: TableState, deleted: Set[str]) -> TableState:
    """They leave their seats, and nothing waits for them or tells of them."""
    for number in reversed(range(len(state.seats))):
        if state.seats[number].player in deleted:
            state = vacated(state, number)
    seats = (
        replace(
            seat,
            displaced=tuple(one for one in seat.displaced if one.player not in deleted),
            first=None if seat.first and seat.first.player in deleted else seat.first,
        )
        for seat in state.seats
    )
    return replace(
        state,
        seats=tuple(seats),
        requests=tuple(one for one in state.requests if one.player not in deleted),
        notices=tuple(one for one in state.notices if one.player not in deleted),
    )


def _take_back(state: TableState, player: str, number: int | None) -> TableState:
    """Takes a seat back from a computer that stands in, or from a stranger who was given it."""
    own = [n for n in state.seats_of(player) if number in (n, None)]
    lost = [n for n in state.seats_lost_by(player) if number in (n, None)]
    require(own or lost, "not_your_seat")
    if own:
        return state.without_stand_ins(own)
    number, taken = lost[0], state.seats[lost[0]]
    former = next(one for one in taken.displaced if one.player == player)
    state = with_new_owner(state, number, player, taken.displaced)
    seat = replace(state.seats[number], name=former.name, is_guest=former.is_guest)
    notices = (one for one in state.notices if (one.kind, one.about) != ("given", taken.owner))
    state = replace(state.with_seat(number, seat), notices=tuple(notices))
    state = state.with_notice("taken_back", seat, taken.owner).with_events(SeatTakenBack)
    return _with_games_voided(state, former) if state.game_number >= former.first_game else state


def _with_games_voided(state: TableState, since: FormerOwner) -> TableState:
    void_games = state.void_games.union(range(since.first_game, state.game_number + 1))
    state = replace(state.with_earlier_results(since.results_before), void_games=void_games)
    for number, seat in enumerate(state.seats):
        if seat.has_left and state.status != "finished":  # a match that was over now goes on
            state = state.with_seat(number, replace(seat, level=DEFAULT_LEVEL))
    return state


def _own_seat(state: TableState, player: str, number: int) -> Seat:
    require(number in state.seats_of(player), "not_your_seat")
    return state.seats[number]
