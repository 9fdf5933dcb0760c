"""The built-in bots by name."""

from collections.abc import Callable
from functools import partial
from secrets import randbits

from rummikub.bots.base import Bot, Strategy
from rummikub.bots.easy import Easy
from rummikub.bots.hard import Hard
from rummikub.bots.ladder import LADDER, Level
from rummikub.bots.master import Master
from rummikub.bots.medium import Medium
from rummikub.bots.yardsticks import Greedy, Hoarder, Patient
from rummikub.core.errors import RummikubError

LEVELS = (*LADDER, "easy", "medium", "hard", "master")
"""Those that may sit at a table."""
DEFAULT_LEVEL = "medium"

_NAMES = ("Blip", "Bit", "Pixel", "Gizmo", "Radar", "Turbo", "Dynamo", "Laser", "Vector", "Omega")
LADDER_NAMES = dict(zip(LADDER, _NAMES, strict=True))
"""What each is called at a table, in every language."""

STRATEGIES: dict[str, Callable[[int, bool], Strategy]] = {
    "easy": Easy,
    "medium": Medium,
    "hard": Hard,
    "master": Master,
    **{name: partial(Level, dials=dials) for name, dials in LADDER.items()},
    "greedy": Greedy,
    "hoarder": Hoarder,
    "patient": Patient,
}


def make_bot(name: str, *, seed: int | None = None, tidy: bool = True) -> Bot:
    """A built-in bot. The same seed and view always give the same move.

    With `tidy=False` it plays the same tiles sooner, but may rebuild sets that it need not touch.
    """
    return make_strategy(name, seed, tidy=tidy)


def make_strategy(name: str, seed: int | None, *, tidy: bool = True) -> Strategy:
    if name not in STRATEGIES:
        raise RummikubError(f"There is no bot {name!r}. The bots are {', '.join(STRATEGIES)}.")
    return STRATEGIES[name](randbits(64) if seed is None else seed, tidy)
