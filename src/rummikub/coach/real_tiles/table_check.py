"""Is this table legal? Each faulty row, with why and with what would mend it."""

from dataclasses import dataclass
from typing import TypedDict

from rummikub.coach.real_tiles.rows import (
    Placed,
    PlacedJson,
    is_in_order,
    joined,
    parts_of,
    table_of,
    with_places,
)
from rummikub.core.advice import advice_on_set
from rummikub.core.fields import RulesField, TableField, TilesField
from rummikub.core.notation import format_sets, format_tiles
from rummikub.core.position import beyond_supply
from rummikub.core.refusal import AdviceJson, advice_as_json
from rummikub.core.rules import DEFAULT_RULES, Rules
from rummikub.core.sets import SMALLEST_SET, as_shown, read_set
from rummikub.core.tiles import NUMBERED


@dataclass(frozen=True, kw_only=True)
class RowsToCheck:
    rows: TableField
    rack: TilesField = ()
    """It comes from the same box. Its places follow those of the rows."""
    rules: RulesField = DEFAULT_RULES


class RowFaultJson(TypedDict):
    row: PlacedJson
    advice: AdviceJson
    joins: PlacedJson | None
    """Another row with which it makes a set, as when a set lies with a gap in it."""
    completed_by: str
    """For a row that is one tile short: each numbered tile that would make it a set."""


class ExcessJson(TypedDict):
    copies: PlacedJson
    in_box: int


class TableCheckJson(TypedDict):
    sets: list[str]
    faults: list[RowFaultJson]
    excess: list[ExcessJson]
    """More copies of a tile than the box holds."""
    touching: list[PlacedJson]
    """Rows that hold two or more sets."""
    out_of_order: list[PlacedJson]
    """Runs that are legal once their tiles are put in order."""


def check_table(asked: RowsToCheck) -> TableCheckJson:
    rules = asked.rules
    *rows, rack = with_places((*asked.rows, asked.rack))
    cut = [parts_of(row, rules) for row in rows]
    parts = [part for row in cut for part in row]
    sets = [part for part in parts if read_set(part.tiles, rules)]
    faulty = [part for part in parts if part not in sets]
    everything = joined([*rows, rack])
    return {
        "sets": format_sets(as_shown(table_of(sets), rules)),
        "faults": [_fault(row, faulty, sets, rules) for row in faulty],
        "excess": [
            {"copies": everything.split([tile] * count)[0].as_json(), "in_box": supply}
            for tile, count, supply in beyond_supply(everything.tiles, rules)
        ],
        "touching": [row.as_json() for row, its in zip(rows, cut, strict=True) if len(its) > 1],
        "out_of_order": [part.as_json() for part in sets if not is_in_order(part.tiles, rules)],
    }


def _fault(row: Placed, faulty: list[Placed], sets: list[Placed], rules: Rules) -> RowFaultJson:
    def distance(other: Placed) -> int:
        return abs(other.places[0] - row.places[0])

    # To join another faulty row mends two at once.
    others = (*sorted(faulty, key=distance), *sorted(sets, key=distance))
    partners = (one for one in others if one != row and read_set(one.tiles + row.tiles, rules))
    partner = next(partners, None)
    candidates = NUMBERED if len(row) == SMALLEST_SET - 1 else ()
    return {
        "row": row.as_json(),
        "advice": advice_as_json(advice_on_set(row.tiles, rules)),
        "joins": partner.as_json() if partner else None,
        "completed_by": format_tiles(t for t in candidates if read_set((*row.tiles, t), rules)),
    }
