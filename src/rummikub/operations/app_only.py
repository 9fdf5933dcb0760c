"""The operations that only the app answers."""

from dataclasses import dataclass
from typing import TypedDict

from rummikub.operations.operation import File, Operation
from rummikub.operations.shared import GameNumber, TableCode
from rummikub.people.games import Participant
from rummikub.people.preferences import Preferences
from rummikub.tables.messages import NewTable

DEVICE = "this device"
"""The player of every seat but those of guests on other devices, whose ids are their keys."""


@dataclass(frozen=True)
class BrowserValues:
    values: Preferences
    """What the pages store for themselves, such as settings."""


@dataclass(frozen=True)
class BackupFile:
    file: bytes


class Restored(TypedDict):
    tables: int
    values: Preferences


@dataclass(frozen=True)
class ReceivedGame(GameNumber):
    """A game that ended at a friend's table. `code` is this device's own for that table."""

    ended: int
    seats: list[Participant]
    hinted: bool
    is_void: bool
    record: str
    you: str
    """This device's id in `seats`."""
    host: str
    """The id to give the host, who is in `seats` under a name that every device has for itself."""


@dataclass(frozen=True)
class Inviting(TableCode):
    replace: bool = False
    """Whether to make a new link, if there is one already."""


class InvitationJson(TypedDict):
    url: str
    qr: str


KEEP_GAME = Operation[ReceivedGame, None]()
INVITE = Operation[Inviting, InvitationJson]()
"""Answered in JavaScript, which holds the keys."""
DEAL_AHEAD = Operation[NewTable, str]()
"""Stores nothing. The reply is the write that would make the table, as JSON."""
MAKE_BACKUP = Operation[BrowserValues, File]()
RESTORE_BACKUP = Operation[BackupFile, Restored]()
