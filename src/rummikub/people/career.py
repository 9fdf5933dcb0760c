"""A player's record over all their games, as running totals: its size does not grow with them."""

from bisect import insort
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple, NotRequired, TypedDict, cast

from rummikub.core.scoring import finishes
from rummikub.people.games import EndedGame
from rummikub.people.ratings import RatingHistory, StoredRatings

RECENT_GAMES = 100
_MOST_RIVALS = 500


class Outcome(NamedTuple):
    ended: int
    serial: int
    """The game's, in its store. It orders those that ended in the same second."""
    score: int
    won: bool


class Rivalry(NamedTuple):
    name: str
    level: str | None
    games: int
    ahead: int
    behind: int


class Streak(NamedTuple):
    """Wins in a row."""

    current: int = 0
    best: int = 0

    def after(self, outcomes: Iterable[Outcome]) -> "Streak":
        current, best = self
        for outcome in outcomes:
            current = current + 1 if outcome.won else 0
            best = max(best, current)
        return Streak(current, best)


class RivalryJson(TypedDict):
    name: str
    level: str | None
    games: int
    ahead: int
    behind: int


class CareerJson(TypedDict):
    games: int
    wins: int
    points: int
    streak: int
    best_streak: int
    totals: list[int]
    """The points before the latest games, and after each."""
    opponents: list[RivalryJson]


class StoredCareer(TypedDict):
    """JSON makes a list of each tuple."""

    games: int
    wins: int
    points: int
    recent: list[Outcome]
    earlier_streak: Streak
    rivals: dict[str, Rivalry]
    ratings: StoredRatings
    has_imports: NotRequired[bool]
    stranger_ratings: NotRequired[StoredRatings]


