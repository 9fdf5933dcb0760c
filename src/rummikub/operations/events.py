"""The operations on events, which both a server and the app answer."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from rummikub.operations.operation import File, Operation
from rummikub.people.events.commands import Command, NewEvent
from rummikub.people.events.listing import ListedEventJson
from rummikub.people.events.results import Outcome, ResultEntry
from rummikub.people.events.rounds import RoundWanted
from rummikub.people.events.views import EventJson


class EventMade(TypedDict):
    id: str


@dataclass(frozen=True)
class WhoseEvents:
    circle: str = ""
    """Without it, the caller's own."""


@dataclass(frozen=True, kw_only=True)
class InEvent:
    event: str


@dataclass(frozen=True, kw_only=True)
class EventCommand(InEvent):
    command: Command


@dataclass(frozen=True, kw_only=True)
class EventRound(InEvent, RoundWanted):
    pass


class RoundSeated(TypedDict):
    tables: list[list[str]]


@dataclass(frozen=True, kw_only=True)
class EventEntry(InEvent, ResultEntry):
    pass


class ResultEntered(TypedDict):
    outcome: Outcome


@dataclass(frozen=True, kw_only=True)
class EventFormat(InEvent):
    format: Literal["xlsx", "csv"]
    """Only a server writes `xlsx`, which has both sheets."""
    sheet: Literal["standings", "games"] = "standings"


MAKE_EVENT = Operation[NewEvent, EventMade]("POST /api/v1/events")
EVENTS = Operation[WhoseEvents, list[ListedEventJson]]("GET /api/v1/events")
EVENT = Operation[InEvent, EventJson]("GET /api/v1/events/{event}")
CHANGE_EVENT = Operation[EventCommand, None]("POST /api/v1/events/{event}")
SEAT_ROUND = Operation[EventRound, RoundSeated]("POST /api/v1/events/{event}/rounds", cost="slow")
ENTER_RESULT = Operation[EventEntry, ResultEntered]("POST /api/v1/events/{event}/results")
EXPORT_EVENT = Operation[EventFormat, File]("GET /api/v1/events/{event}/results.{format}")
