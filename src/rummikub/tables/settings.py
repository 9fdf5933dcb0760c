"""What people choose for a table, and how each choice is read from JSON."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, TypedDict

from rummikub.bots import LEVELS
from rummikub.bots.custom import is_custom
from rummikub.core.fields import RoundsField, RulesField
from rummikub.core.rules import DEFAULT_RULES, Rules, RulesJson, rules_as_json, with_options

DAY = 24 * 3600
DAYS_PER_TURN: tuple[int | Literal["unlimited"], ...] = (1, 3, 7, "unlimited")
SUITED = "suited"
"""In place of a level, asks for the one that suits the player."""


def _read_level(level: object) -> str:
    """Whether a user's bot is on offer is for the host to say: see `Runtime.check_offered`."""
    if not (isinstance(level, str) and (level in LEVELS or is_custom(level))):
        raise ValueError(f"the levels are {', '.join(LEVELS)}")
    return level


def _read_levels(levels: object) -> tuple[str, ...]:
    if not isinstance(levels, list):
        raise ValueError("the computers are given as a list of levels")
    return tuple(level if level == SUITED else _read_level(level) for level in levels)


def _read_days(days: object) -> object:
    if days is None or (type(days) in (int, str) and days in DAYS_PER_TURN):
        return days
    raise ValueError('a turn has 1, 3 or 7 days, "unlimited", or null to play in one sitting')


Days = Annotated[int | Literal["unlimited"] | None, _read_days]
Level = Annotated[str, _read_level]
Levels = Annotated[tuple[str, ...], _read_levels]
Pace = Literal["slow", "normal", "fast"]


@dataclass(frozen=True, slots=True)
class Settings:
    rounds: RoundsField = None
    rules: RulesField = DEFAULT_RULES
    hints: bool = False
    pace: Pace = "normal"
    days_per_turn: Days = None
    sort_sets: bool = True
    """Whether a page may sort a rack into its whole sets, where there are no hints."""

    @property
    def rules_in_force(self) -> Rules:
        """A game over days has no clock. Its `turn_seconds` waits for the next in one sitting."""
        return replace(self.rules, turn_seconds=None) if self.days_per_turn else self.rules


DEFAULT_SETTINGS = Settings()


class SettingsJson(TypedDict):
    rounds: int | None
    rules: RulesJson
    hints: bool
    pace: Pace
    days_per_turn: Days
    sort_sets: bool


def with_only(settings: Settings, changed: Settings, names: Collection[str]) -> Settings:
    """`settings`, with the named settings and rules taken from `changed`."""
    own = {name: getattr(changed, name) for name in names if name in Settings.__slots__}
    rules = {name: getattr(changed.rules, name, None) for name in names if name not in own}
    return replace(settings, **{"rules": with_options(settings.rules, rules), **own})


def settings_as_json(settings: Settings) -> SettingsJson:
    return {
        "rounds": settings.rounds,
        "rules": rules_as_json(settings.rules),
        "hints": settings.hints,
        "pace": settings.pace,
        "days_per_turn": settings.days_per_turn,
        "sort_sets": settings.sort_sets,
    }


def settings_from_json(stored: Mapping[str, Any]) -> Settings:
    """A table that was stored long ago lacks the later settings."""
    return Settings(**{**stored, "rules": with_options(DEFAULT_RULES, stored.get("rules", {}))})
