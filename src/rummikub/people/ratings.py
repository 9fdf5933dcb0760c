"""A player's rating, kept up to date a game at a time."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypedDict

from rummikub.coach.rating import LEVEL_RATINGS, ROUNDS_UNDER_WAY, Rating, result_against
from rummikub.core.scoring import finishes
from rummikub.people.games import EndedGame

_MOST_KEPT = 100


class RatedGame(NamedTuple):
    key: str
    results: list[tuple[float, float]]
    """Each rival's rating, and how the player ended against it."""
    hinted: bool
    before: int


StoredRatings = tuple[float, float, int, list[RatedGame]]
"""The mean, the deviation, the number of games and the latest of them."""


class RatingJson(TypedDict):
    games: int
    ratings: list[int]
    """The rating before the latest games, and after each."""
    deviation: int
    level: str
    """The one that suits the player."""


@dataclass(slots=True)
class RatingHistory:
    rating: Rating = field(default_factory=Rating)
    games: int = 0
    recent: list[RatedGame] = field(default_factory=list)

    def rate(self, game: EndedGame, seat: int) -> EndedGame:
        """Returns the game with the change that it made. Only one alone against computers does."""
        if not (results := _results(game, seat)):
            return game
        self._apply(RatedGame(game.key, results, game.hinted, 0))
        return replace(game, ratings=(self.recent[-1].before, round(self.rating.mean)))

    def rate_among_strangers(self, game: EndedGame, seat: int) -> None:
        if results := _results_among_strangers(game, seat):
            self._apply(RatedGame(game.key, results, False, 0))

    def joined(self, other: "RatingHistory") -> "RatingHistory":
        """The better founded of the two, after the latest games of the other."""
        lesser, greater = sorted((other, self), key=lambda one: one.games)
        known = {game.key for game in greater.recent}
        joined = replace(greater, games=greater.games + lesser.games - len(lesser.recent))
        for game in lesser.recent:
            if game.key not in known:
                joined._apply(game)
        return joined

    def as_json(self) -> RatingJson:
        return {
            "games": self.games,
            "ratings": [*(game.before for game in self.recent), round(self.rating.mean)],
            "deviation": round(self.rating.deviation),
            "level": self.rating.level,
        }

    def to_stored(self) -> StoredRatings:
        return self.rating.mean, self.rating.deviation, self.games, self.recent

    @classmethod
    def from_stored(cls, stored: StoredRatings) -> "RatingHistory":
        mean, deviation, games, recent = stored
        return cls(Rating(mean, deviation), games, list(map(RatedGame._make, recent)))

    def _apply(self, game: RatedGame) -> None:
        before, after = self.rating, self.rating.after(game.results)
        self.rating = before if game.hinted and after.mean > before.mean else after
        self.games += 1
        self.recent = [*self.recent, game._replace(before=round(before.mean))][-_MOST_KEPT:]


def with_seat_ratings(game: EndedGame, people: Mapping[int, Rating]) -> EndedGame:
    """A game among strangers, given the ratings by seat of those who have not been deleted."""
    before = [
        Rating(LEVEL_RATINGS[seat.level]) if seat.level else people.get(number, Rating())
        for number, seat in enumerate(game.seats)
    ]
    game = replace(game, seat_ratings=tuple((round(one.mean),) * 2 for one in before))

    def after(number: int) -> Rating:
        results = number in people and _results_among_strangers(game, number)
        return before[number].after(results) if results else before[number]

    changes = ((round(one.mean), round(after(number).mean)) for number, one in enumerate(before))
    return replace(game, seat_ratings=tuple(changes))


def _results_among_strangers(game: EndedGame, own: int) -> list[tuple[float, float]]:
    """Whoever has left loses even to others who have."""
    ends, seat = finishes(game.scores, game.winners), game.seats[own]
    return [
        (before, 0 if seat.has_left else result_against(ends[own], ends[number]))
        for number, (before, _) in enumerate(game.seat_ratings)
        if number != own
    ]


def _results(game: EndedGame, own: int) -> list[tuple[float, float]]:
    """None at a table with another person, or with a user's bot, whose strength is unknown."""
    rivals = {n: seat.level for n, seat in enumerate(game.seats) if seat.level in LEVEL_RATINGS}
    if game.is_void or game.seats[own].is_guest or len(rivals) + 1 < len(game.seats):
        return []
    if game.turns < (1 if game.scores else ROUNDS_UNDER_WAY * len(game.seats)):
        return []
    ends = finishes(game.scores, game.winners)
    return [
        (LEVEL_RATINGS[level], result_against(ends[own], ends[number]) if ends else 0)
        for number, level in rivals.items()
    ]
