from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TypeVar

from apps.graph import store
from apps.graph.models import graph_change
from apps.graph.resolver import Resolver
from apps.graph.table import BadTable, Row
from ml.graph.schema import SIGNATURES, EntityType, Relation, Review, fold, identifier
from ml.graph.snapshot import Triple, TripleKey

ERRORS_SHOWN = 5

Choice = TypeVar("Choice", bound=StrEnum)


@dataclass(frozen=True)
class Imported:
    added: int
    updated: int
    unchanged: int
    new_entities: int


def import_triples(rows: Iterable[Row], source: str) -> Imported:
    """All rows or none. A triple that is there keeps whatever its row leaves blank."""
    graph = store.current_graph()
    before = graph.triples | graph.retired
    resolver = Resolver(graph.entities.values())
    triples: dict[TripleKey, Triple] = {}
    errors = []
    for row in rows:
        try:
            triple = _triple(row, resolver, source)
            key = triple.key
            triples[key] = _with_details(triples.get(key) or before.get(key, triple), row)
        except ValueError as error:
            errors.append(f"line {row.line}: {error}")
    if errors:
        more = f"; and {len(errors) - ERRORS_SHOWN} more" if len(errors) > ERRORS_SHOWN else ""
        raise BadTable("; ".join(errors[:ERRORS_SHOWN]) + more)

    changed = [triple for key, triple in triples.items() if triple != before.get(key)]
    if changed:
        with graph_change() as version:
            if version != graph.version + 1:
                raise BadTable("the graph was edited meanwhile; run the import again")
            store.write(resolver.created, changed)
    added = len(triples.keys() - before.keys())
    return Imported(added, len(changed) - added, len(triples) - len(changed), len(resolver.created))


def _triple(row: Row, resolver: Resolver, source: str) -> Triple:
    relation = _choice(Relation, row.relation, "relation")
    head_type, tail_type = (
        _choice(EntityType, text, "type") if text else None
        for text in (row.head_type, row.tail_type)
    )
    head, tail = resolver.ends(relation, (row.head, row.tail), (head_type, tail_type))
    return Triple(head, relation, tail, source=source)


def _with_details(triple: Triple, row: Row) -> Triple:
    if not (row.strength or row.source or row.review):
        return triple
    return replace(
        triple,
        strength=_strength(row.strength, triple.relation) if row.strength else triple.strength,
        source=row.source or triple.source,
        review=_choice(Review, row.review, "review state") if row.review else triple.review,
    )


def _choice(kind: type[Choice], text: str, noun: str) -> Choice:
    try:
        return kind(identifier(text))
    except ValueError:
        raise ValueError(f"{text[:40]!r} is not a {noun}") from None


def _strength(text: str, relation: Relation) -> float:
    grades = SIGNATURES[relation].grades
    number = text.removesuffix("%").replace(",", ".")  # below 1, a comma can only be a decimal one
    try:
        value = grades.get(fold(text)) or float(number) / (100 if text.endswith("%") else 1)
    except ValueError:
        value = -1
    if not 0 <= value <= 1:
        words = "".join(f", or {word}" for word in grades)
        raise ValueError(f"the strength {text[:40]!r} should be from 0 to 1{words}")
    return value
