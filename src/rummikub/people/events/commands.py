"""What may be asked of an event, and by whom."""

from dataclasses import dataclass, field, fields
from typing import Literal, assert_never

from rummikub.people.circles.circle import Circle
from rummikub.people.events import entrants, results, rounds
from rummikub.people.events.effects import Effects
from rummikub.people.events.event import Event, Place, Status
from rummikub.people.events.terms import MAX_PLAYERS, MIN_PLAYERS, Terms, Title
from rummikub.tables.errors import RefusedError, require
from rummikub.tables.names import Name, name_key
from rummikub.tables.tokens import is_same_secret, new_secret


@dataclass(frozen=True, kw_only=True)
class NewEvent(Terms):
    name: Title
    players: list[Name] = field(default_factory=list)
    you: Name = ""
    """Which of the `players` the organiser is, if they play."""
    circle: str | None = None
    """Its games go into this circle's ledger, and a member's name is that member."""

    def __post_init__(self) -> None:
        super().__post_init__()
        least = 0 if self.is_open else MIN_PLAYERS
        if not least <= len(self.players) <= MAX_PLAYERS:
            raise ValueError(f"an event has {MIN_PLAYERS} to {MAX_PLAYERS} players")


# From anyone who has the link's key. An official needs none.


@dataclass(frozen=True)
class Join:
    name: Name
    key: str = ""
    type: Literal["join"] = "join"


@dataclass(frozen=True)
class Claim:
    """Says which of the listed names is the sender's. None withdraws a request for one."""

    entrant: int | None
    key: str = ""
    type: Literal["claim"] = "claim"


@dataclass(frozen=True)
class Assist:
    name: Name
    key: str
    type: Literal["assist"] = "assist"


# From the entrant, or an official


@dataclass(frozen=True)
class Rename:
    entrant: int
    name: Name
    type: Literal["rename"] = "rename"


@dataclass(frozen=True)
class SetStatus:
    entrant: int
    status: Status
    type: Literal["set_status"] = "set_status"


@dataclass(frozen=True)
class Unlink:
    """Takes the name off its device."""

    entrant: int
    type: Literal["unlink"] = "unlink"


# From an official: the organiser or an assistant


@dataclass(frozen=True)
class Add:
    names: list[Name]
    type: Literal["add"] = "add"


@dataclass(frozen=True)
class Remove:
    entrant: int
    type: Literal["remove"] = "remove"


@dataclass(frozen=True)
class Answer:
    code: str
    grant: bool
    type: Literal["answer"] = "answer"


@dataclass(frozen=True)
class Swap:
    round: int
    one: int
    other: int
    type: Literal["swap"] = "swap"


@dataclass(frozen=True)
class SeatLatecomer:
    round: int
    entrant: int
    table: int
    type: Literal["seat_latecomer"] = "seat_latecomer"


@dataclass(frozen=True)
class RunRound:
    round: int
    type: Literal["start_round", "end_round", "take_back_round"]


@dataclass(frozen=True)
class ClearResult:
    round: int
    table: int
    game: int
    type: Literal["clear_result"] = "clear_result"


@dataclass(frozen=True)
class Configure:
    name: Title
    terms: Terms
    type: Literal["configure"] = "configure"


@dataclass(frozen=True)
class SetOver:
    is_over: bool
    type: Literal["set_over"] = "set_over"


# From the organiser alone


@dataclass(frozen=True)
class Appoint:
    entrant: int
    type: Literal["appoint"] = "appoint"


@dataclass(frozen=True)
class Dismiss:
    assistant: str
    type: Literal["dismiss"] = "dismiss"


@dataclass(frozen=True)
class ReplaceLinks:
    type: Literal["replace_links"] = "replace_links"


@dataclass(frozen=True)
class Delete:
    """Its games stay in the histories and the ledger."""

    type: Literal["delete"] = "delete"


_Arriving = Join | Claim | Assist
_Personal = Rename | SetStatus | Unlink
_Official = Add | Remove | Answer | Swap | SeatLatecomer | RunRound | ClearResult
_Settings = Configure | SetOver
_Organisers = Appoint | Dismiss | ReplaceLinks | Delete
Command = _Arriving | _Personal | _Official | _Settings | _Organisers


