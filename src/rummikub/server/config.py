"""How a server is set up."""

import os
from dataclasses import dataclass, field, fields
from typing import Self

from rummikub.core.errors import RummikubError
from rummikub.tables import limits as table_limits


@dataclass(frozen=True)
class Limits:
    """Each can be set in the environment, as RUMMIKUB_ and its name in capitals."""

    message_bytes: int = table_limits.MESSAGE_BYTES
    messages_per_second: int = table_limits.MESSAGES_PER_SECOND
    requests_per_minute: int = 1200
    tables_per_hour: int = 120
    wrong_codes_per_minute: int = 20
    searches_per_minute: int = table_limits.SEARCHES_PER_MINUTE
    players_per_address: int = 20
    sockets_per_player: int = 200
    sockets_per_address: int = 1000
    watchers_per_table: int = table_limits.WATCHERS_PER_TABLE
    keep_days: int = 90

    @classmethod
    def from_environment(cls) -> Self:
        values = {}
        for limit in fields(cls):
            name = f"RUMMIKUB_{limit.name.upper()}"
            if text := os.environ.get(name, "").strip():
                if not (text.isdecimal() and len(text) <= 10 and 0 < int(text) <= 10**9):
                    raise RummikubError(f"{name} must be from 1 to 1000000000, not {text!r}.")
                values[limit.name] = int(text)
        return cls(**values)


@dataclass(frozen=True)
class Config:
    public_url: str | None = None
    """Where players reach the server, when that is through a proxy or by a name."""
    lan_url: str | None = None
    """Where the home network reaches it, if it can."""
    limits: Limits = field(default_factory=Limits)
    listens_on_loopback: bool = False
    """Whether its main address can be reached from this computer alone."""
    contact: str | None = None
    """Whom a push service can write to about this server. Without it, `public_url`."""
    find_a_game: bool = False
    """Whether strangers can ask to be seated together."""
    bots: tuple[str, ...] = ()
    """Users' own, as `module:Class`, which its tables offer as levels."""
    bot_seconds: float = table_limits.BOT_SECONDS

    @property
    def starts_closed(self) -> bool:
        """Whether who can come is chosen at its own computer, rather than by its flags."""
        return self.listens_on_loopback and not self.public_url
