from collections.abc import Iterable, Iterator, Sequence


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """Its lines, and an empty one. A float gets three decimals."""
    for cells in (header, ["---"] * len(header), *rows):
        texts = (f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in cells)
        yield f"| {' | '.join(texts)} |"
    yield ""
