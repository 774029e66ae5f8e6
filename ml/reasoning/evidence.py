from collections.abc import Iterable
from dataclasses import dataclass

from ml.graph.schema import Relation, Review
from ml.graph.snapshot import Triple


@dataclass(frozen=True)
class Fact:
    """A triple as it stood when it was used."""

    head: str
    relation: Relation
    tail: str
    sentence: str
    strength: float
    source: str
    review: Review
    head_id: str
    tail_id: str


@dataclass(frozen=True)
class Evidence:
    summary: str
    weight: float
    """What this adds to the item's score."""
    facts: tuple[Fact, ...]


def facts(triples: Iterable[Triple]) -> tuple[Fact, ...]:
    return tuple(_fact(triple) for triple in triples)


def evidence(summary: str, weight: float, *triples: Triple) -> Evidence:
    return Evidence(summary, round(weight, 3), facts(triples))


def total(terms: Iterable[Evidence]) -> float:
    return round(sum(term.weight for term in terms), 3)


def strongest_first(terms: Iterable[Evidence]) -> tuple[Evidence, ...]:
    return tuple(sorted(terms, key=lambda term: -term.weight))


def _fact(triple: Triple) -> Fact:
    head, tail = triple.head, triple.tail
    said = f"{triple} ({triple.grade})" if triple.grade else str(triple)
    details = triple.strength, triple.source, triple.review
    return Fact(head.name, triple.relation, tail.name, said, *details, head.id, tail.id)
