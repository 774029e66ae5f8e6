from collections.abc import Iterator, Sequence
from io import TextIOWrapper
from tempfile import TemporaryFile
from typing import BinaryIO

from apps.graph.exchange.delimited import write_delimited
from apps.graph.exchange.details import dump_details
from apps.graph.exchange.table import COLUMNS
from apps.graph.store import read_whole_graph
from ml.graph.snapshot import Entity, Snapshot

FORMATS = ("csv", "tsv", "xlsx", "txt", "obo")


def export(format: str) -> BinaryIO:
    """The graph in a temporary file, ready to be read."""
    graph, file = read_whole_graph(), TemporaryFile()  # noqa: SIM115
    text = TextIOWrapper(file, "utf-8", newline="")
    match format:
        case "csv" | "tsv":
            write_delimited(_rows(graph), text, "," if format == "csv" else "\t")
        case "txt":
            rows = ((t.head.name, t.relation, t.tail.name) for t in graph.triples.values())
            write_delimited(rows, text, "\t")
        case "xlsx":
            from apps.graph.exchange.workbook import write_workbook  # slow to import

            write_workbook(_rows(graph), file)
        case "obo":
            from apps.graph.exchange.obo import write_obo

            write_obo(graph, text)
    text.detach().seek(0)
    return file


def _rows(graph: Snapshot) -> Iterator[Sequence[str]]:
    """An entity's details stand where it is first named. One with no triple gets a row alone."""
    waiting = dict(graph.entities)

    def details(entity: Entity) -> str:
        return dump_details(entity) if waiting.pop(entity.id, None) else ""

    yield COLUMNS
    for t in (*graph.triples.values(), *graph.retired.values()):
        ends = t.head.name, t.relation, t.tail.name, t.head.type, t.tail.type
        yield *ends, str(t.strength), t.source, t.review, details(t.head), details(t.tail)
    for entity in waiting.values():
        yield entity.name, "", "", entity.type, "", "", "", "", dump_details(entity), ""
