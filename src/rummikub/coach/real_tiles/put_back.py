"""Put the table back: legal sets from a failed rebuild, and the steps that make them."""

from dataclasses import dataclass
from typing import NamedTuple, TypedDict

from rummikub.coach.arranging import arrange
from rummikub.coach.real_tiles.moving import Gathered, gather
from rummikub.coach.real_tiles.rows import Placed, PlacedJson, separated, table_of
from rummikub.core.fields import RulesField, TableField
from rummikub.core.notation import format_sets, format_tiles
from rummikub.core.rules import DEFAULT_RULES, Rules
from rummikub.core.sets import as_shown, read_set, readings_of
from rummikub.core.tiles import Table, Tiles


@dataclass(frozen=True, kw_only=True)
class RowsToPutBack:
    rows: TableField
    earlier: TableField = ()
    """The rows as they lay before, if that is known."""
    rules: RulesField = DEFAULT_RULES


class PutBackStepJson(TypedDict):
    """Makes one set. If nothing is moved or missing, its tiles are only put in order."""

    moved: PlacedJson
    onto: PlacedJson
    """The tiles that stay where they lie. With none, the set is laid anywhere."""
    missing: str
    makes: str


class PutBackJson(TypedDict):
    table: list[str]
    steps: list[PutBackStepJson]
    moved: int
    left_over: PlacedJson
    missing: str
    """Tiles of the earlier table that are no longer there."""
    is_fewest: bool
    """Whether it is proved that no fewer tiles could be moved."""


class Restored(NamedTuple):
    table: Table
    gathered: list[Gathered]
    """For each set of the table."""
    left_over: Placed
    is_fewest: bool


def restore(rows: Table, rules: Rules, earlier: Table = ()) -> Restored:
    """The `earlier` table, or else one that leaves over the fewest tiles and moves the fewest."""
    if earlier:
        table = as_shown(table_of(separated(earlier, rules, known=rows)), rules)
        return Restored(table, *gather(separated(rows, rules, known=table), table), True)
    parts = separated(rows, rules)
    arrangement = arrange(table_of(parts), rules)
    gathered, left_over = gather(parts, arrangement.table)
    table = tuple(_nearest_order(one, rules) for one in gathered)
    return Restored(table, gathered, left_over, arrangement.is_fewest)


def put_back(asked: RowsToPutBack) -> PutBackJson:
    restored = restore(asked.rows, asked.rules, asked.earlier)
    return {
        "table": format_sets(restored.table),
        "steps": [
            {
                "moved": one.moved.as_json(),
                "onto": one.staying.as_json(),
                "missing": format_tiles(one.missing),
                "makes": format_tiles(tiles),
            }
            for tiles, one in _steps(restored, asked.rules)
        ],
        "moved": sum(len(one.moved) for one in restored.gathered),
        "left_over": restored.left_over.as_json(),
        "missing": format_tiles(tile for one in restored.gathered for tile in one.missing),
        "is_fewest": restored.is_fewest,
    }


def _steps(restored: Restored, rules: Rules) -> list[tuple[Tiles, Gathered]]:
    """Where it can be, a row is built on only after the tiles in its way have gone."""
    waiting = [
        (tiles, one)
        for tiles, one in zip(restored.table, restored.gathered, strict=True)
        if one.moved or one.missing or not _keeps_order(one.staying.tiles, tiles, rules)
    ]
    steps, gone = [], set(restored.left_over.places)
    while waiting:
        step = min(waiting, key=lambda step: len(set(step[1].in_the_way.places) - gone))
        waiting.remove(step)
        steps.append(step)
        gone.update(step[1].moved.places)
    return steps


def _nearest_order(one: Gathered, rules: Rules) -> Tiles:
    """The set's tiles in order. A joker that stays keeps its end of a run, if it can."""
    readings = readings_of(one.staying.tiles + one.moved.tiles, rules.runs)
    staying = one.staying.tiles
    return max(readings, key=lambda read: (_is_subsequence(staying, read.tiles), read.value)).tiles


def _keeps_order(lying: Tiles, wanted: Tiles, rules: Rules) -> bool:
    reading = read_set(wanted, rules)
    return not (reading and reading.is_run) or wanted in (lying, lying[::-1])


def _is_subsequence(part: Tiles, whole: Tiles) -> bool:
    rest = iter(whole)
    return all(tile in rest for tile in part)
