"""Rows for a spreadsheet, in which people's names stay text."""

import csv
import io
import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

_PLAINLY_TEXT = re.compile(r"(?!(?:true|false|waar|onwaar|wahr|falsch|vrai|faux)$)[^\W\d]\D*", re.I)
ZERO_WIDTH_SPACE = "\u200b"

Cell = int | float | date | str


class Worksheet(NamedTuple):
    name: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]


def as_csv(sheet: Worksheet) -> str:
    # Without the byte order mark, Excel reads the file in the machine's own code page.
    file = io.StringIO()
    file.write("\ufeff")
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(sheet.columns)
    writer.writerows(map(kept_as_text, row) for row in sheet.rows)
    return file.getvalue()


def kept_as_text(cell: Cell) -> Cell:
    """Quotes do not stop `=1+1`, `007` or `May 1` being worked out. An apostrophe would show."""
    if cell and isinstance(cell, str) and not _PLAINLY_TEXT.fullmatch(cell):
        return ZERO_WIDTH_SPACE + cell
    return cell
