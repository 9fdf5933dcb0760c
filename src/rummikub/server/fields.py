"""Pydantic field types for what clients send: names, tiles, rules and a table's settings."""

import unicodedata
from dataclasses import asdict
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainSerializer, PlainValidator

from rummikub.bots import LEVELS
from rummikub.core.notation import as_table, parse_tiles
from rummikub.core.rules import DEFAULT_RULES, Rules, with_options
from rummikub.core.tiles import Table, Tiles

MAX_NAME_LENGTH = 24
MAX_ROUNDS = 10
MAX_TILES = 200
"""More than any box holds. It bounds the work that one request can ask for."""
MAX_TILE_TEXT = 2000
"""The characters in a rack or a table. Reading them holds up every table, so this comes first."""

_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def _name(text: str) -> str:
    name = " ".join(text.split())
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise ValueError(f"a name has 1 to {MAX_NAME_LENGTH} characters")
    for character in name:
        is_control = unicodedata.category(character) in ("Cc", "Cs")
        if is_control or unicodedata.bidirectional(character) in _DIRECTION_CONTROLS:
            raise ValueError("a name cannot hold control characters")
    return name


def _level(level: str) -> str:
    if level not in LEVELS:
        raise ValueError(f"the levels are {', '.join(LEVELS)}")
    return level


def _tiles(text: object) -> Tiles:
    if not isinstance(text, str):
        raise ValueError("tiles are given as text")
    _check_length(len(text))
    tiles = parse_tiles(text)
    _check_count(len(tiles))
    return tiles


def _table(sets: object) -> Table:
    if isinstance(sets, list) and all(isinstance(tiles, str) for tiles in sets):
        _check_count(len(sets))
    elif not isinstance(sets, str):
        raise ValueError("a table is a list of sets, each as text")
    _check_length(sum(map(len, sets)))
    table = as_table(sets)
    _check_count(sum(map(len, table)))
    return table


def _check_length(length: int) -> None:
    if length > MAX_TILE_TEXT:
        raise ValueError(f"there are more than {MAX_TILE_TEXT:,} characters")


def _check_count(count: int) -> None:
    if count > MAX_TILES:
        raise ValueError(f"there are more than {MAX_TILES} tiles")


def _rules(options: object) -> Rules:
    if not isinstance(options, dict):
        raise ValueError("rules are given as an object")
    return with_options(DEFAULT_RULES, options)


Name = Annotated[str, AfterValidator(_name)]
Level = Annotated[str, AfterValidator(_level)]
Pace = Literal["slow", "normal", "fast"]
TilesField = Annotated[Tiles, PlainValidator(_tiles), PlainSerializer(str)]
TableField = Annotated[Table, PlainValidator(_table), PlainSerializer(str)]
RulesField = Annotated[Rules, PlainValidator(_rules), PlainSerializer(asdict)]


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True, strict=True, extra="forbid", arbitrary_types_allowed=True
    )


class Settings(Model):
    rounds: Annotated[int, Field(ge=1, le=MAX_ROUNDS)] | None = None
    rules: RulesField = DEFAULT_RULES
    hints: bool = False
    pace: Pace = "normal"
