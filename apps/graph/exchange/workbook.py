"""Tables as XLSX."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, BinaryIO

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

from apps.graph.exchange.records import BadFile, Row, open_archive
from apps.graph.exchange.table import COLUMNS, NO_TRIPLES, Record, find_layout, guard, read_rows

SHEET_ROWS = 2**20
DAMAGE = (KeyError, OSError, SyntaxError, TypeError, ValueError)


def read_workbook(file: BinaryIO) -> Iterator[Row]:
    """Every sheet that holds triples. A formula counts as its last value."""
    open_archive(file)
    try:
        sheets = load_workbook(file, read_only=True, data_only=True).worksheets
        tables = [(sheet, layout) for sheet in sheets if (layout := find_layout(_records(sheet)))]
        if not tables:
            raise BadFile(NO_TRIPLES)
        for sheet, layout in tables:
            for row in read_rows(_records(sheet), layout):
                yield row._replace(sheet=sheet.title) if len(tables) > 1 else row
    except DAMAGE:
        raise BadFile("it is damaged, or no XLSX workbook") from None


def write_workbook(rows: Iterable[Sequence[str]], file: BinaryIO) -> None:
    """A sheet that is full is followed by another."""
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Triples")
    for count, row in enumerate(rows):
        if count and count % (SHEET_ROWS - 1) == 0:
            sheet = book.create_sheet("Triples")
            sheet.append(COLUMNS)
        sheet.append([guard(ILLEGAL_CHARACTERS_RE.sub("", cell)) or None for cell in row])
    book.save(file)


def _records(sheet: Any) -> Iterator[Record]:
    sheet.reset_dimensions()  # some programs state a size that cuts the sheet short
    for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
        if any(cells := ["" if value is None else str(value).strip() for value in values]):
            yield line, cells
