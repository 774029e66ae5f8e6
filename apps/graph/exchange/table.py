"""Triples as rows of cells, whatever file holds them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from operator import itemgetter

from apps.graph.exchange.records import BadFile, Row
from ml.delimited import Record
from ml.graph.schema import Relation, identifier

COLUMNS = Row._fields[1:-2]
HEADER_WITHIN = 30  # rows
NO_TRIPLES = (
    "no triples found: expected the columns head, relation and tail, with relations such as "
    f"{Relation.DISEASE_SYMPTOM}"
)

# A spreadsheet would run these as formulas. An apostrophe in front makes them text.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


@dataclass(frozen=True)
class Layout:
    names: list[str]
    header_line: int = 0
    """Anything above it is a title."""


def find_layout(records: Iterable[Record]) -> Layout | None:
    """By the header if there is one, or else by a relation in the second column."""
    title_ends, in_title = 0, True
    for line, cells in islice(records, HEADER_WITHIN):
        names = list(map(identifier, cells))
        if set(COLUMNS[:3]) <= set(names):
            if twice := [name for name in COLUMNS if names.count(name) > 1]:
                raise BadFile(f"line {line} names the column {twice[0]} twice")
            return Layout(names, line)
        related = len(names) > 1 and names[1] in set(Relation)
        if related and len(names) >= 3:
            return Layout(list(COLUMNS[:3]), title_ends)
        # What may be a triple with a mistake in it is no title, and must be reported.
        if in_title := in_title and not related and not any(cells[2:]):
            title_ends = line
    return None


def read_rows(records: Iterable[Record], layout: Layout) -> Iterator[Row]:
    names, width = layout.names, len(layout.names)
    pick = itemgetter(*(names.index(name) if name in names else width for name in COLUMNS))
    padding = [""] * (width + 1)
    for line, cells in records:
        if line <= layout.header_line:
            continue
        if any(cells[width:]):
            problem = (
                f"it has more than {width} cells; put quotes around a name that holds the "
                "separator, or add a header that names the further columns"
            )
            yield Row(line, problem=problem)
            continue
        row = Row(line, *(_unguard(c) if c[:1] == "'" else c for c in pick(cells + padding)))
        if row.relation.lower() != "relation":  # the header again, where tables were joined
            yield row


def guard(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _unguard(cell: str) -> str:
    return cell[1:] if _FORMULA.match(cell) else cell
