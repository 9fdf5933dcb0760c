"""A bot's rating, from two-player games against the levels nearest to it.

A game tells most when it is even, so each round is against the level nearest to the estimate so
far. The estimate is the median of the Bradley-Terry posterior, on the scale of players' ratings.
"""

from bisect import bisect_left
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate
from math import exp, hypot, log1p
from typing import Literal

from rummikub.arena.tournament import Outcome, Tournament
from rummikub.arena.workers import PlayGames
from rummikub.bots import LADDER_NAMES
from rummikub.coach.rating import LEVEL_RATINGS, Rating

DEFAULT_GAMES = 200
LOWEST, *_, HIGHEST = LADDER_NAMES

_LADDER_ERROR = 30
"""How far a level may play from its own rating, 19 times in 20. No number of games removes it."""
_GRID = range(LEVEL_RATINGS[LOWEST] - 3000, LEVEL_RATINGS[HIGHEST] + 3000, 2)
_GAMES_FOR_EACH_DEAL_OF_A_ROUND = 8
"""Rounds begin with one deal, while the estimate moves fast, and grow so as to use more workers."""


@dataclass
class Tally:
    games: int = 0
    wins: float = 0
    """Shared wins are split."""


@dataclass(frozen=True, slots=True)
class Estimate:
    rating: int
    interval: tuple[int, int]
    """95%."""

    @property
    def level(self) -> str:
        return Rating(self.rating).level

    @property
    def beyond(self) -> Literal["above", "below"] | None:
        """Whether the whole interval lies past an end of the ladder."""
        if self.interval[0] > LEVEL_RATINGS[HIGHEST]:
            return "above"
        return "below" if self.interval[1] < LEVEL_RATINGS[LOWEST] else None


@cache
def _prior() -> list[float]:
    """Half a drawn game against each end: flat along the ladder, and Jeffreys' prior beyond it."""
    return _updated(_updated([0.0] * len(_GRID), LOWEST, 0.25, 0.25), HIGHEST, 0.25, 0.25)


def _updated(log_density: list[float], level: str, wins: float, losses: float) -> list[float]:
    odds = (10 ** ((rating - LEVEL_RATINGS[level]) / 400) for rating in _GRID)
    return [
        before - wins * log1p(1 / to_one) - losses * log1p(to_one)
        for before, to_one in zip(log_density, odds, strict=True)
    ]


@dataclass
class Placement:
    """The games that place one bot on the ladder. They follow from its name and the seed."""

    bot: str
    seed: int = 0
    tallies: dict[str, Tally] = field(default_factory=dict)
    forfeits: dict[int, str] = field(default_factory=dict)
    """The reason for each, by the game's number."""

    @property
    def games(self) -> int:
        return sum(tally.games for tally in self.tallies.values())

    def play(self, games: int, play_games: PlayGames) -> None:
        """Each deal is played from both seats."""
        while (played := self.games) < games:
            level = self.estimate().level
            deals = 1 + played // _GAMES_FOR_EACH_DEAL_OF_A_ROUND
            numbers = range(played, min(played + 2 * deals, games))
            for outcome in play_games(Tournament((self.bot, level), self.seed), iter(numbers)):
                self._add(level, outcome)

    def estimate(self) -> Estimate:
        density = _prior()
        for level, tally in sorted(self.tallies.items()):
            density = _updated(density, level, tally.wins, tally.games - tally.wins)
        peak = max(density)
        mass = list(accumulate(exp(one - peak) for one in density))
        low, median, high = (_GRID[bisect_left(mass, p * mass[-1])] for p in (0.025, 0.5, 0.975))
        below, above = (round(hypot(end - median, _LADDER_ERROR)) for end in (low, high))
        return Estimate(median, (median - below, median + above))

    def _add(self, level: str, outcome: Outcome) -> None:
        tally = self.tallies.setdefault(level, Tally())
        tally.games += 1
        tally.wins += (0 in outcome.winners) / len(outcome.winners)
        if outcome.forfeit:
            self.forfeits[outcome.number] = outcome.forfeit.reason
