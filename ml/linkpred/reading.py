"""Triples and queries from text files, a row on each line."""

import csv
from pathlib import Path

from ml.delimited import DELIMITERS
from ml.linkpred.triples import BadTriples, Named, TripleSet, Vocabulary

HEADER_WITHIN = 30  # lines


def read_rows(path: Path, columns: tuple[str, ...]) -> list[tuple[str, ...]]:
    """A header is optional. With one, the columns may come in any order, under a title."""
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise BadTriples(f"{path.name} is not UTF-8 text") from None
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    top = [line for _, line in lines[:HEADER_WITHIN]]
    # Names may hold any other mark, so a tab settles it.
    mark = max(
        "\t" if "\t" in text else f"{DELIMITERS} ",
        key=lambda mark: sum(len(_cells(line, mark)) == len(columns) for line in top),
    )
    header, start = list(columns), 0
    for at, line in enumerate(top):
        if sorted(names := _cells(line.lower(), mark)) == sorted(columns):
            if any(len(_cells(above, mark)) == len(columns) for above in top[:at]):
                raise BadTriples(f"{path.name} has rows above its header, of line {lines[at][0]}")
            header, start = names, at
            break
    order, rows = [header.index(column) for column in columns], []
    for number, line in lines[start:]:
        cells = _cells(line, mark)
        if not cells or [cell.lower() for cell in cells] == header:
            continue
        if len(cells) != len(columns) or not all(cells):
            raise BadTriples(
                f"{path.name}, line {number} has {sum(map(bool, cells))} of its cells filled, "
                f"and must be just {'<TAB>'.join(columns)}"
            )
        rows.append(tuple(cells[at] for at in order))
    return rows


def _cells(line: str, mark: str) -> list[str]:
    """Less the empty ones at its ends."""
    line = line.strip(f" {mark}")
    try:
        cells = next(csv.reader([line], delimiter=mark, skipinitialspace=True, strict=True))
    except csv.Error:  # the quotes are part of a name
        cells = line.split(mark)
    cells = [cell.strip() for cell in cells]
    return cells if any(cells) else []


def read_triples(path: Path) -> list[Named]:
    triples = [(h, r, t) for h, r, t in read_rows(path, ("head", "relation", "tail"))]
    if not triples:
        raise BadTriples(f"{path.name} holds no triples")
    return triples


def read_triple_set(folder: Path) -> TripleSet:
    """`train.txt` and `valid.txt`."""
    train, valid = read_triples(folder / "train.txt"), read_triples(folder / "valid.txt")
    vocabulary = Vocabulary.of(train + valid)
    return TripleSet(vocabulary, vocabulary.encode(train), vocabulary.encode(valid))
