"""Triples as a table of text: CSV or TSV in, CSV out."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TextIO

from ml.graph.schema import Relation, identifier
from ml.graph.snapshot import Triple

COLUMNS = ("head", "relation", "tail", "head_type", "tail_type", "strength", "source", "review")
DELIMITERS = ",\t;|"
HEADER_WITHIN = 30  # rows

# A spreadsheet would run these as formulas. An apostrophe in front makes them text.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


class BadTable(ValueError):
    """The message names the line, and what is wrong there."""


@dataclass(frozen=True)
class Row:
    line: int
    head: str = ""
    relation: str = ""
    tail: str = ""
    head_type: str = ""
    tail_type: str = ""
    strength: str = ""
    source: str = ""
    review: str = ""


def read_table(text: str) -> Iterator[Row]:
    """Columns go by the header if there is one, and anything above it is a title."""
    delimiter, header_line, names = _layout(text)
    for line, cells in _records(text, delimiter, strict=True):
        if line <= header_line or list(map(identifier, cells)) == names:
            continue
        if any(cells[len(names) :]):
            raise BadTable(
                f"line {line} has more than {len(names)} cells; put quotes around a name that "
                f"holds {delimiter!r}, or add a header that names the further columns"
            )
        given = zip(names, cells, strict=False)
        yield Row(line, **{name: _unguard(cell) for name, cell in given if name in COLUMNS})


def write_table(triples: Iterable[Triple], file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(COLUMNS)
    for t in triples:
        cells = t.head.name, t.relation, t.tail.name, t.head.type, t.tail.type
        writer.writerow(map(_guard, (*cells, str(t.strength), t.source, t.review)))


def _layout(text: str) -> tuple[str, int, list[str]]:
    """The delimiter that reveals a header or a relation; the header's line; the columns' names."""
    for delimiter in sorted(DELIMITERS, key=lambda mark: -text.count(mark, 0, 2**16)):
        for line, cells in islice(_records(text, delimiter, strict=False), HEADER_WITHIN):
            names = list(map(identifier, cells))
            if set(COLUMNS[:3]) <= set(names):
                if twice := [name for name in COLUMNS if names.count(name) > 1]:
                    raise BadTable(f"line {line} names the column {twice[0]} twice")
                return delimiter, line, names
            if len(names) >= 3 and names[1] in set(Relation):
                return delimiter, 0, list(COLUMNS[:3])
    raise BadTable(
        "no triples found: expected the columns head, relation and tail, with relations such as "
        f"{Relation.DISEASE_SYMPTOM}"
    )


def _records(text: str, delimiter: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Each with its first line. Unless `strict`, an unclosed quote swallows the rows after it."""
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for record in reader:
            if any(cells := [cell.strip() for cell in record]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise BadTable(
            f"line {line} has a quote that does not close at its cell's end, or a huge cell"
        ) from None


def _guard(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _unguard(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell
