"""Was that move legal? The referee's verdict from the table before and after, with no rack."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypedDict

from rummikub.coach.real_tiles.moving import gather
from rummikub.coach.real_tiles.rows import PlacedJson, separated, table_of
from rummikub.core.fields import RulesField, TableField
from rummikub.core.game import timeout_penalty
from rummikub.core.position import check_position, check_supply
from rummikub.core.referee import judge, opening_value, tiles_played
from rummikub.core.rules import DEFAULT_RULES
from rummikub.core.sets import new_sets
from rummikub.core.tiles import tiles_on


@dataclass(frozen=True, kw_only=True)
class MoveToCheck:
    before: TableField
    after: TableField
    opened: bool | None = None
    """Whether the player had opened in an earlier turn, or null if nobody has said."""
    rules: RulesField = DEFAULT_RULES


class MoveVerdictJson(TypedDict):
    reason: str | None
    """The rule that was broken, as a refusal names it, or null if the move was legal."""
    details: Mapping[str, str | int]
    at_fault: list[PlacedJson]
    """Sets of the table after."""
    points: int | None
    """Its worth as an opening, if it was one or would have done for one."""
    penalty: int
    """The tiles to draw if it is not legal and time runs out on it. With no clock, one."""


class MoveCheckJson(TypedDict):
    opening_matters: bool
    """Whether the move is legal only for a player who had opened."""
    verdict: MoveVerdictJson | None
    """Null if the opening matters, and nobody has said."""
    laid: PlacedJson
    taken: PlacedJson
    """Tiles of the table before that are gone."""
    changed: list[PlacedJson]
    """The sets of the table before that no longer stand as they did."""
    made: list[PlacedJson]
    """The rows of the table after that are new or changed."""


def check_move(move: MoveToCheck) -> MoveCheckJson:
    """Raises `PositionError` unless the table before is legal, and the box holds both tables."""
    rules = move.rules
    old_rows = separated(move.before, rules, known=move.after)
    new_rows = separated(move.after, rules, known=table_of(old_rows))
    before, after = table_of(old_rows), table_of(new_rows)
    check_position((), before, rules)
    check_supply(tiles_on(after), rules)

    played = tiles_played(before, after)
    if_opened = judge(played, before, after, opened=True, rules=rules)
    as_opening = judge(played, before, after, opened=False, rules=rules)
    # Nobody has opened while the table is empty.
    opening_matters = bool(before) and (if_opened is None) != (as_opening is None)
    opened = move.opened if opening_matters else bool(before)
    refusal = if_opened if opened else as_opening
    has_worth = as_opening is None or (refusal is not None and "points" in refusal.details)
    verdict: MoveVerdictJson = {
        "reason": refusal.reason if refusal else None,
        "details": refusal.details if refusal else {},
        "at_fault": [new_rows[place].as_json() for place in (refusal.sets if refusal else ())],
        "points": opening_value(played, before, after, rules) if has_worth else None,
        "penalty": timeout_penalty(before, after) if rules.turn_seconds else 1,
    }
    changed = [old_rows[place] for place in new_sets(after, before, rules)]
    made = [new_rows[place] for place in new_sets(before, after, rules)]
    return {
        "opening_matters": opening_matters,
        "verdict": None if opened is None else verdict,
        "laid": gather(made, table_of(changed))[1].as_json(),
        "taken": gather(changed, table_of(made))[1].as_json(),
        "changed": [row.as_json() for row in changed],
        "made": [row.as_json() for row in made],
    }
