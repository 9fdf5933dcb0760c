"""What the players see. Colour only ever repeats what the text says."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby

from rich import box
from rich.columns import Columns
from rich.console import Console
from rich.status import Status
from rich.table import Column, Table
from rich.text import Text

from rummikub.cli.common.console import coloured_tiles
from rummikub.cli.score import score_sheet, signed
from rummikub.cli.terminal.commands import COMMANDS
from rummikub.cli.terminal.draft import Draft
from rummikub.cli.terminal.seats import YOU
from rummikub.core.game import Game, View
from rummikub.core.match import Match
from rummikub.core.moves import Turn
from rummikub.core.rules import DEFAULT_RULES, Rules, format_options
from rummikub.core.sets import new_sets, read_set
from rummikub.core.tiles import HIGHEST, Colour, Tile, Tiles, count_in_words
from rummikub.tables.seats import Seat

RACK_ORDERS: dict[str, Callable[[Tile], int]] = {
    "runs": lambda tile: len(Colour) if tile.colour is None else tile.colour,
    "groups": lambda tile: tile.number or HIGHEST + 1,
}
"""Each way to sort a rack, as the cluster that a tile goes in."""

GOOD, BAD, QUIET = "bold green", "bold red", "dim"
_ENDINGS = {
    "until_all_pass": "Everyone passed, so the lowest rack wins.",
    "last_round": "That was the last round, so the lowest rack wins.",
}
_TAB = 26


class Screen:
    def __init__(self, console: Console, seats: Sequence[Seat]) -> None:
        self.console = console
        self.seats = seats

    def say(self, *parts: str | Text, style: str = "") -> None:
        self.console.print(Text.assemble(*parts), style=style)

    def say_verbatim(self, text: str) -> None:
        """A line that can be copied, as it is never broken."""
        self.console.print(text, soft_wrap=True)

    def heading(self, title: str) -> None:
        self.console.line()
        self.console.rule(Text(title, "bold"), style=QUIET, align="left")

    @contextmanager
    def private(self) -> Iterator[None]:
        """A second screen, which leaves nothing behind for the next person to scroll back to."""
        self.console.set_alt_screen(True)
        self.console.clear()
        try:
            yield
        finally:
            self.console.clear()
            self.console.set_alt_screen(False)

    def thinking(self, seat: int) -> Status:
        """A spinner that lasts as long as a `with` block."""
        words = Text(f"{self.seats[seat].name} is thinking", QUIET)
        return self.console.status(words, spinner="line")

    def introduce(self, game: Game, number: int, match: Match) -> None:
        self.heading("Rummikub" if match.games == 1 else f"Rummikub, game {_of(number, match)}")
        names = (f"{seat.name} ({seat.level})" if seat.level else seat.name for seat in self.seats)
        self.say(f"Players: {', '.join(names)}")
        if house_rules := _house_rules(match.rules):
            self.say(f"House rules: {', '.join(house_rules)}")
        if game.history:
            self.say(f"Resumed after turn {len(game.history)}.")
            self.recap(game)
            return
        for picked in game.deal.pick:
            picks = (Text(f"{self.seats[s].name} ") + coloured_tiles([tile]) for s, tile in picked)
            self.say("Pick: ", Text(", ").join(picks))
        self.say(f"{_does(self.seats[game.deal.first], 'start')}.")

    def recap(self, game: Game) -> None:
        """What the others have done since the last turn of the seat to move."""
        for turn in game.history[1 - game.players :]:
            self.turn(turn)

    def turn(self, turn: Turn, drawn: Tiles = ()) -> None:
        """Tell what a player did. Only its owner is shown what was `drawn`."""
        seat = self.seats[turn.seat]
        who = f"{_does(seat, 'run')} out of time and" if turn.timed_out else seat.name
        what = coloured_tiles(turn.played or drawn)
        if turn.drawn and not drawn:
            what = Text("a tile" if turn.drawn == 1 else f"{turn.drawn} tiles")
        self.say(f"{who} {_conjugated(turn.action, seat)}", " " if what else "", what, ".")

    def players(self, view: View) -> None:
        name = self.seats[view.seat].name
        self.heading("Your turn" if name == YOU else f"{name}'s turn")
        others = [(view.seat + step) % view.players for step in range(1, view.players)]
        summary = [
            f"{self.seats[seat].name}: {count_in_words(view.rack_sizes[seat])}"
            + ("" if view.opened[seat] else ", not opened")
            for seat in others
        ]
        summary.append(f"Pool: {view.pool_size or 'empty'}")
        if not view.pool_size and view.rules.empty_pool == "last_round":
            summary.append("This is your last turn")
        self.console.print(Columns(map(Text, summary), padding=(0, 3)))

    def table(self, draft: Draft, at_fault: Iterable[int]) -> None:
        """Mark with `!` the sets at fault, and with `*` those that are new to the player."""
        if not draft.table:
            self.say("The table is empty.", style=QUIET)
            return
        view = draft.view
        is_untouched = draft.table == view.table
        last_seen = view.history[-view.players].table if len(view.history) >= view.players else ()
        fresh = new_sets(last_seen if is_untouched else view.table, draft.table, view.rules)
        cells = []
        for place, (number, tiles) in enumerate(draft.numbered.items()):
            is_faulty = place in at_fault or not read_set(tiles, view.rules)
            mark = Text("!", BAD) if is_faulty else Text("*" if place in fresh else " ", "bold")
            cells.append(Text.assemble(f"{number:2}", mark, " ", coloured_tiles(tiles)))
        self.console.print(*_in_rows(cells, self.console.width), sep="\n")

    def rack(self, tiles: Tiles, order: str) -> None:
        cluster_of = RACK_ORDERS[order]
        clusters = groupby(sorted(sorted(tiles), key=cluster_of), cluster_of)
        row = Table.grid(padding=(0, 2))
        row.add_column(no_wrap=True, style="bold")
        row.add_row("Rack", Text("   ").join(coloured_tiles(cluster) for _, cluster in clusters))
        self.console.line()
        self.console.print(row)

    def help(self) -> None:
        rows = Table.grid(Column(style="bold", no_wrap=True), Column(), padding=(0, 2))
        for example, meaning in COMMANDS.values():
            rows.add_row(example, meaning)
        self.console.print(rows)
        self.say(
            "Tiles: k black, b blue, o orange, r red, j joker. r4-6 is a run, kbo7 a group.\n"
            "The start of a command is enough, and ; joins them: l r4-6; a r7; do\n"
            "Beside a set's number, * means that it has changed and ! that it needs mending."
        )

    def result(self, game: Game) -> None:
        assert game.result is not None
        winners = game.result.winners
        self.heading("Game over")
        ending = _ENDINGS[game.rules.empty_pool] if all(game.racks) else "Rummikub!"
        self.say(f"{ending} {self._victory(winners)} the game.", style=GOOD)
        names = [seat.name for seat in self.seats]
        self.console.print(score_sheet(names, game.racks, game.result))
        if game.rules.unopened_penalty and not all(game.opened):
            penalty = game.rules.unopened_penalty
            self.say(
                f"House rule: not opening counts {penalty}, or twice that with an opening held."
            )

    def standings(self, match: Match) -> None:
        columns = (Column(Text(seat.name), justify="right") for seat in self.seats)
        sheet = Table("Game", *columns, box=box.SIMPLE_HEAD)
        for number, result in enumerate(match.results, 1):
            sheet.add_row(_of(number, match), *map(signed, result.scores))
        sheet.add_row("Points", *map(signed, match.points), style="bold")
        sheet.add_row("Games won", *map(str, match.wins), style="bold")
        self.console.print(sheet)
        if match.is_over:
            self.say(f"{self._victory(match.leaders)} the match.", style=GOOD)

    def _victory(self, winners: Sequence[int]) -> str:
        *others, last = (self.seats[seat] for seat in winners)
        if not others:
            return _does(last, "win")
        return f"{', '.join(seat.name for seat in others)} and {last.name} share"


def _of(number: int, match: Match) -> str:
    """Such as "2 of 4". A match to a target has no set length."""
    return f"{number} of {match.games}" if match.games else str(number)


def _house_rules(rules: Rules) -> list[str]:
    """Those that differ from the rulebook, as `--rule` takes them, the box and the clock aside."""
    played = replace(rules, copies=None, jokers=None, turn_seconds=DEFAULT_RULES.turn_seconds)
    return [rule for rule in format_options(played) if rule not in format_options(DEFAULT_RULES)]


def _does(seat: Seat, verb: str) -> str:
    """Such as "Ann draws", or "You draw"."""
    return f"{seat.name} {_conjugated(verb, seat)}"


def _conjugated(verb: str, seat: Seat) -> str:
    if seat.name == YOU:
        return verb
    return f"{verb}es" if verb.endswith("s") else f"{verb}s"


def _in_rows(cells: Iterable[Text], width: int) -> list[Text]:
    """Cells at fixed tab stops, so that the sets stay put as the player works on one of them."""
    rows: list[Text] = []
    for cell in cells:
        start = math.ceil((len(rows[-1]) + 2) / _TAB) * _TAB if rows else width
        if start + len(cell) > width:
            rows.append(cell)
        else:
            rows[-1].pad_right(start - len(rows[-1]))
            rows[-1].append(cell)
    return rows
