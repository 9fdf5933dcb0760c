"""What a bot is, and what the built-in ones share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random
from typing import Protocol

from rummikub.core.moves import Move
from rummikub.core.view import View


class Bot(Protocol):
    """Anything that picks a move for the seat whose view it is shown."""

    def choose(self, view: View) -> Move: ...


@dataclass(frozen=True)
class Strategy(ABC):
    """A built-in bot. It remembers nothing, so a move depends on the seed and the view alone."""

    seed: int
    tidy: bool

    @abstractmethod
    def choose(self, view: View) -> Move: ...

    def dice(self, view: View) -> Random:
        """The chance for one turn."""
        return Random(f"{self.seed} {view.seat} {len(view.history)}")
