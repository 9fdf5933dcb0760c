"""The operations that only a server answers: on players, circles, and who can reach it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict

from rummikub.core.record import MAX_RECORD_BYTES
from rummikub.operations.events import InEvent
from rummikub.operations.operation import Empty, File, Operation
from rummikub.operations.shared import (
    MAX_ROW_NUMBER,
    MAX_SHEET_BYTES,
    ListRow,
    TableCode,
    TableMade,
)
from rummikub.people.circles.commands import Command
from rummikub.people.circles.ledger import ALL_TIME, Correcting
from rummikub.people.circles.sheets import SentSheet, check_sheet_key
from rummikub.people.circles.views import CircleInvitationJson, CircleJson, LedgerPageJson
from rummikub.people.home import DeviceJson
from rummikub.people.preferences import MAX_PREFERENCES_LENGTH, Preferences
from rummikub.people.ratings import RatingJson
from rummikub.people.subscription import Subscription
from rummikub.tables.listing import ListedTableJson
from rummikub.tables.messages import Count
from rummikub.tables.names import Name
from rummikub.tables.settings import DEFAULT_SETTINGS, Settings

_MAX_UTC_OFFSET = 14 * 60


class Link(TypedDict):
    url: str
    qr: str
    loopback_only: bool


# Tables


@dataclass(frozen=True)
class Seen(ListRow):
    turns: Count = None
    """How many of the game's turns have been seen. Without it, its result has."""


class SeenBefore(TypedDict):
    turns: int


LIST_TABLES = Operation[Empty, list[ListedTableJson]]("GET /api/v1/tables")
TABLE_LINK = Operation[TableCode, Link]("GET /api/invitations/{code}")
MARK_SEEN = Operation[Seen, SeenBefore]("POST /api/seen")


# The caller's own player


class Me(TypedDict):
    devices: list[DeviceJson]
    has_key: bool
    last_member_of: list[str]
    can_find_game: bool


@dataclass(frozen=True)
class PreferenceChanges:
    changes: Preferences
    has_forgotten: bool = False
    """The page has deleted its copy, as `must_forget` told it to."""


class PushOffer(TypedDict):
    key: str
    language: str | None
    endpoint: str | None


class Synced(TypedDict):
    preferences: Preferences
    must_forget: bool
    has_key: bool
    push: PushOffer | None


@dataclass(frozen=True)
class DeviceId:
    id: str


@dataclass(frozen=True)
class DownloadPart:
    file: bytes


class Imported(TypedDict):
    games: int


ME = Operation[Empty, Me]("GET /api/me")
SYNC_PREFERENCES = Operation[PreferenceChanges, Synced](
    "POST /api/me/preferences", max_bytes=MAX_PREFERENCES_LENGTH
)
UNLINK_DEVICE = Operation[DeviceId, None]("POST /api/me/unlink")
SUBSCRIBE = Operation[Subscription, None]("POST /api/me/subscribe")
UNSUBSCRIBE = Operation[Empty, None]("POST /api/me/unsubscribe")
EXPORT_PLAYER = Operation[Empty, File]("GET /api/me/export")
IMPORT_PLAYER = Operation[DownloadPart, Imported](
    "POST /api/me/import", cost="review", max_bytes=MAX_RECORD_BYTES
)
DELETE_PLAYER = Operation[Empty, None]("POST /api/me/delete")


# Keys, and the host's personal invitations


@dataclass(frozen=True)
class Key:
    key: str


class KeyMade(TypedDict):
    key: str


class KeyOwner(TypedDict):
    name: str
    is_you: bool
    is_invitation: bool
    is_opponent: bool


class Visitor(TypedDict):
    id: str
    name: str
    played: int


@dataclass(frozen=True)
class Invitee:
    player: str
    table: str = ""
    """The code of the table to which the invitation then leads."""


class PersonalLink(Link):
    days: int


MAKE_KEY = Operation[Empty, KeyMade]("POST /api/v1/me/key")
USE_KEY = Operation[Key, Empty]("POST /api/v1/me/key/use")
KEY_OWNER = Operation[Key, KeyOwner]("POST /api/me/key/owner")
KEY_LINK = Operation[Key, Link]("POST /api/me/key/link")
VISITORS = Operation[Empty, list[Visitor]]("GET /api/visitors")
INVITE_VISITOR = Operation[Invitee, PersonalLink]("POST /api/visitors/{player}/invitation")


# Circles


@dataclass(frozen=True)
class NewCircle:
    name: Name
    your_name: Name
    settings: Settings = DEFAULT_SETTINGS
    utc_offset: int = 0

    def __post_init__(self) -> None:
        if abs(self.utc_offset) > _MAX_UTC_OFFSET:
            raise ValueError(f"a time zone is at most {_MAX_UTC_OFFSET} minutes from UTC")


class CircleMade(TypedDict):
    id: str


@dataclass(frozen=True, kw_only=True)
class InCircle:
    circle: str


@dataclass(frozen=True)
class CircleCommand(InCircle):
    command: Command


@dataclass(frozen=True)
class CircleKey(InCircle, Key):
    pass


