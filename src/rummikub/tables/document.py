"""A table's state, less its games, as the JSON that is stored. Old documents must always read."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import NotRequired, TypedDict, cast

from rummikub.core.game import Game
from rummikub.core.notation import as_table, format_sets
from rummikub.core.scoring import Result
from rummikub.tables.management import Management
from rummikub.tables.seats import FormerOwner, Notice, NoticeKind, Occupant, Seat, SeatRequest
from rummikub.tables.settings import SettingsJson, settings_as_json, settings_from_json
from rummikub.tables.state import TableState


class _Occupant(TypedDict):
    player: str
    name: str
    is_guest: bool


class _FormerOwner(_Occupant):
    first_game: int
    results_before: int


class _Seat(TypedDict):
    name: str
    device: str | None
    """The seat's `player`."""
    level: str | None
    is_guest: NotRequired[bool]
    is_suited: NotRequired[bool]
    covered: NotRequired[bool]
    stays_covered: NotRequired[bool]
    key: NotRequired[str | None]
    has_left: NotRequired[bool]
    former_player: NotRequired[str | None]
    displaced: NotRequired[Sequence[_FormerOwner]]
    first: NotRequired[_Occupant | None]
    is_program: NotRequired[bool]


class _Request(TypedDict):
    id: int
    player: str
    name: str
    seat: int | None
    granted: NotRequired[bool]
    code: NotRequired[str]
    made: NotRequired[float]
    agreed: NotRequired[Sequence[str]]
    is_program: NotRequired[bool]


class _Notice(TypedDict):
    id: int
    kind: NoticeKind
    name: str
    player: str | None
    about: NotRequired[str | None]


class _Result(TypedDict):
    scores: Sequence[int]
    winners: Sequence[int]


class _Management(TypedDict):
    games: int
    stand_in_seconds: int
    event: str | None
    round: int
    table: int
    seed: str | None
    is_stopped: bool


class TableDocument(TypedDict):
    """Here and in its parts, an old document may lack the keys that are not required."""

    seats: list[_Seat]
    settings: SettingsJson
    base_version: int
    paused: bool
    earlier_results: list[_Result]
    game_number: int
    abandoned: bool
    hinted_turns: list[int]
    stand_in_turns: NotRequired[list[int]]
    draft: list[str] | None
    edit: NotRequired[int]
    reopened: NotRequired[bool]
    paused_itself: NotRequired[int | None]
    is_self_paused: NotRequired[bool]
    void_games: NotRequired[list[int]]
    turn_began: NotRequired[float | None]
    circle: NotRequired[str | None]
    management: NotRequired[_Management | None]
    requests: NotRequired[list[_Request]]
    notices: NotRequired[list[_Notice]]


def to_document(state: TableState) -> TableDocument:
    return {
        "seats": [_seat_to_document(seat) for seat in state.seats],
        "settings": settings_as_json(state.settings),
        "base_version": state.base_version,
        "paused": state.paused,
        "earlier_results": [cast(_Result, asdict(result)) for result in state.earlier_results],
        "game_number": state.game_number,
        "abandoned": state.abandoned,
        "hinted_turns": sorted(state.hinted_turns),
        "stand_in_turns": sorted(state.stand_in_turns),
        "draft": None if state.draft is None else format_sets(state.draft),
        "edit": state.edit,
        "reopened": bool(state.game_number and not state.game),
        "paused_itself": state.paused_itself,
        "is_self_paused": state.is_self_paused,
        "void_games": sorted(state.void_games),
        "turn_began": state.turn_began,
        "circle": state.circle,
        "management": cast(_Management, asdict(state.management)) if state.management else None,
        "requests": [cast(_Request, asdict(request)) for request in state.requests],
        "notices": [cast(_Notice, asdict(notice)) for notice in state.notices],
    }


def from_document(
    code: str, revision: int, document: TableDocument, game: Game | None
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
        stand_in_turns=frozenset(document.get("stand_in_turns", ())),
        draft=None if document["draft"] is None else as_table(document["draft"]),
        edit=document.get("edit", 0),
        paused_itself=document.get("paused_itself"),
        is_self_paused=document.get("is_self_paused", has_paused_at_this_turn),
        void_games=frozenset(document.get("void_games", ())),
        turn_began=None if document["paused"] else document.get("turn_began"),
        circle=document.get("circle"),
        management=Management(**terms) if (terms := document.get("management")) else None,
        requests=tuple(map(_request_from_document, document.get("requests", ()))),
        notices=tuple(Notice(**notice) for notice in document.get("notices", ())),
    )


def _seats_from_document(stored: list[_Seat]) -> tuple[Seat, ...]:
    seats: list[Seat] = []
    for one in stored:
        seat = _seat_from_document(one)
        if "is_guest" not in one and seat.owner and seat.owner in (other.owner for other in seats):
            seat = replace(seat, is_guest=True)
        seats.append(seat)
    return tuple(seats)


def _seat_from_document(stored: _Seat) -> Seat:
    return Seat(
        name=stored["name"],
        player=stored["device"],
        level=stored["level"],
        is_guest=stored.get("is_guest", False),
        is_suited=stored.get("is_suited", False),
        covered=stored.get("covered", False),
        stays_covered=stored.get("stays_covered", False),
        key=stored.get("key"),
        has_left=stored.get("has_left", False),
        former_player=stored.get("former_player"),
        displaced=tuple(FormerOwner(**former) for former in stored.get("displaced", ())),
        first=Occupant(**first) if (first := stored.get("first")) else None,
        is_program=stored.get("is_program", False),
    )


def _request_from_document(stored: _Request) -> SeatRequest:
    return SeatRequest(
        id=stored["id"],
        player=stored["player"],
        name=stored["name"],
        seat=stored["seat"],
        granted=stored.get("granted", False),
        code=stored.get("code", ""),
        made=stored.get("made", 0),
        agreed=tuple(stored.get("agreed", ())),
        is_program=stored.get("is_program", False),
    )


def _seat_to_document(seat: Seat) -> _Seat:
    fields = asdict(seat)
    fields["device"] = fields.pop("player")
    return cast(_Seat, fields)
