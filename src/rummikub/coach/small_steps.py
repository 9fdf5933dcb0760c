"""A play in steps small enough to show on a phone: each moves tiles from one place to one other."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import TypedDict

from rummikub.core.fields import RulesField, TableField
from rummikub.core.notation import format_sets, format_tiles
from rummikub.core.rules import DEFAULT_RULES, PLAYERS
from rummikub.core.sets import read_set
from rummikub.core.tiles import Table, Tiles, shared_tiles, tiles_on, without
from rummikub.solver import Solution, Step, solution_as_json, steps_between
from rummikub.solver.solution import SolutionJson

MOST_TURNS = 3 * PLAYERS[-1]
"""Three rounds, which is as far back as a table's log and its replay go."""


@dataclass(frozen=True, slots=True)
class SmallStep:
    """`tiles` leave `source`, or the rack if that is empty, and join `onto`, or begin a set.

    In `table`, which is the whole table afterwards, they lie in the set at `place`, and what is
    left of their source at `source_place`.
    """

    tiles: Tiles
    source: Tiles
    onto: Tiles
    table: Table
    place: int
    source_place: int | None


@dataclass(frozen=True)
class StepsWanted:
    tables: list[TableField]
    """A table, and what each of the next turns made of it."""
    rules: RulesField = DEFAULT_RULES

    def __post_init__(self) -> None:
        if len(self.tables) > MOST_TURNS + 1:
            raise ValueError(f"steps are found for at most {MOST_TURNS} turns at once")
        if not all(read_set(tiles, self.rules) for table in self.tables for tiles in table):
            raise ValueError("each table is made of sets")
        if any(without(tiles_on(old), tiles_on(new)) for old, new in pairwise(self.tables)):
            raise ValueError("no tile leaves the table")


class SmallStepJson(TypedDict):
    tiles: str
    source: str
    onto: str
    table: list[str]
    place: int
    source_place: int | None


class PlayJson(SolutionJson):
    small_steps: list[SmallStepJson]


class TurnStepsJson(TypedDict):
    turns: list[list[SmallStepJson]]


def small_steps(before: Table, steps: Iterable[Step]) -> Iterator[SmallStep]:
    for step in steps:
        yield from _split(step, before)
        before = step.table


def steps_of_turns(wanted: StepsWanted) -> TurnStepsJson:
    turns = pairwise(wanted.tables)
    return {"turns": [_as_json(old, steps_between(old, new, wanted.rules)) for old, new in turns]}


def play_as_json(play: Solution) -> PlayJson:
    return {**solution_as_json(play), "small_steps": _as_json(play.before, play.moves)}


def _split(step: Step, before: Table) -> Iterator[SmallStep]:
    sets = list(before)
    sources: list[tuple[int | None, Tiles]] = [(old.place, tiles) for old, tiles in step.taken]
    whole = next(((old.place, tiles) for old, tiles in step.taken if _same(old.tiles, tiles)), None)
    if step.onto:
        target = step.onto.place
    elif whole:  # tiles that already lie by themselves need not move, to begin a set
        target = whole[0]
        sources.remove(whole)
    else:
        target = len(sets)
        sets.append(())
    if step.from_rack:
        sources.append((None, step.from_rack))
    for origin, tiles in sources:
        source, onto = () if origin is None else sets[origin], sets[target]
        sets[target] = shared_tiles(step.makes, onto + tiles)
        if origin is not None:
            sets[origin] = without(source, tiles)
        places = [place for place, lying in enumerate(sets) if lying]
        table = tuple(sets[place] for place in places)
        left = places.index(origin) if origin in places else None
        yield SmallStep(
            shared_tiles(step.makes, tiles), source, onto, table, places.index(target), left
        )


def _same(tiles: Tiles, others: Tiles) -> bool:
    return sorted(tiles) == sorted(others)


def _as_json(before: Table, steps: Iterable[Step]) -> list[SmallStepJson]:
    return [
        {
            "tiles": format_tiles(step.tiles),
            "source": format_tiles(step.source),
            "onto": format_tiles(step.onto),
            "table": format_sets(step.table),
            "place": step.place,
            "source_place": step.source_place,
        }
        for step in small_steps(before, steps)
    ]
