"""A stranger asks for a seat: one that they say is theirs, or one in the next match.

Any player can pose as a stranger, so no player alone can give away another's rack while a third
sits at the table. Over days, where everyone is usually away, its owner also has a day to object.
"""

from dataclasses import replace

from rummikub.core.rules import PLAYERS
from rummikub.tables import messages as m
from rummikub.tables.errors import RefusedError, require
from rummikub.tables.events import SeatAsked, SeatGiven
from rummikub.tables.live_state import LiveState
from rummikub.tables.seating import seat_at, with_new_owner, with_seat_moved
from rummikub.tables.seats import FormerOwner, SeatRequest
from rummikub.tables.settings import DAY
from rummikub.tables.state import TableState
from rummikub.tables.tokens import unused_code


def ask(live: LiveState, player: str, command: m.AskSeat) -> TableState:
    state, number = live.state, command.seat
    require(player not in state.players, "not_now")
    if number is None:
        require(state.game, "not_now")
    else:
        owner = seat_at(state, number).player
        require(owner and (owner not in live.present or _is_shared(state, owner)), "player_present")
        require(number in seats_to_ask_for(live), "nobody_to_ask")
    others = state.without_request_of(player).requests
    require(len(others) < PLAYERS[-1], "table_full")
    name = command.name if number is None else ""
    code = unused_code(command.code, {one.code for one in others})
    request = SeatRequest(
        state.revision + 1,
        player,
        name,
        number,
        code=code,
        made=live.date,
        is_program=command.program,
    )
    return replace(state, requests=(*others, request)).with_events(SeatAsked)


def answer(live: LiveState, player: str, command: m.Answer) -> TableState:
    state = live.state
    if not (request := next((one for one in state.requests if one.id == command.request), None)):
        raise RefusedError("stale")
    others = tuple(one for one in state.requests if one is not request)
    if request.player == player and not command.grant:
        return replace(state, requests=others)
    owner = _owner(state, request)
    require(player == owner or player in _deciders(live, request), "not_host")
    if not command.grant:
        return state.with_request_ended(request, "declined")
    if request.seat is None:
        return replace(state, requests=(*others, replace(request, granted=True)))
    if player == owner:
        return with_seat_moved(state, request.seat, request.player)
    require(owner not in live.present, "player_present")
    agreed = replace(request, agreed=tuple({*request.agreed, player}))
    return replace(state, requests=(*others, agreed))


def with_requests_settled(live: LiveState) -> TableState:
    """Hand over a seat whose request waits for nothing more."""
    state = live.state
    for request in state.requests:
        is_agreed = request.agreed and not awaited(live, request)
        if request.seat is not None and is_agreed and live.date >= earliest(state, request):
            return _given(state, request.seat, request.player)
    return state


def with_requests_declined(state: TableState, number: int) -> TableState:
    """A move declines requests for the mover's seat, unless it is one of several on a device."""
    if (owner := state.seats[number].player) and not _is_shared(state, owner):
        return state.with_requests_ended([number], "declined")
    return state


def seats_to_ask_for(live: LiveState) -> list[int]:
    """Any on a shared device, and that of an absent player who has someone to vouch for them."""
    state = live.state
    if state.management:
        return []
    away = state.players - live.present if len(state.players) > 1 else set()
    seats = ((number, state.seats[number].player or "") for number in state.people)
    return [number for number, owner in seats if owner in away or _is_shared(state, owner)]


def awaited(live: LiveState, request: SeatRequest) -> set[str]:
    """Those whose answer it needs."""
    owner, deciders = _owner(live.state, request), _deciders(live, request)
    if owner and (owner in live.present or not deciders):
        return {owner}
    return set() if request.granted else deciders - set(request.agreed)


def asked(live: LiveState, request: SeatRequest) -> set[str]:
    """Those who are shown the request, including an owner who need not answer."""
    return awaited(live, request) | set(filter(None, [_owner(live.state, request)]))


def earliest(state: TableState, request: SeatRequest) -> float:
    """The date before which only the owner can give it."""
    must_wait = request.seat is not None and state.settings.days_per_turn
    return request.made + DAY if must_wait else request.made


def due_dates(state: TableState) -> list[float]:
    """When each request that waits only for its day to pass can be granted."""
    live = LiveState.deserted(state)
    return [earliest(state, r) for r in state.requests if r.agreed and not awaited(live, r)]


def _deciders(live: LiveState, request: SeatRequest) -> set[str]:
    state = live.state
    if request.seat is not None and _has_racks(state):
        people = {seat.player for seat in state.seats if seat.player and not seat.is_program}
        return people - {_owner(state, request)}
    host = None if live.host is None else state.seats[live.host].player
    return {host} if host else set()


def _given(state: TableState, number: int, player: str) -> TableState:
    seat = state.seats[number]
    assert seat.player
    first_game = state.game_number + (not state.game_in_play)
    results = len(state.match.results) if _has_racks(state) else 0
    former = FormerOwner(seat.player, seat.name, seat.is_guest, first_game, results)
    state = with_new_owner(state, number, player, (*seat.displaced, former))
    return state.with_notice("given", state.seats[number], seat.player).with_events(SeatGiven)


def _owner(state: TableState, request: SeatRequest) -> str | None:
    return None if request.seat is None else state.seats[request.seat].player


def _has_racks(state: TableState) -> bool:
    """Between the games of a match, any player can deal the next."""
    return state.status in ("playing", "between_games")


def _is_shared(state: TableState, player: str) -> bool:
    return len(state.seats_of(player)) > 1
