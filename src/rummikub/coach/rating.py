"""A player's strength, estimated from results against rivals whose strength is known.

The method is Weng and Lin's Bayesian update for the Bradley-Terry model
("A Bayesian Approximation Method for Online Ranking", JMLR 12, 2011), on Elo's scale.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import exp, hypot, inf, log, sqrt

from rummikub.bots import LADDER_NAMES
from rummikub.core.scoring import Finish

LUCK = 400 / log(10) / sqrt(2)
"""The paper's beta. With this, a lead of 400 means odds of ten to one."""
DRIFT = 20
"""How far a player may have changed since their last game, so that a rating never sets hard."""
_RIVALS_DEVIATION = DRIFT
MOST_LEVELS_A_GAME = 2
FLOOR = 400
"""A little below the lowest level, so that a run of losses is soon made good."""

LEVEL_RATINGS = {
    "level1": 500,
    "level2": 655,
    "level3": 771,
    "level4": 893,
    "level5": 1024,
    "level6": 1149,
    "level7": 1236,
    "level8": 1374,
    "level9": 1483,
    "level10": 1593,
    "easy": 537,
    "medium": 852,
    "hard": 1539,
    "master": 2346,
}
"""From `python -m benchmarks.bots.ladder steps`, on a seed that is used for tuning."""

FIRST_LEVEL = "level3"

ROUNDS_UNDER_WAY = 6
"""After so many, to abandon a game is to lose it."""


@dataclass(frozen=True, slots=True)
class Rating:
    """By default, a newcomer's: low, so that a first game is gentle, and very unsure."""

    mean: float = LEVEL_RATINGS[FIRST_LEVEL]
    deviation: float = 400

    @property
    def level(self) -> str:
        """The nearest on the ladder."""
        return min(LADDER_NAMES, key=lambda level: abs(LEVEL_RATINGS[level] - self.mean))

    def after(self, results: Iterable[tuple[float, float]]) -> "Rating":
        """One game gives each rival's rating, with 1 for ending ahead of them, 0.5 level or 0.

        All of them share the luck of one rack, so together they count as one result.
        """
        deviation = hypot(self.deviation, DRIFT)
        spread = sqrt(deviation**2 + _RIVALS_DEVIATION**2 + 2 * LUCK**2)
        pairs = [(result, 1 / (1 + exp((rival - self.mean) / spread))) for rival, result in results]
        surprise = sum(result - expected for result, expected in pairs) / len(pairs)
        information = sum(expected * (1 - expected) for _, expected in pairs) / len(pairs)
        mean = self.mean + deviation**2 / spread * surprise
        lowest, highest = self._reach()
        return Rating(
            min(max(mean, lowest), highest),
            deviation * sqrt(1 - (deviation / spread) ** 3 * information),
        )

    def _reach(self) -> tuple[float, float]:
        """The least and the most that one game can make it."""
        ladder = [LEVEL_RATINGS[level] for level in LADDER_NAMES]
        rung = list(LADDER_NAMES).index(self.level)
        down, up = rung - MOST_LEVELS_A_GAME, rung + MOST_LEVELS_A_GAME
        return ladder[down] if down > 0 else FLOOR, ladder[up] if up < len(ladder) - 1 else inf


def result_against(own: Finish, rivals: Finish) -> float:
    return 0.5 if own == rivals else float(own > rivals)
