"""Standings as files. In each, a name stays text."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from tableside.core import Json, words

Rows = Iterator[Sequence[str | int]]
HEADINGS = Path(__file__).with_name("headings.yaml")
_FORMULA_STARTS = re.compile(r'(?:^|(?<=;))(?=[\s"]*[=+\-@＝＋－＠])')
"""A spreadsheet that splits on semicolons pays no heed to a comma-separated file's quotes."""


def rows_of(standings: Sequence[Json], columns: Sequence[str], language: str) -> Rows:
    """The headings come first."""
    yield [words.load(HEADINGS, language)[column] for column in columns]
    for row in standings:
        named = {**row, "name": f"{row['name']} {row['namesake']}"} if row["namesake"] else row
        yield [named[column] for column in columns]


def as_csv(rows: Rows) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [_FORMULA_STARTS.sub("'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel takes it for a local code page.


def as_workbook(rows: Rows) -> bytes:
    from xlsxwriter import Workbook  # Few servers are ever asked for one, and it would cost each its memory.

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        heading, text = book.add_format({"bold": True}), book.add_format({"num_format": "@"})
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                if not isinstance(cell, str):
                    sheet.write_number(y, x, cell)
                elif cell.startswith("<r>"):  # Whole, the library would take it for its own markup.
                    sheet.write_rich_string(y, x, cell[:1], text, cell[1:], text)
                else:
                    sheet.write_string(y, x, cell, text if y else heading)
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    return file.getvalue()
