"""`rummikub review`: the moments that mattered in a recorded game."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import click
from rich import box
from rich.table import Column, Table
from rich.text import Text

from rummikub.cli.common.console import coloured_tiles, console, printable
from rummikub.cli.common.files import read_record
from rummikub.cli.common.options import json_option
from rummikub.cli.common.review_text import (
    PATTERNS,
    describe_chances,
    describe_move,
    describe_reason,
)
from rummikub.coach.review.report import player_json, review_json
from rummikub.coach.review.summary import Entries, summarise
from rummikub.coach.review.turns import ReviewedTurn, review_turns
from rummikub.coach.review.verdicts import Verdict, count_misses, verdicts_on
from rummikub.core.errors import RummikubError
from rummikub.core.record import Record
from rummikub.core.tiles import Tiles

_BARS = "▁▂▃▄▅▆▇█"
_CHART_WIDTH = 20
_MARGIN = 9


@click.command
@click.argument("file")
@click.option("--player", metavar="NAME", help="Review only this player, by name or number.")
@json_option
def review(file: str, player: str | None, as_json: bool) -> None:
    """Show the moments that mattered most to each player, and why.

    FILE is a game record, or - for standard input.
    """
    record = read_record(file)
    seats = range(record.game.players) if player is None else [_seat_of(player, record.names)]
    if as_json:
        players = [player_json(record.game, seat) for seat in seats]
        print(json.dumps({**review_json(record), "players": players}))
        return
    out = console()
    turns = list(review_turns(record.game))
    for seat in seats:
        name, verdicts = printable(record.names[seat]), list(verdicts_on(record.game, seat))
        out.print(*_findings(name, verdicts, turns, out.width), sep="\n", end="\n\n")
    out.print(_summary(record, turns))
    if not record.game.is_over:
        out.print("The game was not finished.")


def _seat_of(player: str, names: Sequence[str]) -> int:
    by_number = {str(seat + 1): seat for seat in range(len(names))}
    seats = by_number | {name.casefold(): seat for seat, name in enumerate(names)}
    if player.casefold() not in seats:
        listed = ", ".join(map(printable, names))
        raise RummikubError(f"There is no player {player!r}. The players are {listed}.")
    return seats[player.casefold()]


def _findings(
    name: str, verdicts: list[Verdict], turns: Sequence[ReviewedTurn], width: int
) -> Iterator[Text]:
    percentages = [round(100 * v.chance) for v in verdicts if v.chance is not None]
    yield Text(name, "bold underline")
    summary = summarise(Entries([verdict.entry for verdict in verdicts]))
    if summary["accuracy"] is not None:
        yield Text(f"Accuracy: {summary['accuracy']} out of 100, for the choices and not the luck.")
    if percentages:
        yield Text(f"Chance of winning: {_chart(percentages, 100, 2 * _CHART_WIDTH)}")
    if summary["is_clean"]:
        yield Text("A clean game. No choice was clearly worse than another.")
    by_turn = {verdict.turn: verdict for verdict in verdicts}
    moments = [by_turn[turn] for turn in summary["moments"]]
    for verdict in moments:
        reviewed = turns[verdict.turn]
        yield Text(f"Turn {verdict.turn + 1}: {name} {describe_move(reviewed, verdict)}", "bold")
        yield Text(f"  {describe_reason(verdict)}")
        yield Text(f"  {describe_chances(verdict)}")
        yield _position(reviewed, verdict, width)
    if others := [str(v.turn + 1) for v in verdicts if v.is_miss and v not in moments]:
        yield Text(f"Other turns with a better choice: {', '.join(others)}.")
    for pattern, count in count_misses(verdicts).most_common(1):
        yield Text(f"Missed most: {PATTERNS[pattern].lower()} ({count}).")
    if unjudged := [str(v.turn + 1) for v in verdicts if v.chance is None]:
        yield Text(f"Turns that were too hard to review: {', '.join(unjudged)}.")


def _position(reviewed: ReviewedTurn, verdict: Verdict, width: int) -> Text:
    view = reviewed.before.view()
    lines = _labelled("Table", view.table, "/ ", width) if view.table else []
    lines += _labelled("Rack", zip(sorted(view.rack)), "", width)
    if verdict.mark == "miss" and verdict.other and verdict.other.played:
        lines += _labelled("Better", zip(sorted(verdict.other.played)), "", width)
    return Text("\n").join(lines)


def _labelled(label: str, rows: Iterable[Tiles], between: str, width: int) -> list[Text]:
    """Rows of tiles after a label, on as many lines as it takes to keep each row whole."""
    first, *others = map(coloured_tiles, rows)
    lines = [Text(f"  {label}".ljust(_MARGIN)) + first]
    for row in others:
        if len(longer := lines[-1] + f" {between}" + row) <= width:
            lines[-1] = longer
        else:
            lines.append(Text(" " * _MARGIN) + row)
    return lines


def _summary(record: Record, turns: Sequence[ReviewedTurn]) -> Table:
    games = [*(reviewed.before for reviewed in turns), record.game]
    tallest = max(len(rack) for game in games for rack in game.racks)
    missed = Counter((reviewed.turn.seat, reviewed.missed) for reviewed in turns)
    titles = ("Score", "Could have\ngone out", "\nopened", "\nplayed")
    figures = (Column(title, justify="right") for title in titles)
    table = Table("Player", *figures, "Rack size", box=box.SIMPLE_HEAD)
    result = record.game.result
    for seat, name in enumerate(record.names):
        table.add_row(
            printable(name),
            f"{result.scores[seat]:+}" if result else "",
            *(str(missed[seat, kind]) for kind in ("win", "opening", "play")),
            _chart([len(game.racks[seat]) for game in games], tallest),
        )
    return table


def _chart(sizes: Sequence[int], tallest: int, widest: int = _CHART_WIDTH) -> str:
    width = min(len(sizes), widest)
    samples = (sizes[(place + 1) * len(sizes) // width - 1] for place in range(width))
    return "".join(_BARS[size * (len(_BARS) - 1) // tallest] for size in samples)
