"""What a client may ask of a table. See docs/protocol.md."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from rummikub.bots import DEFAULT_LEVEL
from rummikub.core.fields import TableField
from rummikub.tables.names import Name
from rummikub.tables.settings import DEFAULT_SETTINGS, Level, Levels, Pace, Settings
from rummikub.tables.tokens import new_request_code, new_secret

_HIGHEST_COUNT = 1_000_000


def _read_count(count: object) -> int | None:
    if count is None or (type(count) is int and 0 <= count <= _HIGHEST_COUNT):
        return count
    raise ValueError(f"a whole number from 0 to {_HIGHEST_COUNT:,} is needed")


Count = Annotated[int | None, _read_count]
Reaction = Literal["well_played", "wow", "oops", "thinking", "thanks", "good_game"]


@dataclass(frozen=True, slots=True)
class NewTable:
    name: Name
    settings: Settings = DEFAULT_SETTINGS
    computers: Levels = ()
    start: bool = False


@dataclass(frozen=True, slots=True)
class Versioned:
    """A message that makes sense only in the state that its sender saw."""

    version: int


@dataclass(frozen=True, slots=True)
class Ping:
    next_in: Count = None
    """Seconds within which the sender will ping again, unless its connection has died."""
    type: Literal["ping"] = "ping"


@dataclass(frozen=True, slots=True)
class AskRecap:
    turns: Count = None
    """How far to go back. Without it, a round."""
    since: Count = None
    """In place of `turns`: every turn after so many of the game's, with what each did."""
    type: Literal["recap"] = "recap"


@dataclass(frozen=True, slots=True)
class Join:
    name: Name
    program: bool = False
    type: Literal["join"] = "join"


@dataclass(frozen=True, slots=True)
class AddGuest(Versioned):
    name: Name
    type: Literal["add_guest"] = "add_guest"


@dataclass(frozen=True, slots=True)
class Rename:
    seat: int
    name: Name
    type: Literal["rename"] = "rename"


@dataclass(frozen=True, slots=True)
class AddComputer(Versioned):
    level: Level = DEFAULT_LEVEL
    type: Literal["add_computer"] = "add_computer"


@dataclass(frozen=True, slots=True)
class SetLevel(Versioned):
    seat: int
    level: Level
    type: Literal["set_level"] = "set_level"


@dataclass(frozen=True, slots=True)
class Remove(Versioned):
    seat: int
    type: Literal["remove"] = "remove"


@dataclass(frozen=True, slots=True)
class Configure:
    settings: Settings
    only: list[str] | None = None
    """The names of the settings and rules to change. Without it, all are replaced."""
    type: Literal["configure"] = "configure"


@dataclass(frozen=True, slots=True)
class Start(Versioned):
    type: Literal["start"] = "start"


@dataclass(frozen=True, slots=True)
class Draft(Versioned):
    table: TableField
    edit: Count = None
    """Counts the turn's changes, so that an older draft cannot replace a newer."""
    type: Literal["draft"] = "draft"


@dataclass(frozen=True, slots=True)
class Reveal(Versioned):
    type: Literal["reveal"] = "reveal"


@dataclass(frozen=True, slots=True)
class PlayTable(Versioned):
    table: TableField
    type: Literal["play"] = "play"


@dataclass(frozen=True, slots=True)
class DrawTile(Versioned):
    type: Literal["draw"] = "draw"


@dataclass(frozen=True, slots=True)
class AskHint(Versioned):
    biggest: bool = False
    type: Literal["hint"] = "hint"


@dataclass(frozen=True, slots=True)
class SetPace:
    pace: Pace
    type: Literal["set_pace"] = "set_pace"


@dataclass(frozen=True, slots=True)
class SetPaused:
    type: Literal["pause", "resume"]


@dataclass(frozen=True, slots=True)
class Cover:
    seat: int
    type: Literal["cover"] = "cover"


@dataclass(frozen=True, slots=True)
class Abandon(Versioned):
    type: Literal["abandon"] = "abandon"


@dataclass(frozen=True, slots=True)
class NextGame(Versioned):
    type: Literal["next_game"] = "next_game"


@dataclass(frozen=True, slots=True)
class AskSeatKey:
    seat: int
    key: str = field(default_factory=new_secret, init=False, repr=False)
    """Made here and never sent, so that carrying the command out involves no chance."""
    type: Literal["seat_key"] = "seat_key"


@dataclass(frozen=True, slots=True)
class Claim:
    key: str
    type: Literal["claim"] = "claim"


@dataclass(frozen=True, slots=True)
class Reopen(Versioned):
    type: Literal["reopen"] = "reopen"


@dataclass(frozen=True, slots=True)
class TakeBack:
    seat: Count = None
    type: Literal["take_back"] = "take_back"


@dataclass(frozen=True, slots=True)
class Leave:
    seat: int
    type: Literal["leave"] = "leave"


@dataclass(frozen=True, slots=True)
class AskSeat:
    name: Name
    seat: Count = None
    """One that the sender says is theirs. Without it, they ask to play in the next match."""
    program: bool = False
    code: str = field(default_factory=new_request_code, init=False, repr=False)
    type: Literal["ask_seat"] = "ask_seat"


@dataclass(frozen=True, slots=True)
class Answer:
    request: int
    grant: bool
    type: Literal["answer"] = "answer"


@dataclass(frozen=True, slots=True)
class GoOn:
    type: Literal["go_on"] = "go_on"


@dataclass(frozen=True, slots=True)
class SkipWait:
    type: Literal["skip_wait"] = "skip_wait"


@dataclass(frozen=True, slots=True)
class Linger:
    """Whether the sender's screen is still on an ended game."""

    lingering: bool
    type: Literal["linger"] = "linger"


@dataclass(frozen=True, slots=True)
class SetEasyMode:
    """Whether the sender's screen has large print and taps alone, which are slower."""

    is_on: bool
    type: Literal["easy_mode"] = "easy_mode"


@dataclass(frozen=True, slots=True)
class React:
    reaction: Reaction
    type: Literal["react"] = "react"


@dataclass(frozen=True, slots=True)
class Nudge:
    type: Literal["nudge"] = "nudge"


WaitingRoomMessage = Join | AddGuest | AddComputer | SetLevel | Remove | Configure | Start
TurnMessage = Reveal | Draft | PlayTable | DrawTile | AskHint
RunningMessage = SetPace | SetPaused | Cover | Abandon | NextGame | Reopen
SeatMessage = Rename | TakeBack | Leave | AskSeatKey | Claim
Command = WaitingRoomMessage | TurnMessage | RunningMessage | SeatMessage | AskSeat | Answer
Message = Ping | AskRecap | GoOn | SkipWait | Linger | SetEasyMode | React | Nudge | Command
