"""`rummikub scan`: which tiles are in this photo?"""

import json

import click

from rummikub.cli.common.console import coloured_tiles, console
from rummikub.cli.common.files import open_input
from rummikub.cli.common.options import json_option, rule_option
from rummikub.core.errors import RummikubError
from rummikub.core.rules import parse_options
from rummikub.scan.result import Advice, Scan, scan_as_json

_ADVICE: dict[Advice, str] = {
    "no_tiles": "No face-up tile was found. Take the photo from closer, and in good light.",
    "blurred": "The photo is too blurred to read. Hold the camera still, and let it focus.",
    "no_colour": "The photo is in black and white. Turn the filter off, and take another.",
    "distant": "The tiles are too small to read. Take the photo from closer.",
}


@click.command
@click.argument("photo")
@rule_option
@json_option
def scan(photo: str, rule: tuple[str, ...], as_json: bool) -> None:
    """Read the tiles in a photo, row by row.

    PHOTO is a JPEG, PNG, WebP or HEIC file, or - for standard input.
    """
    rules = parse_options(rule)
    try:
        from rummikub.camera import scan_photo
    except ModuleNotFoundError as error:
        raise RummikubError(str(error)) from error
    with open_input(photo) as file:
        result = scan_photo(file, rules)
    if as_json:
        print(json.dumps(scan_as_json(result)))
    else:
        _print_rows(result)
    if result.advice:
        click.echo(_ADVICE[result.advice], err=True)


def _print_rows(result: Scan) -> None:
    """Doubts go to standard error, so that the output is a table that other commands take."""
    out, tiles = console(), iter(result.tiles)
    doubts = []
    for number, row in enumerate(result.table, 1):
        out.print(coloured_tiles(row), soft_wrap=True)
        doubts += [
            f"Check row {number}, tile {place}: {one.tile} may be {one.alternatives[0]}."
            for place, one in zip(range(1, len(row) + 1), tiles, strict=False)
            if not one.sure
        ]
    for doubt in doubts:
        click.echo(doubt, err=True)
