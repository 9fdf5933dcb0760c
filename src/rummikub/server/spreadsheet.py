"""A ledger for a spreadsheet: a row for each player in each game."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from datetime import date

from xlsxwriter import Workbook

from rummikub.people.circles.ledger import Entry

_COLUMNS = ("game", "evening", "player", "score", "won", "left", "table", "corrected_by")
_WIDTHS = (7, 12, 26, 7, 6, 6, 10, 26)

_PLAINLY_TEXT = re.compile(r"(?!(?:true|false|waar|onwaar|wahr|falsch|vrai|faux)$)[^\W\d]\D*", re.I)
_ZERO_WIDTH_SPACE = "\u200b"

_Row = tuple[int | date | str, ...]


def as_xlsx(names: Sequence[str], entries: Sequence[Entry]) -> bytes:
    """`names` are by member."""
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "default_date_format": "yyyy-mm-dd"}) as book:
        sheet, as_text = book.add_worksheet("Ledger"), book.add_format({"num_format": "@"})
        sheet.write_row(0, 0, _COLUMNS, book.add_format({"bold": True}))
        sheet.freeze_panes(1, 0)
        for column, width in enumerate(_WIDTHS):
            sheet.set_column(column, column, width)
        for number, row in enumerate(_rows(names, entries), 1):
            for column, value in enumerate(row):
                if not isinstance(value, str):
                    sheet.write(number, column, value)
                elif value:
                    sheet.write_string(number, column, value, as_text)
    return file.getvalue()


def as_csv(names: Sequence[str], entries: Sequence[Entry]) -> bytes:
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_COLUMNS)
    writer.writerows(_rows(list(map(_kept_as_text, names)), entries))
    # Without the byte order mark, Excel reads the file in the machine's own code page.
    return file.getvalue().encode("utf-8-sig")


def _rows(names: Sequence[str], entries: Sequence[Entry]) -> Iterator[_Row]:
    for game, entry in enumerate((entry for entry in entries if not entry.is_struck), 1):
        evening, table = date.fromisoformat(entry.evening), entry.table[0] if entry.table else ""
        corrector = names[entry.corrections[-1].by] if entry.corrections else ""
        for seat, (member, score) in enumerate(zip(entry.members, entry.scores, strict=True)):
            won, left = int(seat in entry.winners), int(seat in entry.left)
            yield game, evening, names[member], score, won, left, table, corrector


def _kept_as_text(name: str) -> str:
    """Quotes do not stop `=1+1`, `007` or `May 1` being worked out. An apostrophe would show."""
    return name if _PLAINLY_TEXT.fullmatch(name) else _ZERO_WIDTH_SPACE + name