@dataclass(slots=True)
class Career:
    games: int = 0
    wins: int = 0
    points: int = 0
    recent: list[Outcome] = field(default_factory=list)
    earlier_streak: Streak = field(default_factory=Streak)
    """As it stood before the `recent` games."""
    rivals: dict[str, Rivalry] = field(default_factory=dict)
    """Computers go by their level, people by their id, and guests and strangers by name.

    By id, a stranger's games would be added to those under another name, and so give it away."""
    ratings: RatingHistory = field(default_factory=RatingHistory)
    has_imports: bool = False
    """Whether it counts games from a download, which another career may count too."""
    stranger_ratings: RatingHistory = field(default_factory=RatingHistory)

    def record(self, game: EndedGame, seat: int, serial: int) -> EndedGame:
        """Count and rate a game. Returns it with the change that it made to the rating."""
        self.add(game, seat, serial)
        if not game.is_among_strangers:
            return self.ratings.rate(game, seat)
        self.stranger_ratings.rate_among_strangers(game, seat)
        return game

    def add(self, game: EndedGame, seat: int, serial: int) -> None:
        if not _counts(game, seat):
            return
        self._count(game, seat, +1)
        outcome = _outcome(game, seat, serial)
        # The games around an older one are not known here. It takes `recount_streaks`.
        if len(self.recent) < RECENT_GAMES or outcome > self.recent[0]:
            self._keep([outcome])

    def remove(self, game: EndedGame, seat: int, serial: int) -> None:
        """Uncounts a game that is being corrected. The rating stays as that game left it."""
        if _counts(game, seat):
            self._count(game, seat, -1)
            self.recent = [outcome for outcome in self.recent if outcome.serial != serial]

    def is_before_recent(self, ended: int, serial: int) -> bool:
        """Whether a game falls among those that only `earlier_streak` still reflects."""
        has_earlier = self.games > len(self.recent)
        return has_earlier and all((ended, serial) < one[:2] for one in self.recent[:1])

    def overlaps_before_recent(self, other: "Career") -> bool:
        """Whether the other's games may fall among those before `recent`."""
        if other.games > len(other.recent):
            return self.games > len(self.recent)
        return any(self.is_before_recent(*one[:2]) for one in other.recent[:1])

    def recount_streaks(self, games: Iterable[tuple[EndedGame, int, int]]) -> None:
        """Takes all the player's games, each with their seat and its serial."""
        self.recent, self.earlier_streak = [], Streak()
        self._keep(_outcome(game, seat, n) for game, seat, n in games if _counts(game, seat))

    def has_met(self, players: Iterable[str]) -> bool:
        return not self.rivals.keys().isdisjoint(players)

    def join(self, other: "Career") -> None:
        """The two have turned out to be one person's."""
        self.games += other.games
        self.wins += other.wins
        self.points += other.points
        self.earlier_streak = Streak(*map(max, self.earlier_streak, other.earlier_streak))
        self._keep(other.recent)
        for key, rivalry in other.rivals.items():
            _add_rivalry(self.rivals, key, rivalry)
        self.ratings = self.ratings.joined(other.ratings)
        self.stranger_ratings = self.stranger_ratings.joined(other.stranger_ratings)
        self.has_imports |= other.has_imports

    def as_json(self, current_ids: Mapping[str, str | None]) -> CareerJson:
        """`current_ids` has each rival who has been joined to another, or with None to this one."""
        rivals: dict[str, Rivalry] = {}
        for stored_key, rivalry in self.rivals.items():
            if key := current_ids.get(stored_key, stored_key):
                _add_rivalry(rivals, key, rivalry)
        streak, scores = self.earlier_streak.after(self.recent), [o.score for o in self.recent]
        most_met = sorted(rivals.values(), key=lambda one: -one.games)
        return {
            "games": self.games,
            "wins": self.wins,
            "points": self.points,
            "streak": streak.current,
            "best_streak": streak.best,
            "totals": list(accumulate(scores, initial=self.points - sum(scores))),
            "opponents": [cast(RivalryJson, one._asdict()) for one in most_met],
        }

    def to_stored(self) -> StoredCareer:
        return {
            "games": self.games,
            "wins": self.wins,
            "points": self.points,
            "recent": self.recent,
            "earlier_streak": self.earlier_streak,
            "rivals": self.rivals,
            "ratings": self.ratings.to_stored(),
            "has_imports": self.has_imports,
            "stranger_ratings": self.stranger_ratings.to_stored(),
        }

    @classmethod
    def from_stored(cls, stored: StoredCareer) -> "Career":
        among_strangers = stored.get("stranger_ratings") or RatingHistory().to_stored()
        return cls(
            games=stored["games"],
            wins=stored["wins"],
            points=stored["points"],
            recent=list(map(Outcome._make, stored["recent"])),
            earlier_streak=Streak(*stored["earlier_streak"]),
            rivals={key: Rivalry(*one) for key, one in stored["rivals"].items()},
            ratings=RatingHistory.from_stored(stored["ratings"]),
            has_imports=stored.get("has_imports", False),
            stranger_ratings=RatingHistory.from_stored(among_strangers),
        )

    def _count(self, game: EndedGame, seat: int, sign: int) -> None:
        self.games += sign
        self.wins += sign * (seat in game.winners)
        self.points += sign * game.scores[seat]
        for key, rivalry in _rivalries(game, seat, sign):
            _add_rivalry(self.rivals, key, rivalry)
        while len(self.rivals) > _MOST_RIVALS:
            del self.rivals[min(self.rivals, key=lambda key: self.rivals[key].games)]

    def _keep(self, outcomes: Iterable[Outcome]) -> None:
        for outcome in outcomes:
            insort(self.recent, outcome)
        self.earlier_streak = self.earlier_streak.after(self.recent[:-RECENT_GAMES])
        del self.recent[:-RECENT_GAMES]


def _counts(game: EndedGame, seat: int) -> bool:
    return bool(game.scores) and not game.seats[seat].is_guest


def _outcome(game: EndedGame, seat: int, serial: int) -> Outcome:
    return Outcome(game.ended, serial, game.scores[seat], seat in game.winners)


def _rivalries(game: EndedGame, own: int, sign: int) -> Iterator[tuple[str, Rivalry]]:
    """Several computers of a level count as one: the best placed."""
    ends = finishes(game.scores, game.winners)
    seats_by_rival: defaultdict[str, list[int]] = defaultdict(list)
    for number, seat in enumerate(game.seats):
        if number != own:
            is_known = game.is_own(number) and not game.is_among_strangers
            person = seat.player if is_known else f"guest {seat.name}"
            seats_by_rival[seat.level or str(person)].append(number)
    for key, numbers in seats_by_rival.items():
        best = max(numbers, key=ends.__getitem__)
        ahead, behind = sign * (ends[own] > ends[best]), sign * (ends[own] < ends[best])
        yield key, Rivalry(game.seats[best].name, game.seats[best].level, sign, ahead, behind)


def _add_rivalry(rivals: dict[str, Rivalry], key: str, more: Rivalry) -> None:
    if before := rivals.get(key):
        more = Rivalry(
            more.name if more.games > 0 else before.name,
            more.level,
            before.games + more.games,
            before.ahead + more.ahead,
            before.behind + more.behind,
        )
    rivals[key] = more
    if more.games <= 0:
        del rivals[key]
