"""What a player's turns come to: the key moments, and how well the game was played."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import TypedDict

KEY_MOMENTS = 3

LEAST_AT_STAKE = 0.15
"""A turn counts toward accuracy if its worst choice would lose this share of the odds."""
_FREE_LOSS, _FULL_LOSS = 0.05, 0.5
"""A choice scores in full if it loses less than the first, and nothing past the second."""


@dataclass(frozen=True)
class Entry:
    """What the summary needs of one verdict. A page gets them in parts, and sends them back."""

    turn: int
    is_judged: bool = True
    is_miss: bool = False
    weight: int | float = 0
    topics: list[str] = field(default_factory=list)
    """Two marks that share one teach the same lesson."""
    loss: int | float | None = None
    """The share of the odds of winning that it gave up. None if the turn does not count."""

    def __post_init__(self) -> None:
        if not (0 <= self.weight <= 1 and 0 <= (self.loss or 0) <= 1):
            raise ValueError("a weight and a loss are from 0 to 1")


@dataclass(frozen=True)
class Entries:
    entries: list[Entry]


class SummaryJson(TypedDict):
    moments: list[int]
    accuracy: int | None
    """None if no choice mattered."""
    is_clean: bool


def summarise(game: Entries) -> SummaryJson:
    entries = game.entries
    return {
        "moments": key_moments(entries),
        "accuracy": accuracy(entries),
        "is_clean": all(entry.is_judged and not entry.is_miss for entry in entries),
    }


def key_moments(entries: Sequence[Entry]) -> list[int]:
    """The turns of the marks that mattered most, misses first, and one for each lesson."""
    moments: list[int] = []
    taught: set[str] = set()
    for entry in sorted(entries, key=lambda entry: (not entry.is_miss, -entry.weight)):
        if entry.weight and taught.isdisjoint(entry.topics):
            moments.append(entry.turn)
            taught.update(entry.topics)
    return moments[:KEY_MOMENTS]


def accuracy(entries: Sequence[Entry]) -> int | None:
    """From 0 to 100. Each choice counts alike, so that good tiles and high stakes earn nothing."""
    losses = [entry.loss for entry in entries if entry.loss is not None]
    scores = [(_FULL_LOSS - loss) / (_FULL_LOSS - _FREE_LOSS) for loss in losses]
    return round(100 * fmean(min(max(score, 0), 1) for score in scores)) if scores else None


def odds_lost(chance: float, best: float) -> float:
    """The share of the best odds that was lost. Odds are as fair far ahead as far behind."""
    return round(1 - chance * (1 - best) / (best * (1 - chance)), 4) if best > chance else 0
