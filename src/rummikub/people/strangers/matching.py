"""Who, of those waiting for a game, is seated with whom."""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from typing import NamedTuple

SEATS = 4
CLOSE_RATINGS = 150


@dataclass(frozen=True, slots=True)
class QueueWaits:
    """In seconds."""

    any_rating: float = 5
    """Before a full table is seated even if its ratings are not close."""
    computers: float = 10
    """Before computers are offered."""
    fewer_players: float = 20
    """Before two or three are seated as they are."""
    silence: float = 6
    """Before someone whose page has sent nothing is no longer waiting."""
    between_rounds: float = 1
    """How often a process with someone waiting looks at the queue."""


class Seeker(NamedTuple):
    player: str
    rating: float
    waited: float
    shows_name: bool = False
    accepts_computers: bool = False


class Group(NamedTuple):
    people: list[Seeker]
    computers: int


def groups_to_seat(
    seekers: Iterable[Seeker], avoidances: Set[tuple[str, str]], waits: QueueWaits
) -> list[Group]:
    """Whoever has waited longest gets the nearest in rating. An avoidance holds both ways."""
    by_wait = sorted(seekers, key=lambda one: -one.waited)
    free, groups = {one.player: one for one in by_wait}, []
    for first in by_wait:
        if first.player in free:
            people = _nearest(first, free.values(), avoidances)
            if group := _if_ready(people, waits):
                groups.append(group)
                for one in people:
                    del free[one.player]
    return groups


def _nearest(
    first: Seeker, free: Iterable[Seeker], avoidances: Set[tuple[str, str]]
) -> list[Seeker]:
    people = [first]
    for other in sorted(free, key=lambda one: abs(one.rating - first.rating)):
        if len(people) == SEATS:
            break
        if all(_may_meet(other.player, one.player, avoidances) for one in people):
            people.append(other)
    return people


def _may_meet(one: str, other: str, avoidances: Set[tuple[str, str]]) -> bool:
    return one != other and (one, other) not in avoidances and (other, one) not in avoidances


def _if_ready(people: list[Seeker], waits: QueueWaits) -> Group | None:
    """Nobody gets computers without having accepted them."""
    waited, ratings = people[0].waited, [one.rating for one in people]
    if len(people) == SEATS:
        is_close = max(ratings) - min(ratings) <= CLOSE_RATINGS
        return Group(people, 0) if is_close or waited >= waits.any_rating else None
    if all(one.accepts_computers for one in people):
        return Group(people, SEATS - len(people))
    return Group(people, 0) if len(people) > 1 and waited >= waits.fewer_players else None
