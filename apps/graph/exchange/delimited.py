"""Tables as text: CSV, TSV and `train.txt`."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from typing import TextIO

from apps.graph.exchange.records import BadFile, Row
from apps.graph.exchange.table import NO_TRIPLES, Record, find_layout, guard, read_rows

DELIMITERS = ",\t;|"


def read_delimited(file: TextIO) -> Iterator[Row]:
    """The delimiter is the one that reveals a header or a relation."""
    sample = file.read(2**16)
    for delimiter in sorted(DELIMITERS, key=lambda mark: -sample.count(mark)):
        if layout := find_layout(_records(file, delimiter, strict=False)):
            return read_rows(_records(file, delimiter, strict=True), layout)
    raise BadFile(NO_TRIPLES)


def write_delimited(rows: Iterable[Sequence[str]], file: TextIO, delimiter: str) -> None:
    writer = csv.writer(file, delimiter=delimiter, lineterminator="\n")
    writer.writerows(map(guard, row) for row in rows)


def _records(file: TextIO, delimiter: str, *, strict: bool) -> Iterator[Record]:
    """Unless `strict`, an unclosed quote swallows the rows after it."""
    file.seek(0)
    reader = csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for record in reader:
            if any(cells := [cell.strip() for cell in record]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise BadFile(
            f"line {line} has a quote that does not close at its cell's end, or a huge cell"
        ) from None
