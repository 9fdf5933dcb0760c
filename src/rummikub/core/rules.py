"""The rule options, and the box of tiles that they call for."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, replace
from numbers import Integral
from typing import Annotated, Any, Literal, NotRequired, TypedDict, get_args

from rummikub.core.errors import RulesError
from rummikub.core.tiles import JOKER, NUMBERED, Tiles

PLAYERS = range(2, 7)
RACK_SIZE = 14
_MOST_PLAYERS_FOR_SMALL_BOX = 4

OpeningTurn = Literal["sets_only", "play_on"]
OpeningJokers = Literal["allowed", "barred"]
Runs = Literal["plain", "one_high", "circular"]
JokerFreeing = Literal["any", "from_rack", "locked"]
JokerReuse = Literal["new_set", "with_rack_tile", "with_two_rack_tiles", "free"]
EmptyPool = Literal["until_all_pass", "last_round"]
MatchBy = Literal["wins", "points"]
Redeal = Literal["never", "three_pairs"]

_VALUES: dict[str, range | tuple[str, ...]] = {
    "copies": range(2, 4),
    "jokers": range(5),
    "opening_points": range(101),
    "joker_penalty": range(101),
    "joker_reuse": get_args(JokerReuse),
    "turn_seconds": range(15, 601),
    "match_by": get_args(MatchBy),
    "opening_turn": get_args(OpeningTurn),
    "opening_jokers": get_args(OpeningJokers),
    "runs": get_args(Runs),
    "jokers_per_set": range(1, 4),
    "joker_freeing": get_args(JokerFreeing),
    "unopened_penalty": range(1, 501),
    "empty_pool": get_args(EmptyPool),
    "match_target": range(50, 2001),
    "redeal": get_args(Redeal),
}
_ALWAYS_WRITTEN = (
    "copies",
    "jokers",
    "opening_points",
    "joker_penalty",
    "joker_reuse",
    "turn_seconds",
    "match_by",
)
"""A record lists these even at their defaults, so that stored ones are rewritten unchanged."""
_SET_BY_PLAYERS = {"copies", "jokers"}
_MAY_BE_OFF = {"turn_seconds", "jokers_per_set", "unopened_penalty", "match_target"}
_MAY_BE_NONE = _SET_BY_PLAYERS | _MAY_BE_OFF


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The house rules. Left as None, `copies` and `jokers` follow the number of players."""

    copies: int | None = None
    jokers: int | None = None
    opening_points: int = 30
    joker_penalty: int = 30
    joker_reuse: JokerReuse = "new_set"
    turn_seconds: int | None = 60
    match_by: MatchBy = "wins"
    opening_turn: OpeningTurn = "sets_only"
    opening_jokers: OpeningJokers = "allowed"
    runs: Runs = "plain"
    jokers_per_set: int | None = None
    joker_freeing: JokerFreeing = "any"
    unopened_penalty: int | None = None
    empty_pool: EmptyPool = "until_all_pass"
    match_target: int | None = None
    redeal: Redeal = "never"

    def __post_init__(self) -> None:
        for name in _VALUES:
            _check(name, getattr(self, name))


RulesJson = Annotated[dict[str, int | str | None], Rules]
"""Options by name. The annotation gives the client's generated type the fields of `Rules`."""


class OptionJson(TypedDict):
    default: int | str | None
    optional: bool
    words: NotRequired[tuple[str, ...]]
    """Its values, if they are words. Otherwise they are whole numbers from `least` to `most`."""
    least: NotRequired[int]
    most: NotRequired[int]


def box_size(rules: Rules, players: int = 2) -> tuple[int, int]:
    """How many copies of each numbered tile there are, and how many jokers."""
    copies, jokers = (2, 2) if players <= _MOST_PLAYERS_FOR_SMALL_BOX else (3, 4)
    return rules.copies or copies, jokers if rules.jokers is None else rules.jokers


def box(rules: Rules, players: int = 2) -> Tiles:
    """Every tile of a game."""
    copies, jokers = box_size(rules, players)
    return NUMBERED * copies + (JOKER,) * jokers


def for_players(rules: Rules, players: int) -> Rules:
    """The rules with `copies` and `jokers` settled."""
    check_players(players)
    copies, jokers = box_size(rules, players)
    return replace(rules, copies=copies, jokers=jokers)


def check_players(players: int) -> None:
    if not isinstance(players, Integral) or players not in PLAYERS:
        raise RulesError(f"Rummikub is for {PLAYERS[0]} to {PLAYERS[-1]} players, not {players!r}.")


def with_options(rules: Rules, options: Mapping[str, Any]) -> Rules:
    """`rules` changed by options that came from outside, such as JSON."""
    for name in options:
        if name not in _VALUES:
            raise RulesError(f"There is no rule {name!r:.40}. The rules are {', '.join(_VALUES)}.")
    return replace(rules, **options)


def parse_options(settings: Iterable[str], base: Rules | None = None) -> Rules:
    """Read options written as NAME=VALUE."""
    options: dict[str, object] = {}
    for setting in settings:
        name, equals, value = (part.strip().lower() for part in setting.partition("="))
        if not equals:
            raise RulesError(f"Write a rule as NAME=VALUE, such as jokers=4, not {setting!r:.40}.")
        is_number = value.isdecimal() and len(value) < 10
        options[name] = int(value) if is_number else None if value == "none" else value
    return with_options(base or DEFAULT_RULES, options)


def format_options(rules: Rules) -> list[str]:
    return _written(rules, {*_ALWAYS_WRITTEN, *changes_in(rules)})


def changed_options(rules: Rules) -> list[str]:
    return _written(rules, changes_in(rules))


def changes_in(rules: Rules) -> RulesJson:
    """The options that differ from the rulebook's."""
    options = rules_as_json(rules).items()
    return {name: value for name, value in options if value != getattr(DEFAULT_RULES, name)}


def rules_as_json(rules: Rules) -> RulesJson:
    return {name: getattr(rules, name) for name in _VALUES}


def describe_options() -> dict[str, OptionJson]:
    """Each option's default and values, from which the page makes its controls."""
    described = {}
    for name, allowed in _VALUES.items():
        option = OptionJson(default=getattr(DEFAULT_RULES, name), optional=name in _MAY_BE_NONE)
        if isinstance(allowed, range):
            option["least"], option["most"] = allowed[0], allowed[-1]
        else:
            option["words"] = allowed
        described[name] = option
    return described


def _written(rules: Rules, names: Container[str]) -> list[str]:
    return [f"{name}={getattr(rules, name)}".lower() for name in _VALUES if name in names]


def _check(name: str, value: object) -> None:
    allowed = _VALUES[name]
    if value is None and name in _MAY_BE_NONE:
        return
    if isinstance(allowed, range):
        if type(value) is int and value in allowed:
            return
        wanted = f"a whole number from {allowed[0]} to {allowed[-1]}"
    elif value in allowed:
        return
    else:
        wanted = f"one of {', '.join(allowed)}"
    or_none = ", or none" if name in _MAY_BE_OFF else ""
    raise RulesError(f"The rule {name} must be {wanted}{or_none}, not {value!r:.40}.")


DEFAULT_RULES = Rules()
