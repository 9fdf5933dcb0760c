"""What a player's home page lists."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from rummikub.people.circles.views import ListedCircleJson
from rummikub.people.events.listing import ListedEventJson
from rummikub.people.games import EndedGameJson
from rummikub.tables.listing import ListedTableJson


class DeviceJson(TypedDict):
    id: str
    label: str
    seen: int
    is_this: bool
    invited: int | None
    """When it came in by the host's invitation, if it did."""


class HomeJson(TypedDict):
    """Only a server has the keys that are not required."""

    tables: list[ListedTableJson]
    circles: list[ListedCircleJson]
    has_history: bool
    events: NotRequired[list[ListedEventJson]]
    """Those that are not over."""
    results: NotRequired[list[EndedGameJson]]
    has_key: NotRequired[bool]
    invited: NotRequired[list[DeviceJson]]
    can_find_game: NotRequired[bool]
    bots: NotRequired[Sequence[str]]
    """The further levels that the server was started with."""
