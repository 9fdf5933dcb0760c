"""An event's line in a list. It is apart, so that a home page imports no more of events."""

from typing import TypedDict


class ListedEventJson(TypedDict):
    id: str
    name: str
    created: int
    players: int
    rounds: int
    is_online: bool
    is_over: bool
