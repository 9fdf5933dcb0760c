"""What goes into `step`, and what comes out: a live table's events, and their effects.

These are never stored. For what has happened in a game, see `events.py`.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from rummikub.core.moves import Move
from rummikub.tables import messages as m
from rummikub.tables.errors import RefusedError
from rummikub.tables.events import TableEvent
from rummikub.tables.live_state import Wait
from rummikub.tables.replies import Reply
from rummikub.tables.state import Dealer, TableState

UnstoredMessage = m.Ping | m.GoOn | m.SkipWait | m.Linger | m.SetEasyMode | m.React | m.Nudge

SaveReason = Literal["request", "draft", "deadline", "computer"]
"""A draft brings no `state` message, and a host may put off writing it. No client asked for the
last two."""


class ResumePoint(NamedTuple):
    """What a client was last shown, when the process that owned its table was lost."""

    version: int
    seconds_left: float | None


# Events for `LiveTable.post`. They never lead to a `Save`.


class Connected(NamedTuple):
    connection: int
    player: str
    most_watchers: int = 1
    resume_point: ResumePoint | None = None


class Disconnected(NamedTuple):
    connection: int


class ConnectionLost(NamedTuple):
    """It has ended or gone silent, and the fault may be the host's."""

    connection: int
    last_heard: float


@dataclass(frozen=True, slots=True)
class GuestsCutOff:
    """The link by which guests come has gone down, so whoever is away may be unable to return."""


class MessageReceived(NamedTuple):
    connection: int
    player: str
    message: UnstoredMessage


class DeadlinePassed(NamedTuple):
    wait: Wait


class MoveFound(NamedTuple):
    """The answer to a `Search`."""

    move: Move


class Saved(NamedTuple):
    """The answer to a `Save`."""

    state: TableState
    """With its new revision, if it was written."""
    game_events: tuple[type[TableEvent], ...]
    reason: SaveReason


class SaveFailed(NamedTuple):
    error: RefusedError
    reason: SaveReason


class Reloaded(NamedTuple):
    """Another writer has changed what is stored."""

    state: TableState


# Events that may lead to a `Save`. They take the lock, one at a time. Whatever was due when one
# was queued may no longer be due when it has the lock, so its handler checks again.


class CommandReceived(NamedTuple):
    connection: int
    player: str
    command: m.Command
    deal: Dealer


class StateEdited(NamedTuple):
    """The program that hosts the table has changed it, as when a player is renamed."""

    state: TableState


class TakeBackDue(NamedTuple):
    """A player for whom a computer covers has been connected again for long enough."""

    player: str


class StandInDue(NamedTuple):
    """At a managed table, someone has been absent or idle for the whole of this wait."""

    wait: Wait


class NextGameDue(NamedTuple):
    deal: Dealer


@dataclass(frozen=True, slots=True)
class TimeOutDue:
    """The turn's clock has run out, or its days."""


@dataclass(frozen=True, slots=True)
class ComputerMoveDue:
    pass


@dataclass(frozen=True, slots=True)
class SeatRequestsDue:
    """A seat's owner has had their day to object."""


ImmediateEvent = (
    Connected
    | Disconnected
    | ConnectionLost
    | GuestsCutOff
    | MessageReceived
    | DeadlinePassed
    | MoveFound
    | Saved
    | SaveFailed
    | Reloaded
)
LockedEvent = (
    CommandReceived
    | StateEdited
    | TakeBackDue
    | StandInDue
    | NextGameDue
    | TimeOutDue
    | ComputerMoveDue
    | SeatRequestsDue
)
LiveEvent = ImmediateEvent | LockedEvent


# Effects, which `LiveTable` carries out in order.


@dataclass(frozen=True, slots=True)
class ShowState:
    """Send every connection its `state` message."""


class Send(NamedTuple):
    connection: int
    message: Reply


class SendToAll(NamedTuple):
    message: Reply
    but: int | None = None


class Save(NamedTuple):
    """`Saved` or `SaveFailed` follows. If it fails, the effects after it are dropped."""

    state: TableState
    reason: SaveReason


class Publish(NamedTuple):
    """Tell `Runtime.on_event` of something that has been stored."""

    event: TableEvent
    state: TableState


class Search(NamedTuple):
    """Find a computer's move in the background. `MoveFound` follows."""

    state: TableState
    level: str


@dataclass(frozen=True, slots=True)
class Deal:
    """Enqueue `NextGameDue`, with the host's dealer."""


class Enqueue(NamedTuple):
    """Step this event once it has the lock."""

    event: LockedEvent


Effect = ShowState | Send | SendToAll | Save | Publish | Search | Deal | Enqueue
