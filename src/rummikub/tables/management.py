"""The terms of a table that no player hosts."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Management:
    """The table belongs to an `event`. With none, it seats strangers who asked to find a game."""

    games: int
    stand_in_seconds: int
    """How long someone may be absent before a computer plays for them."""
    event: str | None = None
    round: int = 0
    table: int = 0
    seed: str | None = field(default=None, repr=False)
    """A secret that fixes the deals, for duplicate play."""
    is_stopped: bool = False
    """The organiser has ended it before its last game."""
