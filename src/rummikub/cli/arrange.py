"""`rummikub arrange`: put a muddled table back together."""

import json

import click

from rummikub.cli.common.console import coloured_tiles, console
from rummikub.cli.common.options import json_option, rule_option
from rummikub.coach.real_tiles.put_back import restore
from rummikub.core.errors import RummikubError
from rummikub.core.notation import format_sets, format_tiles, parse_table
from rummikub.core.rules import parse_options
from rummikub.core.sets import as_shown


@click.command
@click.argument("tiles", nargs=-1, required=True)
@rule_option
@json_option
def arrange(tiles: tuple[str, ...], rule: tuple[str, ...], as_json: bool) -> None:
    """Lay a heap of tiles in legal sets, leaving over as few as can be.

    TILES are such as "r3 k7 r1 b7 r2 j". Put / between the rows as they lie, and the sets move
    as few tiles as they can.
    """
    rows = parse_table(" ".join(tiles))
    if not rows:
        raise RummikubError('Give some tiles, such as "r3 k7 r1 b7 r2 j".')
    rules = parse_options(rule)
    restored = restore(rows, rules)
    table = as_shown(tuple(sorted(tuple(sorted(laid)) for laid in restored.table)), rules)
    left_over = sorted(restored.left_over.tiles)
    if as_json:
        print(json.dumps({"table": format_sets(table), "left_over": format_tiles(left_over)}))
        return
    out = console()
    for laid in table:
        out.print(coloured_tiles(laid))
    if left_over:
        out.print("Left over:", coloured_tiles(left_over))
    else:
        out.print("Every tile is in a set.")
