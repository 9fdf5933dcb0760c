"""A ledger for a spreadsheet: a row for each player in each game."""

from collections.abc import Iterator, Sequence
from datetime import date

from rummikub.people.circles.ledger import Entry
from rummikub.people.spreadsheet import Cell, Worksheet

_COLUMNS = ("game", "evening", "player", "score", "won", "left", "table", "corrected_by")


def worksheet(names: Sequence[str], entries: Sequence[Entry]) -> Worksheet:
    """`names` are by member."""
    return Worksheet("Ledger", _COLUMNS, list(_rows(names, entries)))


def _rows(names: Sequence[str], entries: Sequence[Entry]) -> Iterator[Sequence[Cell]]:
    for game, entry in enumerate((entry for entry in entries if not entry.is_struck), 1):
        evening, table = date.fromisoformat(entry.evening), entry.table[0] if entry.table else ""
        corrector = names[entry.corrections[-1].by] if entry.corrections else ""
        for seat, (member, score) in enumerate(zip(entry.members, entry.scores, strict=True)):
            won, left = int(seat in entry.winners), int(seat in entry.left)
            yield game, evening, names[member], score, won, left, table, corrector
