"""The ids and names in a table's state, for a host that keeps names elsewhere."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple, TypeVar

from rummikub.tables.seats import Occupant, Seat, displaced_before
from rummikub.tables.state import TableState

_Occupant = TypeVar("_Occupant", bound=Occupant)


class NameInUse(NamedTuple):
    name: str
    owner: str | None
    """The player with whom it is deleted."""
    is_guest: bool
    """Whether it stays as it is when they change their own."""


def ids_in(state: TableState) -> set[str]:
    ids: set[str | None] = set()
    for seat in state.seats:
        ids |= {seat.owner, *(one.player for one in seat.earlier_occupants)}
    for request in state.requests:
        ids |= {request.player, *request.agreed}
    for notice in state.notices:
        ids |= {notice.player, notice.about}
    return set(filter(None, ids))


def with_ids(state: TableState, current: Mapping[str, str]) -> TableState:
    """`current` has the id of each player who has been joined to another."""

    def now(player: str) -> str:
        return current.get(player, player)

    def if_any(player: str | None) -> str | None:
        return player and now(player)

    def under_current_id(one: _Occupant) -> _Occupant:
        return replace(one, player=now(one.player))

    seats = tuple(
        replace(
            seat,
            player=if_any(seat.player),
            former_player=if_any(seat.former_player),
            first=seat.first and under_current_id(seat.first),
            displaced=displaced_before(map(under_current_id, seat.displaced), if_any(seat.owner)),
        )
        for seat in state.seats
    )
    seated = {seat.player for seat in seats}
    requests = {
        now(one.player): replace(one, player=now(one.player), agreed=tuple(map(now, one.agreed)))
        for one in state.requests
        if now(one.player) not in seated
    }
    notices = (replace(n, player=if_any(n.player), about=if_any(n.about)) for n in state.notices)
    return replace(state, seats=seats, requests=tuple(requests.values()), notices=tuple(notices))


def names_in(state: TableState) -> list[str]:
    """The people's names. A computer's name is nobody's secret."""
    seats = [seat for seat in state.seats if not seat.is_computer]
    seated = [
        name for seat in seats for name in (seat.name, *(o.name for o in seat.earlier_occupants))
    ]
    return [*seated, *(one.name for one in state.requests), *(one.name for one in state.notices)]


def with_names(state: TableState, convert: Callable[[NameInUse], str]) -> TableState:
    """Each person's name, converted to the id under which it is stored, or back.

    At a managed table they stay as they are when a player changes their own, like those of guests:
    strangers must not learn of a later name, and an event has its own names for its players.
    """
    are_fixed = state.management is not None

    def renamed(one: _Occupant) -> _Occupant:
        return replace(one, name=convert(NameInUse(one.name, one.player, one.is_guest)))

    def converted(seat: Seat) -> Seat:
        return replace(
            seat,
            name=convert(NameInUse(seat.name, seat.owner, seat.is_guest or are_fixed)),
            displaced=tuple(map(renamed, seat.displaced)),
            first=seat.first and renamed(seat.first),
        )

    seats = (seat if seat.is_computer else converted(seat) for seat in state.seats)
    requests = (
        replace(one, name=one.name and convert(NameInUse(one.name, one.player, is_guest=False)))
        for one in state.requests
    )
    notices = (
        replace(one, name=convert(NameInUse(one.name, one.about, is_guest=True)))
        for one in state.notices
    )
    return replace(state, seats=tuple(seats), requests=tuple(requests), notices=tuple(notices))
