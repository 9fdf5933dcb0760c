"""What an organiser chooses for an event."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from rummikub.core.fields import read_rules
from rummikub.core.rules import Rules, rules_as_json
from rummikub.tables.names import read_name

MIN_PLAYERS = 3
MAX_PLAYERS = 256
MAX_ROUNDS = 30
MAX_TITLE_LENGTH = 60
RANGES = {
    "games": (1, 12),
    "win_bonus": (0, 1000),
    "minutes": (1, 600),
    "stand_in_seconds": (5, 3600),
}
"""The least and the most of each term that is a number."""


def _read_title(text: object) -> str:
    return read_name(text, MAX_TITLE_LENGTH)


def _read_options(options: object) -> dict[str, object]:
    return dict(rules_as_json(read_rules(options)))


Title = Annotated[str, _read_title]
Seating = Literal["mixed", "ranked"]
Order = Literal["wins", "points"]


def check_range(term: str, value: int | None) -> None:
    least, most = RANGES[term]
    if value is not None and not least <= value <= most:
        raise ValueError(f"{term} is from {least} to {most}")


@dataclass(frozen=True, kw_only=True)
class Terms:
    seating: Seating = "mixed"
    games: int = 3
    """In a round."""
    order: Order = "wins"
    """What the standings go by first."""
    win_bonus: int = 0
    minutes: int | None = None
    """On a round's clock. With None it counts up."""
    is_online: bool = False
    is_duplicate: bool = False
    """Every table of a size gets the same deals."""
    stand_in_seconds: int = 120
    is_open: bool = False
    """Whether people may add their own names at the door."""
    rules: Annotated[dict[str, object], _read_options] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for term in RANGES:
            check_range(term, getattr(self, term))
        if self.is_duplicate and not self.is_online:
            raise ValueError("duplicate play is online")

    @property
    def game_rules(self) -> Rules:
        """A round has its number of games, so there is no target to play to."""
        return replace(read_rules(self.rules), match_target=None)
