"""Win rates and mean points, with 95% intervals.

The games of one deal are not independent, so the spread is measured between deals. Only whole
numbers are summed, so the order of the games does not matter. Memory does not grow with the games.
"""

from dataclasses import dataclass, field
from math import sqrt

from rummikub.arena.tournament import Outcome, Tournament

Interval = tuple[float, float]

_WHOLE_WIN = 60
"""A win in parts that two to six winners can share evenly."""

_Z = 1.959964
_STUDENT_T = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


@dataclass(frozen=True, slots=True)
class Standing:
    """`points_interval` is None until two deals have been played."""

    name: str
    win_rate: float
    interval: Interval
    mean_points: float
    points_interval: Interval | None
    forfeits: int
    forfeit_reason: str | None


class Standings:
    def __init__(self, names: tuple[str, ...]) -> None:
        self._entrants = [_Entrant(name) for name in names]
        self.games = 0

    def add(self, outcome: Outcome) -> None:
        deal = outcome.number // len(self._entrants)
        share = _WHOLE_WIN // len(outcome.winners)
        for index, entrant in enumerate(self._entrants):
            entrant.wins.add(deal, share * (index in outcome.winners), len(self._entrants))
            entrant.points.add(deal, outcome.scores[index], len(self._entrants))
        if outcome.forfeit:
            self._entrants[outcome.forfeit.entrant].forfeit(outcome.number, outcome.forfeit.reason)
        self.games += 1

    def table(self) -> list[Standing]:
        """A row for each entrant, in the order given; none before the first game."""
        return [entrant.standing() for entrant in self._entrants] if self.games else []


class StandingsByOrder(Standings):
    """The standings over all games, and those of each order of play."""

    def __init__(self, tournament: Tournament) -> None:
        super().__init__(tournament.names)
        self._tournament = tournament
        self.orders = {order: Standings(tournament.names) for order in tournament.orders}

    def add(self, outcome: Outcome) -> None:
        super().add(outcome)
        self.orders[self._tournament.order(outcome.number)].add(outcome)


@dataclass
class _DealSums:
    """A value for each game, summed by deal. A deal is forgotten when its last game is in."""

    deals: int = 0
    games: int = 0
    total: int = 0
    _total_squares: int = 0
    _products: int = 0
    _game_squares: int = 0
    _unfinished: dict[int, tuple[int, int]] = field(default_factory=dict)

    def add(self, deal: int, value: int, games_in_a_deal: int) -> None:
        games, total = self._unfinished.pop(deal, (0, 0))
        self.deals += not games
        self.games += 1
        self.total += value
        self._total_squares += (total + value) ** 2 - total**2
        self._products += (total + value) * (games + 1) - total * games
        self._game_squares += (games + 1) ** 2 - games**2
        if games + 1 < games_in_a_deal:
            self._unfinished[deal] = games + 1, total + value

    @property
    def mean(self) -> float:
        return self.total / self.games

    @property
    def variance_of_total(self) -> float:
        """Estimated from how far each deal's total lies from what the mean would give it."""
        squares = (
            self._total_squares * self.games**2
            - 2 * self._products * self.total * self.games
            + self._game_squares * self.total**2
        ) / self.games**2
        return squares * self.deals / max(self.deals - 1, 1)


@dataclass
class _Entrant:
    name: str
    wins: _DealSums = field(default_factory=_DealSums)
    points: _DealSums = field(default_factory=_DealSums)
    forfeits: int = 0
    first_forfeit: tuple[int, str] | None = None

    def forfeit(self, number: int, reason: str) -> None:
        self.forfeits += 1
        self.first_forfeit = min(self.first_forfeit or (number, reason), (number, reason))

    def standing(self) -> Standing:
        first = self.first_forfeit
        return Standing(
            self.name,
            win_rate=self.wins.mean / _WHOLE_WIN,
            interval=_win_interval(self.wins),
            mean_points=self.points.mean,
            points_interval=_mean_interval(self.points),
            forfeits=self.forfeits,
            forfeit_reason=f"Game {first[0] + 1}: {first[1]}" if first else None,
        )


def _win_interval(wins: _DealSums) -> Interval:
    """Wilson's interval, for as many independent games as would be this precise."""
    rate = wins.mean / _WHOLE_WIN
    if_independent = wins.games * rate * (1 - rate)
    # One is added to each variance so that a few deals that all went alike prove little.
    games = wins.games * (if_independent + 1) / (wins.variance_of_total / _WHOLE_WIN**2 + 1)
    pull = _Z**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    reach = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return max(0.0, min(rate, centre - reach)), min(1.0, max(rate, centre + reach))


def _mean_interval(values: _DealSums) -> Interval | None:
    freedom = values.deals - 1
    if not freedom:
        return None
    # Past the table, two terms of Student's t in powers of 1 / freedom are good to 1%.
    t = _STUDENT_T.get(freedom, _Z + 2.372 / freedom + 2.823 / freedom**2)
    reach = t * sqrt(values.variance_of_total) / values.games
    return values.mean - reach, values.mean + reach
