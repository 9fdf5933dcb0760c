"""A ledger's running totals, which spare anyone from adding up its games."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

from rummikub.core.scoring import finishes
from rummikub.people.circles.circle import Circle
from rummikub.people.circles.ledger import Entry

EVERYONE = -1
"""In place of a rival, for a member's own totals."""


class Total(NamedTuple):
    """Against a rival, a win is a finish ahead of them and a loss one behind."""

    games: int = 0
    wins: int = 0
    points: int = 0
    losses: int = 0


Totals = Mapping[tuple[int, int], Total]
"""By member and rival."""


def totals_of(entry: Entry, sign: int = 1) -> Iterable[tuple[tuple[int, int], Total]]:
    if entry.is_struck:
        return
    ends = finishes(entry.scores, entry.winners)
    for seat, member in enumerate(entry.members):
        won = seat in entry.winners
        yield (member, EVERYONE), Total(sign, sign * won, sign * entry.scores[seat])
        for other, rival in enumerate(entry.members):
            if other != seat:
                ahead, behind = ends[seat] > ends[other], ends[seat] < ends[other]
                yield (member, rival), Total(sign, sign * ahead, 0, sign * behind)


def changes_to_totals(removed: Iterable[Entry], added: Iterable[Entry]) -> dict[str, Totals]:
    """What to add to each period's totals."""
    changes: defaultdict[str, list[tuple[tuple[int, int], Total]]] = defaultdict(list)
    by_evening: defaultdict[tuple[str, ...], list[Any]] = defaultdict(list)
    for sign, entries in ((-1, removed), (1, added)):
        for entry in entries:
            by_evening[entry.periods] += totals_of(entry, sign)
    for periods, parts in by_evening.items():
        evening = _summed(parts)
        for period in periods:
            changes[period] += evening.items()
    return {period: _summed(parts) for period, parts in changes.items()}


def by_current_member(circle: Circle, totals: Iterable[tuple[tuple[int, int], Total]]) -> Totals:
    """Adds together the totals of members who have been joined."""
    return _summed(
        ((circle.current(member), rival if rival == EVERYONE else circle.current(rival)), total)
        for (member, rival), total in totals
    )


class StandingJson(TypedDict):
    member: int
    games: int
    wins: int
    points: int


class HeadToHeadJson(TypedDict):
    members: Sequence[int]
    games: int
    ahead: Sequence[int]


class RunningPointsJson(TypedDict):
    member: int
    points: list[int]


def standings(totals: Totals) -> list[StandingJson]:
    """As a match ranks them: by games won, and then by points."""
    rows: list[StandingJson] = [
        {"member": member, "games": total.games, "wins": total.wins, "points": total.points}
        for (member, rival), total in totals.items()
        if rival == EVERYONE and total.games
    ]
    return sorted(rows, key=lambda row: (-row["wins"], -row["points"], row["member"]))


def head_to_head(totals: Totals) -> list[HeadToHeadJson]:
    """For each two who have met, how often each finished ahead of the other."""
    pairs: dict[tuple[int, ...], HeadToHeadJson] = {}
    for (one, rival), met in totals.items():
        if met.games and rival not in (one, EVERYONE):
            members, ahead = zip(*sorted([(one, met.wins), (rival, met.losses)]), strict=True)
            pairs[members] = {"members": members, "games": met.games, "ahead": ahead}
    return [pairs[members] for members in sorted(pairs)]


def running_points(totals: Totals, latest_first: Sequence[Totals]) -> list[RunningPointsJson]:
    """Each member's points before these last steps, and after each, worked back from the end."""
    lines: list[RunningPointsJson] = []
    for row in standings(totals):
        points = [row["points"]]
        for step in latest_first:
            points.append(points[-1] - step.get((row["member"], EVERYONE), Total()).points)
        lines.append({"member": row["member"], "points": points[::-1]})
    return lines


def _summed(parts: Iterable[tuple[tuple[int, int], Total]]) -> Totals:
    grouped: defaultdict[tuple[int, int], list[Total]] = defaultdict(list)
    for key, total in parts:
        grouped[key].append(total)
    return {key: Total(*map(sum, zip(*totals, strict=True))) for key, totals in grouped.items()}
