"""A game in a circle's ledger, and correcting it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Literal

from rummikub.people.circles.booking import members_in
from rummikub.people.circles.circle import Circle
from rummikub.people.games import HIGHEST_SCORE, EndedGame, Participant
from rummikub.tables.errors import RefusedError, require

ALL_TIME = "all"

EVENING_ENDS_AT = timedelta(hours=5)
_FIRST_YEAR, _LAST_YEAR = 1970, 2099
_MOST_CORRECTIONS = 50


def read_evening(text: object) -> str:
    day = date.fromisoformat(text) if isinstance(text, str) else None
    if not (day and day.isoformat() == text):
        raise ValueError("an evening is written as 2026-12-31")
    if not _FIRST_YEAR <= day.year <= _LAST_YEAR:
        raise RefusedError("bad_date", f"A date is from {_FIRST_YEAR} to {_LAST_YEAR}.")
    return day.isoformat()


Evening = Annotated[str, read_evening]
_Kind = Literal["scores", "date", "players", "struck", "restored"]


@dataclass(frozen=True, slots=True)
class Correction:
    kind: _Kind
    by: int
    at: int
    scores_before: tuple[int, ...]
    evening_before: str = ""
    members_before: tuple[int, ...] = ()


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
    as_sent: tuple[int, ...] = ()
    """A sheet's members and then its scores, or nothing once the game is off the sheet."""
    is_struck: bool = False
    corrections: tuple[Correction, ...] = ()
    event: str | None = None
    """The id of the event that it belongs to, where it is corrected."""

    @property
    def periods(self) -> tuple[str, ...]:
        return ALL_TIME, self.evening[: len("2026-12")], self.evening

    def corrected(self, to: "Entry", by: int, now: int) -> "Entry":
        """`to`, with a note of each thing in which it differs."""
        changes: dict[_Kind, bool] = {
            "scores": to.scores != self.scores,
            "date": to.evening != self.evening,
            "players": to.members != self.members,
            "struck": to.is_struck > self.is_struck,
            "restored": to.is_struck < self.is_struck,
        }
        before = self.scores, self.evening, self.members
        notes = (Correction(kind, by, now, *before) for kind, differs in changes.items() if differs)
        return replace(to, corrections=(*self.corrections, *notes))

    def with_current_members(self, circle: Circle) -> "Entry":
        return replace(self, members=tuple(map(circle.current, self.members)))


@dataclass(frozen=True)
class Correcting:
    corrections: int
    """How many the sender has seen, so that one cannot silently undo another."""
    scores: list[int]
    is_struck: bool
    evening: Evening = ""
    members: list[int] | None = None

    def __post_init__(self) -> None:
        if any(abs(score) > HIGHEST_SCORE for score in self.scores):
            raise ValueError(f"a score is at most {HIGHEST_SCORE}")


def evening_of(moment: float, utc_offset: int) -> str:
    """A game that ends after midnight belongs to the evening before."""
    local = datetime.fromtimestamp(moment, UTC) + timedelta(minutes=utc_offset)
    return (local - EVENING_ENDS_AT).date().isoformat()


def entry_for(circle: Circle, game: EndedGame, names: Sequence[str]) -> Entry:
    """Whoever is new to the circle is added to it."""
    return Entry(
        evening=evening_of(game.ended, circle.utc_offset),
        members=members_in(circle, game, names),
        scores=game.scores,
        winners=game.winners,
        left=tuple(number for number, seat in enumerate(game.seats) if seat.has_left),
        table=(game.code, game.number),
    )


def correct(circle: Circle, player: str, entry: Entry, wanted: Correcting, now: int) -> Entry:
    by, entry = circle.member(player).id, entry.with_current_members(circle)
    require(wanted.corrections == len(entry.corrections), "stale")
    require(wanted.corrections < _MOST_CORRECTIONS, "too_large")
    members = tuple(circle.at(one).id for one in wanted.members or entry.members)
    require(len(wanted.scores) == len(members) == len(entry.members), "malformed")
    require(sum(wanted.scores) == 0, "unbalanced")
    if members != entry.members or wanted.is_struck < entry.is_struck:
        require(len(set(members)) == len(members), "same_person")
    if members != entry.members:
        for old, new in zip(entry.members, members, strict=True):
            require(old == new or not (circle.at(old).level or circle.at(new).level), "not_now")
        circle.adopt(members)
    scores = tuple(wanted.scores)
    winners = tuple(seat for seat, score in enumerate(scores) if score > 0)
    to = replace(
        entry,
        evening=wanted.evening or entry.evening,
        members=members,
        scores=scores,
        # A win on the count of tiles may score nothing, and stands until the scores are changed.
        winners=entry.winners if scores == entry.scores else winners,
        is_struck=wanted.is_struck,
    )
    return entry.corrected(to, by, now)


def game_as_corrected(circle: Circle, game: EndedGame, before: Entry, after: Entry) -> EndedGame:
    """What its players' own records are to say of a game at one of the circle's tables."""
    seats = list(game.seats)
    for number, (old, new) in enumerate(zip(before.members, after.members, strict=True)):
        if circle.current(old) != new:
            player = circle.player_who_is(new)
            seats[number] = Participant(name_id(circle, new), player, None, seats[number].has_left)
    moved = date.fromisoformat(after.evening) - date.fromisoformat(before.evening)
    game = replace(game, ended=game.ended + int(moved.total_seconds()), seats=tuple(seats))
    if after.is_struck:
        return game.voided()
    return replace(game, scores=after.scores, winners=after.winners, is_void=False)


def name_id(circle: Circle, member: int) -> str:
    """Under which a member's name is looked up, for a game that a correction has given them."""
    return f"{circle.id}-{member}"
