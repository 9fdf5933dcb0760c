"""The messages on the socket of Find a game. docs/protocol.md explains them."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from rummikub.tables.messages import Ping
from rummikub.tables.replies import PongMessage, RefusedMessage


@dataclass(frozen=True, slots=True)
class Seek:
    """Joins the queue, or changes these choices without losing the place in it."""

    shows_name: bool = False
    accepts_computers: bool = False
    type: Literal["seek"] = "seek"


class WelcomeMessage(TypedDict):
    type: Literal["welcome"]


class WaitingMessage(TypedDict):
    type: Literal["waiting"]
    waiting: int
    """How many people are, including this one."""
    offers_computers: bool


class FoundMessage(TypedDict):
    type: Literal["found"]
    code: str


QueueMessage = Seek | Ping
QueueReply = WelcomeMessage | WaitingMessage | FoundMessage | PongMessage | RefusedMessage
