"""What a phone that hosts a table sends to its guests, beyond the table's own messages."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from rummikub.people.games import StoredParticipant
from rummikub.tables.listing import ListedTableJson
from rummikub.tables.replies import Reply

VERSION = 1
"""The relay protocol's version. It rises only if two versions of the app cannot play each other."""


class ListedMessage(TypedDict):
    """The table's line on the guest's home page."""

    type: Literal["listed"]
    table: ListedTableJson


class EndedGameMessage(TypedDict):
    """A game that has ended, for the guest's own history."""

    type: Literal["ended_game"]
    number: int
    ended: int
    seats: Sequence[StoredParticipant]
    hinted: bool
    is_void: bool
    record: str


class CloseMessage(TypedDict):
    """The connection's last. Its `code` is a refusal's, or `host_away`."""

    type: Literal["close"]
    code: str


HostMessage = Reply | ListedMessage | EndedGameMessage | CloseMessage
