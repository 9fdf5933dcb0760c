"""Writing spreadsheets. That is slow, so worker processes do it."""

import io
from collections.abc import Iterable, Sequence

from xlsxwriter import Workbook

from rummikub.people.circles.export import worksheet
from rummikub.people.circles.ledger import Entry
from rummikub.people.spreadsheet import Worksheet, as_csv

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_MARGIN = 2


def ledger_file(names: Sequence[str], entries: Sequence[Entry], extension: str) -> str | bytes:
    sheet = worksheet(names, entries)
    return as_xlsx([sheet]) if extension == "xlsx" else as_csv(sheet)


def as_xlsx(sheets: Iterable[Worksheet]) -> bytes:
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "default_date_format": "yyyy-mm-dd"}) as book:
        bold, as_text = book.add_format({"bold": True}), book.add_format({"num_format": "@"})
        for name, columns, rows in sheets:
            sheet = book.add_worksheet(name)
            sheet.write_row(0, 0, columns, bold)
            sheet.freeze_panes(1, 0)
            for column, cells in enumerate(zip(columns, *rows, strict=True)):
                sheet.set_column(column, column, max(len(str(one)) for one in cells) + _MARGIN)
            for number, row in enumerate(rows, 1):
                for column, value in enumerate(row):
                    if not isinstance(value, str):
                        sheet.write(number, column, value)
                    elif value:
                        sheet.write_string(number, column, value, as_text)
    return file.getvalue()
