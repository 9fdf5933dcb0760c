"""Field types for requests that arrive as JSON.

A request is a dataclass. A field that JSON cannot hold as it is, or that has a limit, is annotated
with the function that reads it. That takes any JSON value, and raises `ValueError` to refuse it.
A second annotation gives the JSON type, where that differs, for the client's generated types.
"""

from typing import Annotated

from rummikub.core.notation import as_table, parse_tiles
from rummikub.core.position import Position
from rummikub.core.rules import DEFAULT_RULES, Rules, with_options
from rummikub.core.tiles import Table, Tiles

MAX_ROUNDS = 10
MAX_TILES = 200
"""More than any box holds. It bounds the work that one request can ask for."""
MAX_TILE_TEXT = 2000
"""The characters in a rack or a table. Reading them holds up every table, so this comes first."""


def _read_tiles(text: object) -> Tiles:
    if not isinstance(text, str):
        raise ValueError("tiles are given as text")
    _check_length(len(text))
    tiles = parse_tiles(text)
    _check_count(len(tiles))
    return tiles


def _read_table(sets: object) -> Table:
    if isinstance(sets, list) and all(isinstance(tiles, str) for tiles in sets):
        _check_count(len(sets))
    elif not isinstance(sets, str):
        raise ValueError("a table is a list of sets, each as text")
    _check_length(sum(map(len, sets)))
    table = as_table(sets)
    _check_count(sum(map(len, table)))
    return table


def _read_position(text: object) -> Position:
    if not isinstance(text, str):
        raise ValueError("a position is given as text")
    _check_length(len(text))
    return Position.parse(text)


def read_rules(options: object) -> Rules:
    if not isinstance(options, dict):
        raise ValueError("rules are given as an object")
    return with_options(DEFAULT_RULES, options)


def _read_rounds(rounds: object) -> int | None:
    if rounds is None or (type(rounds) is int and 1 <= rounds <= MAX_ROUNDS):
        return rounds
    raise ValueError(f"a match has 1 to {MAX_ROUNDS} rounds, or null for a single game")


def _check_length(length: int) -> None:
    if length > MAX_TILE_TEXT:
        raise ValueError(f"there are more than {MAX_TILE_TEXT:,} characters")


def _check_count(count: int) -> None:
    if count > MAX_TILES:
        raise ValueError(f"there are more than {MAX_TILES} tiles")


TilesField = Annotated[Tiles, _read_tiles, str]
TableField = Annotated[Table, _read_table, list[str] | str]
PositionField = Annotated[Position | None, _read_position, str]
RulesField = Annotated[Rules, read_rules]
RoundsField = Annotated[int | None, _read_rounds]
