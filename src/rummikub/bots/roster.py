"""The built-in bots by name."""

from secrets import randbits

from rummikub.bots.base import Bot, Strategy
from rummikub.bots.easy import Easy
from rummikub.bots.hard import Hard
from rummikub.bots.master import Master
from rummikub.bots.medium import Medium
from rummikub.bots.yardsticks import Greedy, Hoarder, Patient
from rummikub.core.errors import RummikubError

LEVELS = ("easy", "medium", "hard", "master")
DEFAULT_LEVEL = "medium"

STRATEGIES: dict[str, type[Strategy]] = {
    "easy": Easy,
    "medium": Medium,
    "hard": Hard,
    "master": Master,
    "greedy": Greedy,
    "hoarder": Hoarder,
    "patient": Patient,
}


def make_bot(name: str, *, seed: int | None = None, tidy: bool = True) -> Bot:
    """A built-in bot. The same seed and view always give the same move.

    With `tidy=False` it plays the same tiles sooner, but may rebuild sets that it need not touch.
    """
    if name not in STRATEGIES:
        raise RummikubError(f"There is no bot {name!r}. The bots are {', '.join(STRATEGIES)}.")
    return STRATEGIES[name](randbits(64) if seed is None else seed, tidy)
