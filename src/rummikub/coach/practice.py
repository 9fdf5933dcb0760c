"""The referee and the solver for a board with no game behind it. Each answer is plain JSON data."""

from dataclasses import dataclass
from typing import Any, Literal

from rummikub.coach.hints import hint_as_json
from rummikub.coach.small_steps import play_as_json
from rummikub.core.fields import PositionField, RulesField, TableField, TilesField
from rummikub.core.notation import format_sets, format_tiles
from rummikub.core.position import Position
from rummikub.core.referee import judge, opening_value
from rummikub.core.refusal import refusal_as_json
from rummikub.core.rules import DEFAULT_RULES, Rules, changes_in
from rummikub.core.sets import as_shown
from rummikub.core.tiles import Table, Tiles
from rummikub.solver import SERVER_BUDGET, Search, worth_of


@dataclass(frozen=True, kw_only=True)
class Entry:
    rack: TilesField = ()
    table: TableField = ()
    opened: bool = True
    rules: RulesField = DEFAULT_RULES

    def __post_init__(self) -> None:
        self.position()  # an impossible one is refused before it takes a worker

    def position(self) -> Position:
        return Position(self.rack, self.table, opened=self.opened, rules=self.rules)


@dataclass(frozen=True, kw_only=True)
class Typed(Entry):
    unfinished: bool = False
    """It is still being entered, so it need not be a position that a game could hold."""
    text: PositionField = None
    """A whole position in its one line, which stands for the other fields."""

    def __post_init__(self) -> None:
        """It is checked as it is read."""


@dataclass(frozen=True, kw_only=True)
class Attempt(Entry):
    after: TableField


@dataclass(frozen=True, kw_only=True)
class PlayWanted(Entry):
    objective: Literal["tiles", "points"] = "tiles"


@dataclass(frozen=True, kw_only=True)
class HintWanted(Entry):
    biggest: bool = False


def read_board(typed: Typed) -> dict[str, Any]:
    """What was typed, in the one notation that the page reads."""
    if typed.unfinished:
        return _tiles_as_json(typed)
    position = typed.text or typed.position()
    rest = {"opened": position.opened, "rules": changes_in(position.rules), "text": str(position)}
    return _tiles_as_json(position) | rest


def check(attempt: Attempt) -> dict[str, Any]:
    return verdict(attempt.rack, attempt.table, attempt.after, attempt.opened, attempt.rules)


def verdict(rack: Tiles, before: Table, after: Table, opened: bool, rules: Rules) -> dict[str, Any]:
    """What the referee makes of a half-made turn."""
    refusal = judge(rack, before, after, opened=opened, rules=rules)
    points = 0 if opened else opening_value(rack, before, after, rules)
    return {"refusal": refusal and refusal_as_json(refusal), "points": points}


def best_play(wanted: PlayWanted) -> dict[str, Any]:
    rack, table, rules = wanted.rack, wanted.table, wanted.rules
    worth = worth_of(wanted.objective, rules)
    play = Search(rack, table, wanted.opened, rules, worth, budget=SERVER_BUDGET).tidiest()
    return {"play": play and play_as_json(play)}


def hint(wanted: HintWanted) -> dict[str, Any]:
    return {"play": hint_as_json(wanted.position(), biggest=wanted.biggest)}


def _tiles_as_json(tiles: Entry | Position) -> dict[str, Any]:
    table = as_shown(tiles.table, tiles.rules)
    return {"rack": format_tiles(tiles.rack), "table": format_sets(table)}
