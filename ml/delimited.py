"""Tables as text, with whichever delimiter their maker's spreadsheet chose."""

import csv
from collections.abc import Callable, Iterator
from typing import TextIO

DELIMITERS = ",\t;|"

Record = tuple[int, list[str]]
"""A line's number, and its stripped cells, not all of them empty."""


def read_table[Layout](
    file: TextIO, find_layout: Callable[[Iterator[Record]], Layout | None], error: type[Exception]
) -> tuple[Iterator[Record], Layout] | None:
    """The delimiter is the one under which `find_layout` finds something."""

    def records(delimiter: str, *, strict: bool) -> Iterator[Record]:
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
            raise error(
                f"line {line} has a quote that does not close at its cell's end, or a huge cell"
            ) from None

    sample = file.read(2**16)
    for delimiter in sorted(DELIMITERS, key=lambda mark: -sample.count(mark)):
        if layout := find_layout(records(delimiter, strict=False)):
            return records(delimiter, strict=True), layout
    return None
