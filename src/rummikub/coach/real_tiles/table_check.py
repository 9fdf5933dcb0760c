"""Is this table legal? Each faulty row, with why and with what would mend it."""

from collections.abc import Iterator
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
from rummikub.core.advice import Advice, advice_on_set
from rummikub.core.fields import RulesField, TableField, TilesField
from rummikub.core.notation import format_sets, format_tiles
from rummikub.core.position import beyond_supply
from rummikub.core.refusal import AdviceJson, advice_as_json
from rummikub.core.rules import DEFAULT_RULES, Rules
from rummikub.core.sets import Flaw, as_shown, read_set
from rummikub.core.tiles import JOKER, NUMBERED, Tiles, without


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
    """Another row with which it makes a set, as when a set lies with a gap in it. If that
    is faulty too, this one fault stands for both."""
    completed_by: str
    """Each numbered tile that would make it a set, once any that the advice names is out."""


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
        "faults": list(_faults(faulty, sets, rules)),
        "excess": [
            {"copies": everything.split([tile] * count)[0].as_json(), "in_box": supply}
            for tile, count, supply in beyond_supply(everything.tiles, rules)
        ],
        "touching": [row.as_json() for row, its in zip(rows, cut, strict=True) if len(its) > 1],
        "out_of_order": [part.as_json() for part in sets if not is_in_order(part.tiles, rules)],
    }


def _faults(faulty: list[Placed], sets: list[Placed], rules: Rules) -> Iterator[RowFaultJson]:
    waiting = list(faulty)
    while waiting:
        row = waiting.pop(0)
        # To join another faulty row mends two at once.
        partner = _nearest_to_join(row, waiting, rules) or _nearest_to_join(row, sets, rules)
        if partner in waiting:
            waiting.remove(partner)
        advice = advice_on_set(row.tiles, rules)
        yield {
            "row": row.as_json(),
            "advice": advice_as_json(advice),
            "joins": partner.as_json() if partner else None,
            "completed_by": format_tiles(_completing(advice, rules)),
        }


def _nearest_to_join(row: Placed, others: list[Placed], rules: Rules) -> Placed | None:
    fitting = (one for one in others if read_set(one.tiles + row.tiles, rules))
    return min(fitting, key=lambda one: abs(one.places[0] - row.places[0]), default=None)


def _completing(advice: Advice, rules: Rules) -> Tiles:
    """None where the advice is enough by itself, or where any tile would do."""
    rest = without(advice.tiles, advice.named)
    if advice.code == Flaw.GAP or read_set(rest, rules) or set(rest) == {JOKER}:
        return ()
    return tuple(tile for tile in NUMBERED if read_set((*rest, tile), rules))
