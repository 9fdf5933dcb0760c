"""Who sits at a table for its next match."""

from dataclasses import replace
from typing import assert_never

from rummikub.coach.rating import FIRST_LEVEL
from rummikub.core.rules import PLAYERS
from rummikub.tables import messages as m
from rummikub.tables.errors import require
from rummikub.tables.live_state import LiveState
from rummikub.tables.names import distinct_name
from rummikub.tables.seating import seat_at, without_seat
from rummikub.tables.seats import Seat, SeatRequest
from rummikub.tables.settings import SUITED, with_only
from rummikub.tables.state import Dealer, TableState


def new_table(code: str, player: str, wanted: m.NewTable, deal: Dealer) -> TableState:
    state = TableState(code, (Seat(wanted.name, player),), wanted.settings)
    for level in wanted.computers:
        is_suited = level == SUITED
        seat = Seat("", level=FIRST_LEVEL if is_suited else level, is_suited=is_suited)
        state = _with_player(state, seat)
    return _start(state, deal) if wanted.start else state


def arrange(
    live: LiveState, player: str, command: m.WaitingRoomMessage, deal: Dealer
) -> TableState:
    state, own_seats = live.state, live.state.seats_of(player)
    if isinstance(command, m.Join) and own_seats:
        return state
    require(not state.game, "not_now")
    match command:
        case m.Join(name=name) | m.AddGuest(name=name):
            require(isinstance(command, m.Join) or own_seats, "not_your_seat")
            is_program = isinstance(command, m.Join) and command.program
            seat = Seat(name, player, is_guest=bool(own_seats), is_program=is_program)
            return _with_player(state, seat)
        case m.Remove(seat=number):
            return _remove(live, player, number)
    require(live.is_host(player), "not_host")
    match command:
        case m.AddComputer(level=level):
            return _with_player(state, Seat("", level=level))
        case m.SetLevel(seat=number, level=level):
            require(seat_at(state, number).level, "not_now")
            return state.with_levels({number: level}, is_suited=False)
        case m.Configure(settings=settings, only=names):
            settings = settings if names is None else with_only(state.settings, settings, names)
            return replace(state, settings=settings)
        case m.Start():
            return _start(state, deal)
    assert_never(command)


def reopen(state: TableState) -> TableState:
    """Anyone may sit down in a waiting room, so nobody who has asked needs an answer."""
    return _back_in_waiting_room(state, [one for one in state.requests if one.seat is None])


def rematch(state: TableState, deal: Dealer) -> TableState:
    """With too few players left, it is the waiting room instead."""
    room = _back_in_waiting_room(state, [one for one in state.requests if one.granted])
    if len(room.seats) not in PLAYERS:
        return room
    return replace(room, base_version=state.version).with_new_game(deal)


def _back_in_waiting_room(state: TableState, newcomers: list[SeatRequest]) -> TableState:
    version = state.version + 1
    state = state.with_no_game().without_stand_ins(state.people)
    for number in reversed(range(len(state.seats))):
        if state.seats[number].has_left:
            state = without_seat(state, number)
    state = replace(state.with_earlier_results(0), base_version=version)
    for request in newcomers[: PLAYERS[-1] - len(state.seats)]:
        state = _with_player(
            state, Seat(request.name, request.player, is_program=request.is_program)
        )
    return state


def _remove(live: LiveState, player: str, number: int) -> TableState:
    state = live.state
    if number in state.seats_of(player):
        return without_seat(state, number)
    # Whoever stands in for the host cannot take their table from them.
    require(live.is_host(player) and number not in state.possible_hosts[:1], "not_host")
    seat, state = seat_at(state, number), without_seat(state, number)
    return state.with_notice("removed", seat, seat.player) if seat.player else state


def _with_player(state: TableState, seat: Seat) -> TableState:
    require(len(state.seats) < PLAYERS[-1], "table_full")
    name = distinct_name(seat.name, (other.name for other in state.seats))
    if seat.player:
        state = state.without_request_of(seat.player)
    return state.with_seating((*state.seats, replace(seat, name=name)))


def _start(state: TableState, deal: Dealer) -> TableState:
    require(len(state.seats) in PLAYERS, "too_few_players")
    return state.with_new_game(deal)
