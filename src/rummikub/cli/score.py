"""`rummikub score`: the scores for the racks left at the end of a game."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial

import click
from rich import box
from rich.table import Column, Table

from rummikub.cli.common.console import coloured_tiles, console, printable
from rummikub.cli.common.options import json_option, rule_option
from rummikub.core import scoring
from rummikub.core.errors import RummikubError
from rummikub.core.notation import parse_tiles
from rummikub.core.rules import parse_options
from rummikub.core.tiles import Tiles

_players_option = partial(click.option, type=click.IntRange(1), metavar="PLAYER", multiple=True)


@click.command
@click.argument("racks", nargs=-1, required=True)
@_players_option("--unopened", help="This player never opened. May be repeated.")
@_players_option("--could-open", help="The same, though their rack held an opening.")
@rule_option
@json_option
def score(
    racks: tuple[str, ...],
    unopened: tuple[int, ...],
    could_open: tuple[int, ...],
    rule: tuple[str, ...],
    as_json: bool,
) -> None:
    """Score a game from the racks as it ended.

    Give the RACKS in seat order, with "" for an empty one. Players are numbered from 1.
    Who never opened matters only under the rule unopened_penalty.
    """
    rows = [parse_tiles(rack) for rack in racks]
    if (highest := max((*unopened, *could_open), default=0)) > len(rows):
        raise RummikubError(f"The players are 1 to {len(rows)}, not {highest}.")
    result = scoring.score(
        rows,
        rules=parse_options(rule),
        unopened=[player - 1 for player in unopened],
        could_open=[player - 1 for player in could_open],
    )
    if as_json:
        print(json.dumps(asdict(result)))
    else:
        names = [f"Player {seat + 1}" for seat in range(len(rows))]
        console().print(score_sheet(names, rows, result))


def score_sheet(names: Sequence[str], racks: Sequence[Tiles], result: scoring.Result) -> Table:
    sheet = Table("Player", "Rack", Column("Score", justify="right"), "", box=box.SIMPLE_HEAD)
    for seat, (name, rack, points) in enumerate(zip(names, racks, result.scores, strict=True)):
        verdict = "wins" if seat in result.winners else ""
        sheet.add_row(printable(name), coloured_tiles(sorted(rack)), signed(points), verdict)
    return sheet


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"
