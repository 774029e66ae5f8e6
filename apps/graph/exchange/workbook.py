"""Tables as XLSX."""

from collections.abc import Iterable, Iterator, Sequence
from tempfile import TemporaryDirectory
from typing import BinaryIO

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError
from xlsxwriter import Workbook

from apps.graph.exchange.records import BadFile, Row, open_archive
from apps.graph.exchange.table import COLUMNS, NO_TRIPLES, find_layout, guard, read_rows
from ml.delimited import Record

SHEET_ROWS = 2**20


def read_workbook(file: BinaryIO) -> Iterator[Row]:
    """Every sheet that holds triples. A formula counts as its last value."""
    open_archive(file)
    file.seek(0)
    found = False
    try:
        book = CalamineWorkbook.from_filelike(file)
        for title in book.sheet_names:
            sheet = book.get_sheet_by_name(title, load_merged_cells=False)
            if layout := find_layout(_records(sheet)):
                found, name = True, title if len(book.sheet_names) > 1 else ""
                yield from (row._replace(sheet=name) for row in read_rows(_records(sheet), layout))
    except CalamineError:
        raise BadFile(
            "it is damaged or no XLSX workbook, or a sheet spans more than 100 million cells"
        ) from None
    if not found:
        raise BadFile(NO_TRIPLES)


def write_workbook(rows: Iterable[Sequence[str]], file: BinaryIO) -> None:
    """A sheet that is full is followed by another."""
    with (
        TemporaryDirectory() as scratch,
        Workbook(file, {"constant_memory": True, "tmpdir": scratch, "use_zip64": True}) as book,
    ):
        sheet, line = book.add_worksheet("Triples"), 0
        for row in rows:
            if line == SHEET_ROWS:
                sheet, line = book.add_worksheet(), 1
                sheet.write_row(0, 0, COLUMNS)
            for column, cell in enumerate(row):
                if cell and sheet.write_string(line, column, guard(cell)):
                    raise BadFile(f"a cell about {row[0]} is too long for XLSX; export as CSV")
            line += 1


def _records(sheet: CalamineSheet) -> Iterator[Record]:
    rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
    for line, values in enumerate(rows, 1):
        if any(cells := list(map(_text, values))):
            yield line, cells


def _text(value: object) -> str:
    """As the spreadsheet shows it. That has no integers, and shows 12.0 as 12."""
    if isinstance(value, CellError):
        return value.value
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value).strip()