MAKE_CIRCLE = Operation[NewCircle, CircleMade]("POST /api/circles")
CIRCLE = Operation[InCircle, CircleJson]("GET /api/circles/{circle}")
CHANGE_CIRCLE = Operation[CircleCommand, None]("POST /api/circles/{circle}")
CIRCLE_LINK = Operation[InCircle, Link]("GET /api/circles/{circle}/link")
CIRCLE_INVITATION = Operation[CircleKey, CircleInvitationJson](
    "POST /api/circles/{circle}/invitation"
)
MAKE_CIRCLE_TABLE = Operation[InCircle, TableMade]("POST /api/circles/{circle}/tables")


# A circle's ledger


@dataclass(frozen=True)
class LedgerPeriod(InCircle):
    period: str = ALL_TIME
    skip: int = 0

    def __post_init__(self) -> None:
        if not re.fullmatch("all|month|evening|[0-9]{4}(-[0-9]{2}){1,2}", self.period):
            raise ValueError("a period is all, month, evening, or as in 2026-12 or 2026-12-31")
        if not 0 <= self.skip <= MAX_ROW_NUMBER:
            raise ValueError("no ledger has that many games to skip")


@dataclass(frozen=True)
class LedgerFormat(InCircle):
    format: Literal["xlsx", "csv"]


@dataclass(frozen=True)
class SheetKey(InCircle, Key):
    def __post_init__(self) -> None:
        check_sheet_key(self.key)


class SheetMembers(TypedDict):
    members: Sequence[int]


@dataclass(frozen=True)
class SheetForLedger(InCircle, SentSheet):
    pass


@dataclass(frozen=True, kw_only=True)
class LedgerCorrection(InCircle, Correcting):
    source: str

    def __post_init__(self) -> None:
        super().__post_init__()
        if not re.fullmatch("[A-Za-z0-9-]{1,64}", self.source):
            raise ValueError("a game's source is 1 to 64 letters, digits and hyphens")


LEDGER = Operation[LedgerPeriod, LedgerPageJson]("GET /api/circles/{circle}/ledger")
EXPORT_LEDGER = Operation[LedgerFormat, File]("GET /api/circles/{circle}/ledger.{format}")
CORRECT_LEDGER = Operation[LedgerCorrection, None]("POST /api/circles/{circle}/ledger/{source}")
SHEET_MEMBERS = Operation[SheetKey, SheetMembers]("GET /api/circles/{circle}/sheets/{key}")
SEND_SHEET = Operation[SheetForLedger, None](
    "POST /api/circles/{circle}/sheets", cost="slow", max_bytes=MAX_SHEET_BYTES
)


# An event's links


class EventLinks(TypedDict):
    wall: Link
    door: Link
    assistant: Link | None
    """Only for the organiser."""
    tables: list[Link]
    """Enough for every round so far, and for the next. Online there are none."""


EVENT_LINKS = Operation[InEvent, EventLinks]("GET /api/events/{event}/links", cost="slow")


# Games with strangers


class AvoidedJson(TypedDict):
    id: str
    name: str


class StrangersJson(TypedDict):
    generated_name: str
    rating: RatingJson
    avoided: list[AvoidedJson]


@dataclass(frozen=True)
class Avoiding(TableCode):
    seat: int
    avoided: bool = True


@dataclass(frozen=True)
class AvoidedId:
    id: str

    def __post_init__(self) -> None:
        if not (self.id.isascii() and self.id.isalnum()):
            raise ValueError("an id is made of letters and digits")


STRANGERS = Operation[Empty, StrangersJson]("GET /api/strangers")
STOP_AVOIDING = Operation[AvoidedId, None]("POST /api/strangers/stop-avoiding")
AVOIDED_SEATS = Operation[TableCode, list[int]]("GET /api/strangers/tables/{code}")
AVOID = Operation[Avoiding, None]("POST /api/strangers/tables/{code}")


# Who can reach the server

Reach = Literal["computer", "wifi", "anyone"]
TunnelState = Literal["starting", "open", "reconnecting", "failed", "dropped"]


@dataclass(frozen=True)
class ReachChoice:
    reach: Reach
    address: str | None = None
    """For the wifi: which of this computer's to use."""


class WayInJson(TypedDict):
    reach: Reach
    address: str | None


class LanAddressJson(TypedDict):
    address: str
    adapter: str


class GuestCounts(TypedDict):
    wifi: int
    anyone: int


class InstallHelp(TypedDict):
    command: str | None
    url: str


class AccessJson(TypedDict):
    reach: Reach
    state: TunnelState | Literal["moved"]
    url: str | None
    """Where guests reach the server, while they can."""
    cause: str | None
    """The last error of a tunnel program that has ended."""
    guests: GuestCounts
    to_install: InstallHelp | None
    """Given if the tunnel program is missing."""
    address: str | None
    """On the wifi, if that is open."""
    addresses: list[LanAddressJson]
    """All that it could have there."""
    to_reopen: list[WayInJson]
    """While nobody can come: the choices, in order, that would let the last guests in again."""


ACCESS = Operation[Empty, AccessJson | None]("GET /api/access")
OWN_WAY_IN = Operation[Empty, Reach | None]("GET /api/way-in")
CHOOSE_ACCESS = Operation[ReachChoice, AccessJson]("POST /api/access", cost="slow")
QUIT = Operation[Empty, None]("POST /api/quit")
