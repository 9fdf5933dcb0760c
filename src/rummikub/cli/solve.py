"""`rummikub solve`: the best play for a rack, and the steps to make it."""

import atexit
import gc
import json
from collections.abc import Sequence
from typing import TypedDict

import click

from rummikub import solver
from rummikub.cli.common.batch import case_from_flags, run_batch
from rummikub.cli.common.files import write_picture
from rummikub.cli.common.options import (
    batch_option,
    json_option,
    opening_option,
    position_option,
    rack_option,
    rule_option,
    svg_option,
    table_option,
)
from rummikub.core.errors import RummikubError
from rummikub.core.notation import format_sets, format_tiles
from rummikub.core.position import Position
from rummikub.core.rules import parse_options
from rummikub.core.scoring import rack_total
from rummikub.core.sets import as_shown, new_sets
from rummikub.core.tiles import count_in_words, without
from rummikub.solver import Solution


class PlayJson(TypedDict):
    played: str
    table: list[str]
    steps: Sequence[str]


@click.command
@position_option
@rack_option
@table_option
@opening_option
@click.option(
    "--objective",
    type=click.Choice(["tiles", "points"], case_sensitive=False),
    default="tiles",
    show_default=True,
    help="What to be rid of the most of.",
)
@batch_option
@rule_option
@json_option
@svg_option
def solve(
    position: str | None,
    rack: str | None,
    table: str,
    opening: bool,
    objective: str,
    batch: str | None,
    rule: tuple[str, ...],
    as_json: bool,
    svg: str | None,
) -> None:
    """Find the best play for a rack, and the steps to make it."""
    atexit.register(gc.freeze)  # Skip the last garbage collection: a quarter of a short run.
    rules = parse_options(rule)
    if batch is not None:
        if rack is not None or position is not None or table:
            raise RummikubError("Give either --batch or a --rack and --table, not both.")
        if svg:
            raise RummikubError("--svg draws one position, so it does not go with --batch.")
        run_batch(batch, rules, lambda case: _answer(case.position(opening=opening), objective))
        return
    given = case_from_flags(position, rack, table, rules).position(opening=opening)
    solution = _best(given, objective)
    if svg:
        write_picture(svg, (solution or given)._repr_svg_())
    if as_json:
        print(json.dumps(_as_json(given, solution)))
    elif solution:
        _show(given, solution)
    elif not given.opened:
        points = max(1, given.rules.opening_points)
        barred = " without a joker" * (given.rules.opening_jokers == "barred")
        print(f"No opening: this rack has no sets worth {points} together{barred}.")
    else:
        print("No play: nothing on this rack can be laid.")


def _answer(position: Position, objective: str) -> PlayJson:
    return _as_json(position, _best(position, objective))


def _best(position: Position, objective: str) -> Solution | None:
    rack, table, rules = position.rack, position.table, position.rules
    return solver.solve(rack, table, opened=position.opened, objective=objective, rules=rules)


def _as_json(position: Position, solution: Solution | None) -> PlayJson:
    return {
        "played": format_tiles(solution.played if solution else ()),
        "table": format_sets(as_shown((solution or position).table, position.rules)),
        "steps": solution.steps if solution else [],
    }


def _show(position: Position, solution: Solution) -> None:
    # Rich is slow to load, and JSON output does not need it.
    from rummikub.cli.common.console import coloured_tiles, console

    out = console()
    played, kept = solution.played, without(position.rack, solution.played)
    points = rack_total(played, position.rules)
    worth = f"{count_in_words(len(played))}, {points} point{'s' * (points != 1)}"
    out.print("Play", coloured_tiles(played), f"({worth})\n")
    for number, step in enumerate(solution.moves, 1):
        out.print(f"{number:2}. {solver.step_in_words(step, position.rules)}", soft_wrap=True)
        out.print("   ", coloured_tiles(step.makes))
    out.print("\nThe table afterwards (* new or changed):")
    changed = new_sets(solution.before, solution.table, position.rules)
    for place, tiles in enumerate(as_shown(solution.table, position.rules)):
        out.print("  *" if place in changed else "   ", coloured_tiles(tiles))
    if kept:
        out.print("\nLeft on the rack:", coloured_tiles(kept))
    else:
        out.print("\nThat empties the rack. Rummikub!")
