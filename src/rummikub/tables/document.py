"""A table's state, less its games, as the JSON that is stored. Old documents must always read."""

from dataclasses import asdict, replace
from typing import Any

from rummikub.core.game import Game
from rummikub.core.notation import as_table, format_sets
from rummikub.core.scoring import Result
from rummikub.tables.seats import FormerOwner, Notice, Occupant, Seat, SeatRequest
from rummikub.tables.settings import settings_as_json, settings_from_json
from rummikub.tables.state import TableState

_PLAYER = "device"
"""The key under which a seat's player is stored."""


def to_document(state: TableState) -> dict[str, Any]:
    return {
        "seats": [_seat_to_document(seat) for seat in state.seats],
        "settings": settings_as_json(state.settings),
        "base_version": state.base_version,
        "paused": state.paused,
        "earlier_results": [asdict(result) for result in state.earlier_results],
        "game_number": state.game_number,
        "abandoned": state.abandoned,
        "hinted_turns": sorted(state.hinted_turns),
        "draft": None if state.draft is None else format_sets(state.draft),
        "edit": state.edit,
        "reopened": bool(state.game_number and not state.game),
        "paused_itself": state.paused_itself,
        "is_self_paused": state.is_self_paused,
        "void_games": sorted(state.void_games),
        "turn_began": state.turn_began,
        "circle": state.circle,
        "requests": [asdict(request) for request in state.requests],
        "notices": [asdict(notice) for notice in state.notices],
    }


def from_document(
    code: str, revision: int, document: dict[str, Any], game: Game | None
) -> TableState:
    """`game` is the table's latest, if it has had any."""
    turns = len(game.history) if game else 0
    has_paused_at_this_turn = document["paused"] and document.get("paused_itself") == turns
    return TableState(
        code=code,
        seats=_seats_from_document(document["seats"]),
        settings=settings_from_json(document["settings"]),
        revision=revision,
        base_version=document["base_version"],
        paused=document["paused"],
        earlier_results=tuple(
            Result(tuple(result["scores"]), tuple(result["winners"]))
            for result in document["earlier_results"]
        ),
        game_number=document["game_number"],
        game=None if document.get("reopened") else game,
        abandoned=document["abandoned"],
        hinted_turns=frozenset(document["hinted_turns"]),
        draft=None if document["draft"] is None else as_table(document["draft"]),
        edit=document.get("edit", 0),
        paused_itself=document.get("paused_itself"),
        is_self_paused=document.get("is_self_paused", has_paused_at_this_turn),
        void_games=frozenset(document.get("void_games", ())),
        turn_began=None if document["paused"] else document.get("turn_began"),
        circle=document.get("circle"),
        requests=tuple(map(_request_from_document, document.get("requests", ()))),
        notices=tuple(Notice(**notice) for notice in document.get("notices", ())),
    )


def _seats_from_document(stored: list[dict[str, Any]]) -> tuple[Seat, ...]:
    seats: list[Seat] = []
    for one in stored:
        fields = {"player" if name == _PLAYER else name: value for name, value in one.items()}
        fields["displaced"] = tuple(FormerOwner(**former) for former in one.get("displaced", ()))
        fields["first"] = Occupant(**one["first"]) if one.get("first") else None
        seat = Seat(**fields)
        if "is_guest" not in one and seat.owner and seat.owner in (other.owner for other in seats):
            seat = replace(seat, is_guest=True)
        seats.append(seat)
    return tuple(seats)


def _request_from_document(stored: dict[str, Any]) -> SeatRequest:
    return replace(SeatRequest(**stored), agreed=tuple(stored.get("agreed", ())))


def _seat_to_document(seat: Seat) -> dict[str, Any]:
    return {_PLAYER if name == "player" else name: value for name, value in asdict(seat).items()}