def new_event(
    event_id: str, player: str, wanted: NewEvent, circle: Circle | None, now: int
) -> Event:
    terms = Terms(**{one.name: getattr(wanted, one.name) for one in fields(Terms)})
    event = Event(event_id, wanted.name, terms, player, now, wanted.circle)
    entrants.add(event, wanted.players, circle)
    for entrant in event.entrants:
        if name_key(entrant.name) == name_key(wanted.you) and event.entrant_of(player) is None:
            entrant.player = player
    return event


def carry_out(
    event: Event, player: str, command: Command, circle: Circle | None, now: int
) -> Effects:
    if isinstance(command, _Arriving):
        effects = _arrive(event, player, command)
    elif isinstance(command, _Personal):
        effects = _change_entrant(event, player, command)
    elif isinstance(command, _Organisers):
        require(player == event.organiser, "not_organiser")
        effects = _organise(event, command)
    elif isinstance(command, _Settings):
        event.require_official(player)
        effects = _set(event, command)
    else:
        event.require_official(player)
        effects = _run(event, player, command, circle, now)
    return effects or Effects()


def _arrive(event: Event, player: str, command: _Arriving) -> Effects | None:
    is_official = event.is_official(player)
    key = event.assistant_key if isinstance(command, Assist) else event.door_key
    match command:
        case Claim(entrant=None):
            entrants.withdraw_request(event, player)
        case _ if not (is_official or is_same_secret(command.key, key)):
            raise RefusedError("bad_link")
        case Join(name=name):
            require(is_official or event.terms.is_open, "event_closed")
            entrants.join(event, player, name)
        case Claim(entrant=int(entrant)):
            return entrants.claim(event, player, entrant)
        case Assist(name=name):
            entrants.appoint(event, player, name)
    return None


def _change_entrant(event: Event, player: str, command: _Personal) -> Effects | None:
    entrant = event.entrant(command.entrant)
    if entrant.player != player:
        event.require_official(player)
    match command:
        case Rename(name=name):
            return entrants.rename(event, command.entrant, name)
        case SetStatus(status=status):
            entrant.status = status
        case Unlink():
            if entrant.player != player:
                _require_power_over_seats(event, player)
            return entrants.give(event, command.entrant, None)
    return None


def _run(
    event: Event, player: str, command: _Official, circle: Circle | None, now: int
) -> Effects | None:
    match command:
        case Add(names=names):
            entrants.add(event, names, circle)
        case Remove(entrant=entrant):
            entrants.remove(event, entrant)
        case Answer(code=code, grant=grant):
            _require_power_over_seats(event, player)
            return entrants.answer(event, code, grant=grant)
        case Swap(round=number, one=one, other=other):
            rounds.swap(event, number, one, other)
        case SeatLatecomer(round=number, entrant=entrant, table=table):
            rounds.seat_latecomer(event, number, entrant, table)
        case RunRound(round=number, type="start_round"):
            return rounds.start(event, number, now)
        case RunRound(round=number, type="end_round"):
            return rounds.end(event, number)
        case RunRound(round=number):
            return rounds.take_back(event, number)
        case ClearResult():
            place = Place(command.round, command.table, command.game)
            results.replace_result(event.game(place), None)
            return Effects(to_book=[place])
        case _:
            assert_never(command)
    return None


def _set(event: Event, command: _Settings) -> Effects | None:
    if isinstance(command, SetOver):
        event.is_over = command.is_over
        return rounds.stop(event) if command.is_over else None
    old, new = event.terms, command.terms
    is_same_kind = (old.is_online, old.is_duplicate) == (new.is_online, new.is_duplicate)
    require(is_same_kind or not event.rounds, "has_rounds")
    event.name, event.terms = command.name, new
    return None


def _organise(event: Event, command: _Organisers) -> Effects | None:
    match command:
        case Appoint(entrant=number):
            entrant = event.entrant(number)
            require(entrant.player, "no_device")
            entrants.appoint(event, str(entrant.player), entrant.name)
        case Dismiss(assistant=assistant):
            entrants.dismiss(event, assistant)
        case ReplaceLinks():
            event.secret, event.requests = new_secret(), []
        case Delete():
            return Effects(to_stop=rounds.stop(event).to_stop, is_deleted=True)
    return None


def _require_power_over_seats(event: Event, player: str) -> None:
    """Online, whoever is given a seat sees its rack, so an assistant may not give one."""
    require(player == event.organiser or not event.terms.is_online, "not_organiser")
