"""What may be asked of a circle."""

from dataclasses import dataclass
from typing import Literal, assert_never

from rummikub.people.circles import places
from rummikub.people.circles.circle import Circle, HaveMet, Member, News
from rummikub.tables.errors import require
from rummikub.tables.names import Name
from rummikub.tables.settings import Settings, settings_as_json
from rummikub.tables.tokens import new_secret


@dataclass(frozen=True)
class Join:
    key: str
    name: Name
    type: Literal["join"] = "join"


@dataclass(frozen=True)
class AskPlace:
    key: str
    member: int | None
    """None takes the request back."""
    type: Literal["ask_place"] = "ask_place"


@dataclass(frozen=True)
class TakeBack:
    type: Literal["take_back"] = "take_back"


@dataclass(frozen=True)
class Answer:
    request: str
    grant: bool
    type: Literal["answer"] = "answer"


@dataclass(frozen=True)
class Rename:
    name: Name
    member: int | None = None
    """One with no device, whom the organiser may rename. Without it, the sender."""
    type: Literal["rename"] = "rename"


@dataclass(frozen=True)
class Remove:
    member: int
    type: Literal["remove"] = "remove"


@dataclass(frozen=True)
class Add:
    name: Name
    type: Literal["add"] = "add"


@dataclass(frozen=True)
class Merge:
    member: int
    into: int
    type: Literal["merge"] = "merge"


@dataclass(frozen=True)
class Erase:
    member: int
    type: Literal["erase"] = "erase"


@dataclass(frozen=True)
class Configure:
    name: Name
    settings: Settings
    type: Literal["configure"] = "configure"


@dataclass(frozen=True)
class ReplaceLink:
    type: Literal["replace_link"] = "replace_link"


_Organisers = Add | Merge | Erase | Configure | ReplaceLink
Command = Join | AskPlace | TakeBack | Answer | Rename | Remove | _Organisers


def carry_out(circle: Circle, player: str, command: Command, now: int, have_met: HaveMet) -> None:
    match command:
        case Join(key=key, name=name):
            require_key(circle, key)
            circle.join(player, name, now)
        case AskPlace(member=None):
            circle.withdraw(player)
        case AskPlace(key=key, member=int(member)):
            require_key(circle, key)
            places.ask(circle, player, member, now)
        case TakeBack():
            places.take_back(circle, player, now)
        case Answer(request=request, grant=grant):
            places.answer(circle, player, request, now, have_met, grant=grant)
        case Rename(name=name, member=None):
            circle.rename(circle.member(player), name)
        case Rename(name=name, member=int(member)):
            circle.require_organiser(player)
            circle.rename(_without_device(circle, member), name)
        case Remove(member=member):
            if circle.member(player) is not circle.at(member):
                circle.require_organiser(player)
            circle.remove(circle.current(member), circle.member(player).id, now)
        case Add() | Merge() | Erase() | Configure() | ReplaceLink():
            circle.require_organiser(player)
            _organise(circle, command, now, have_met)


def require_key(circle: Circle, key: str) -> None:
    require(circle.has_key(key), "bad_link")


def _organise(circle: Circle, command: _Organisers, now: int, have_met: HaveMet) -> None:
    match command:
        case Add(name=name):
            circle.add(name)
        case Merge(member=member, into=into):
            gone, kept = circle.at(member), circle.at(into)
            require(gone is not kept and kept.is_person and not gone.level, "stale")
            require(not have_met(gone.id, kept.id), "have_met")
            circle.join_members(gone.id, kept.id)
            circle.add_news(News("merged", kept.id, circle.organiser, now))
        case Erase(member=member):
            circle.erase(erased := _without_device(circle, member).id)
            circle.unlink(erased)
        case Configure(name=name, settings=settings):
            circle.name, circle.settings = name, settings_as_json(settings)
        case ReplaceLink():
            circle.key, circle.requests = new_secret(), []
        case _:
            assert_never(command)


def _without_device(circle: Circle, place: int) -> Member:
    member = circle.at(place)
    require(member.is_person and not circle.holders(member.id), "stale")
    return member
