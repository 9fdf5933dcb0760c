"""A circle's games, and the running totals that spare anyone from adding them all up."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from difflib import SequenceMatcher
from itertools import count, permutations, zip_longest
from typing import Any, Literal

from rummikub.core.scoring import places
from rummikub.tables.errors import require

ALL_TIME = "all"

_EVENING_ENDS_AT = timedelta(hours=5)

Totals = Counter[str]
"""By "games 3", "wins 3" and "points 3" for member 3, and by "met 3 5" and "ahead 3 5"."""


@dataclass(frozen=True, slots=True)
class Correction:
    kind: Literal["scores", "struck", "restored"]
    by: int
    at: int
    scores_before: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Entry:
    evening: str
    members: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    left: tuple[int, ...] = ()
    table: tuple[str, int] | None = None
    """The code and the game's number, unless it was played with real tiles."""
    sent_by: int | None = None
    as_sent: tuple[int, ...] = field(default=())
    """A sheet's members and scores. Sent again unchanged, it undoes no correction."""
    is_struck: bool = False
    corrections: tuple[Correction, ...] = ()

    @property
    def periods(self) -> tuple[str, ...]:
        return ALL_TIME, self.evening[: len("2026-12")], self.evening

    def corrected(self, to: "Entry", by: int, now: int) -> "Entry":
        if to == self:
            return self
        kind: Any = "struck" if to.is_struck else "restored" if self.is_struck else "scores"
        return replace(to, corrections=(*self.corrections, Correction(kind, by, now, self.scores)))

    def with_scores(self, scores: Sequence[int]) -> "Entry":
        require(len(scores) == len(self.members), "malformed")
        require(sum(scores) == 0, "unbalanced")
        if tuple(scores) == self.scores:
            return self
        winners = tuple(seat for seat, score in enumerate(scores) if score > 0)
        return replace(self, scores=tuple(scores), winners=winners or self.winners)


def evening_of(moment: float, utc_offset: int) -> str:
    """A game that ends after midnight belongs to the evening before."""
    local = datetime.fromtimestamp(moment, UTC) + timedelta(minutes=utc_offset)
    return (local - _EVENING_ENDS_AT).date().isoformat()


def sheet_changes(stored: Sequence[Entry], sent: Sequence[Entry]) -> Iterator[tuple[int, Entry]]:
    """What a sheet that is sent again does to its `stored` games, each known by its number there.

    A game that is unchanged is left alone, even if one before it has been deleted.
    """
    standing = [number for number, entry in enumerate(stored) if entry.as_sent]
    old, new = [stored[number].as_sent for number in standing], [entry.as_sent for entry in sent]
    unused = count(len(stored))
    for kind, start, end, first, last in SequenceMatcher(None, old, new, False).get_opcodes():
        pairs = zip_longest(standing[start:end], sent[first:last]) if kind != "equal" else ()
        for number, entry in pairs:
            if number is None:
                yield next(unused), entry
            elif entry is None:
                yield number, replace(stored[number], is_struck=True, as_sent=())
            else:
                before = stored[number]
                yield number, replace(entry, evening=before.evening, sent_by=before.sent_by)


def totals_of(entry: Entry | None) -> Totals:
    if not entry or entry.is_struck:
        return Totals()
    totals = Totals()
    ends = dict(zip(entry.members, places(entry.scores, entry.winners), strict=True))
    for seat, member in enumerate(entry.members):
        totals[f"games {member}"] += 1
        totals[f"wins {member}"] += seat in entry.winners
        totals[f"points {member}"] += entry.scores[seat]
    for one, other in permutations(ends, 2):
        totals[f"met {one} {other}"] += 1
        totals[f"ahead {one} {other}"] += ends[one] > ends[other]
    return totals


def standings(totals: Totals) -> list[dict[str, int]]:
    """As a match ranks them: by games won, and then by points."""
    rows = [
        {"member": member, **{f: totals[f"{f} {member}"] for f in ("games", "wins", "points")}}
        for (member,) in _members_in(totals, "games")
    ]
    return sorted(rows, key=lambda row: (-row["wins"], -row["points"], row["member"]))


def head_to_head(totals: Totals) -> list[dict[str, Any]]:
    """For each two who have met, how often each finished ahead of the other."""
    return [
        {
            "members": [one, other],
            "games": totals[f"met {one} {other}"],
            "ahead": [totals[f"ahead {one} {other}"], totals[f"ahead {other} {one}"]],
        }
        for one, other in sorted(_members_in(totals, "met"))
        if one < other
    ]


def running_points(totals: Totals, latest_first: Sequence[Totals]) -> list[dict[str, Any]]:
    """Each member's points before these last steps, and after each, worked back from the end."""
    lines = []
    for row in standings(totals):
        points = [row["points"]]
        for step in latest_first:
            points.append(points[-1] - step[f"points {row['member']}"])
        lines.append({"member": row["member"], "points": points[::-1]})
    return lines


def _members_in(totals: Totals, fact: str) -> Iterator[tuple[int, ...]]:
    for key, total in totals.items():
        name, *members = key.split()
        if name == fact and total:
            yield tuple(map(int, members))
