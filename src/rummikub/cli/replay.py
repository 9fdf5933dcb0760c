"""`rummikub replay`: recorded games, turn by turn."""

import json
import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import TypedDict

import click
from rich.text import Text

from rummikub.arena.export import Rows, player_rows, text_cell, turn_rows
from rummikub.cli.common.console import coloured_table, coloured_tiles, console, printable
from rummikub.cli.common.csv_files import csv_files, csv_options
from rummikub.cli.common.exit_codes import UNUSABLE_INPUT
from rummikub.cli.common.files import read_record, records_in, write_picture
from rummikub.cli.common.options import json_option, svg_option
from rummikub.cli.score import score_sheet
from rummikub.core.errors import RummikubError
from rummikub.core.game import Game, last_drawn, states
from rummikub.core.notation import format_sets, format_tiles
from rummikub.core.record import Record


class TurnJson(TypedDict):
    seat: int
    rack: str
    table: list[str]
    opened: bool
    pool: int
    after: list[str]
    drawn: str


class EndJson(TypedDict):
    racks: list[str]
    scores: Sequence[int] | None
    """None if the game was not finished."""
    winners: Sequence[int]


@click.command
@click.argument("files", nargs=-1, required=True)
@click.option("--positions", is_flag=True, help="Write the position as each turn began.")
@json_option
@csv_options
@svg_option
def replay(
    files: tuple[str, ...],
    positions: bool,
    as_json: bool,
    csv: Path | None,
    turns_csv: Path | None,
    svg: str | None,
) -> None:
    """Show recorded games, turn by turn.

    Each of the FILES is a game record, a folder of them, or - for standard input.
    """
    if positions and as_json:
        raise RummikubError("Give either --positions or --json, not both.")
    names = [name for file in files for name in records_in(file)]
    is_alone = names == [*files[:1]]
    if svg and len(names) > 1:
        raise RummikubError(f"--svg draws one game, and there are {len(names):,}.")
    has_failed = False
    with csv_files(csv, turns_csv, "file") as export:
        for number, name in enumerate(names):
            try:
                record = read_record(name)
            except RummikubError as error:
                if is_alone:
                    raise
                print(printable(f"rummikub: {name}: {error}"), file=sys.stderr)
                has_failed = True
                continue
            if svg:
                write_picture(svg, record.game._repr_svg_())
            if csv or turns_csv:
                export(number, _rows(number + 1, record, name, bool(turns_csv)))
            if positions:
                _write_positions(record.game)
            elif as_json:
                source = {} if is_alone else {"file": name}
                print("\n".join(json.dumps(source | {**one}) for one in _json_lines(record.game)))
            elif not (csv or turns_csv):
                if not is_alone:
                    print(f"==> {printable(name)} <==")
                _tell(record)
    if has_failed:
        sys.exit(UNUSABLE_INPUT)


def _rows(number: int, record: Record, file: str, with_turns: bool) -> Rows:
    game, names = record.game, [*map(printable, record.names)]
    players = player_rows(
        number, game, names, game.result, [text_cell(printable(file))] * len(names)
    )
    return Rows(players, turn_rows(number, game, names) if with_turns else "")


def _write_positions(game: Game) -> None:
    for state in states(game):
        if not state.is_over:
            print(state.view().position)


def _json_lines(game: Game) -> Iterator[TurnJson | EndJson]:
    for before, after in pairwise(states(game)):
        yield {
            "seat": before.turn,
            "rack": format_tiles(before.racks[before.turn]),
            "table": format_sets(before.table),
            "opened": before.opened[before.turn],
            "pool": len(before.pool),
            "after": format_sets(after.table),
            "drawn": format_tiles(last_drawn(after)),
        }
    result = game.result
    yield {
        "racks": [format_tiles(rack) for rack in game.racks],
        "scores": result.scores if result else None,
        "winners": result.winners if result else [],
    }


def _tell(record: Record) -> None:
    out = console()
    if table := record.game.start.table:
        out.print(Text("     Table: ") + coloured_table(table), soft_wrap=True)
    for number, (_, after) in enumerate(pairwise(states(record.game)), 1):
        turn = after.history[-1]
        who = printable(record.names[turn.seat]) + (" times out and" if turn.timed_out else "")
        verb = {"play": "plays", "draw": "draws", "pass": "passes"}[turn.action]
        line = Text(f"{number:3}. {who} {verb} ") + coloured_tiles(turn.played or last_drawn(after))
        line.rstrip()
        out.print(line, soft_wrap=True)
        if turn.played:
            out.print(Text("     Table: ") + coloured_table(turn.table), soft_wrap=True)
    if result := record.game.result:
        out.print(score_sheet(record.names, record.game.racks, result))
    else:
        out.print("The game was not finished.")
