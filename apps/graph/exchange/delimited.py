"""Tables as text: CSV, TSV and `train.txt`."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from typing import TextIO

from apps.graph.exchange.records import BadFile, Row
from apps.graph.exchange.table import NO_TRIPLES, find_layout, guard, read_rows
from ml.delimited import read_table


def read_delimited(file: TextIO) -> Iterator[Row]:
    if table := read_table(file, find_layout, BadFile):
        return read_rows(*table)
    raise BadFile(NO_TRIPLES)


def write_delimited(rows: Iterable[Sequence[str]], file: TextIO, delimiter: str) -> None:
    writer = csv.writer(file, delimiter=delimiter, lineterminator="\n")
    writer.writerows(map(guard, row) for row in rows)
