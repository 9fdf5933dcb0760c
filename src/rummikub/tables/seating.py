"""What a player may do with their own seat: rename it, leave it, move it and take it back."""

from collections.abc import Set
from dataclasses import replace
from typing import assert_never

from rummikub.bots import DEFAULT_LEVEL
from rummikub.tables import messages as m
from rummikub.tables.errors import RefusedError, require
from rummikub.tables.keys import hashed
from rummikub.tables.state import Seat, TableState


def apply(state: TableState, player: str, command: m.SeatMessage) -> TableState:
    match command:
        case m.Rename(seat=number, name=name):
            return state.with_seat(number, replace(_own_seat(state, player, number), name=name))
        case m.TakeBack(seat=number):
            return _take_back(state, player, number)
        case m.Leave(seat=number):
            _own_seat(state, player, number)
            return _left(state, number)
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
    """In the waiting room, where a request for a seat by its number then lapses."""
    for request in state.requests:
        if request.seat is not None:
            state = state.with_request_ended(request, "lapsed")
    return state.with_seating(state.seats[:number] + state.seats[number + 1 :])


def with_seat_moved(state: TableState, number: int, player: str) -> TableState:
    """With its owner's consent."""
    seat = state.seats[number]
    state = with_new_owner(state, number, player, seat.displaced)
    is_moved = seat.player != player
    return state.with_notice("moved", state.seats[number], seat.player) if is_moved else state


def with_new_owner(
    state: TableState, number: int, player: str, displaced: tuple[str, ...]
) -> TableState:
    state = replace(state, requests=tuple(r for r in state.requests if r.player != player))
    for request in state.requests:
        if request.seat == number:
            state = state.with_request_ended(request, "lapsed")
    seat, others = state.seats[number], tuple(one for one in displaced if one != player)
    return state.with_seat(
        number, Seat(seat.name, player, displaced=others, given_in=seat.given_in)
    )


def with_invitation_announced(state: TableState, player: str) -> TableState:
    """The server's host has made another device this player, and it can see their rack."""
    seats = state.seats_of(player)
    return state.with_notice("invited", state.seats[seats[0]], player) if seats else state


def without_players(state: TableState, deleted: Set[str]) -> TableState:
    """They leave their seats, and nothing waits for them or tells of them."""
    for number in reversed(range(len(state.seats))):
        if state.seats[number].player in deleted:
            state = _left(state, number)
    seats = (
        replace(seat, displaced=tuple(one for one in seat.displaced if one not in deleted))
        for seat in state.seats
    )
    return replace(
        state,
        seats=tuple(seats),
        requests=tuple(one for one in state.requests if one.player not in deleted),
        notices=tuple(one for one in state.notices if one.player not in deleted),
    )


def _take_back(state: TableState, player: str, number: int | None) -> TableState:
    """From a computer that stands in, or from a stranger to whom the others gave it."""
    own = [n for n in state.seats_of(player) if number in (n, None)]
    lost = [n for n in state.seats_lost_by(player) if number in (n, None)]
    require(own or lost, "not_your_seat")
    if own:
        return state.without_stand_ins(own)
    seat = state.seats[lost[0]]
    state = with_new_owner(state, lost[0], player, seat.displaced[: seat.displaced.index(player)])
    state = state.with_notice("taken_back", state.seats[lost[0]], seat.player)
    has_seen_rack = state.game and state.game_number >= seat.given_in
    return state.with_game_voided() if has_seen_rack else state


def _left(state: TableState, number: int) -> TableState:
    if not state.game:
        return without_seat(state, number)
    for request in state.requests:
        if request.seat == number:
            state = state.with_request_ended(request, "lapsed")
    seat = state.seats[number]
    vacated = Seat(
        seat.name,
        has_left=True,
        former_player=seat.player,
        displaced=seat.displaced,
        given_in=seat.given_in,
    )
    if state.status == "finished":  # there is nothing for a computer to take over
        return state.with_seat(number, vacated)
    state = state.with_seat(number, replace(vacated, level=DEFAULT_LEVEL))
    state = state.with_notice("left", seat, seat.player)
    return state.with_game_abandoned() if state.game_in_play and not state.people else state


def _own_seat(state: TableState, player: str, number: int) -> Seat:
    require(number in state.seats_of(player), "not_your_seat")
    return state.seats[number]
