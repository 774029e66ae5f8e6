"""Check predicted links against the graph as it stands, which may be newer than they are."""

from collections.abc import Iterable
from dataclasses import dataclass

from ml.graph.prediction import Prediction, Support
from ml.graph.schema import EntityType, Relation, sentence
from ml.graph.snapshot import Entity, Snapshot, TripleKey
from ml.reasoning.evidence import Evidence, evidence
from ml.reasoning.kinds import is_kind
from ml.reasoning.safety import contraindication


@dataclass(frozen=True)
class End:
    id: str
    name: str
    type: EntityType


@dataclass(frozen=True)
class Hypothesis:
    """A triple that AHTM expects, and that the graph does not record."""

    head: End
    relation: Relation
    tail: End
    sentence: str
    confidence: float
    evidence: tuple[Evidence, ...]

    @property
    def key(self) -> TripleKey:
        return self.head.id, self.relation, self.tail.id


def hypotheses(predictions: Iterable[Prediction], graph: Snapshot) -> list[Hypothesis]:
    """Best first, less those that are recorded, retired, contraindicated or undermined."""
    first: dict[TripleKey, Prediction] = {}
    for link in predictions:  # of one asked from both ends, the higher figure would flatter
        first.setdefault(link.key, link)
    links = sorted(first.values(), key=lambda link: -link.confidence)
    return [_hypothesis(link, graph) for link in links if stands(link, graph)]


def stands(link: Prediction, graph: Snapshot) -> bool:
    head, tail = graph.entities.get(link.head), graph.entities.get(link.tail)
    if head is None or tail is None or head == tail or is_kind(tail, graph):
        return False
    if link.key in graph.triples or link.key in graph.retired:
        return False
    supported = all(key in graph.triples for support in link.support for key in support.triples)
    return supported and not contraindication(tail, head, graph)


def _hypothesis(link: Prediction, graph: Snapshot) -> Hypothesis:
    head, tail = (_end(graph.entities[id]) for id in (link.head, link.tail))
    said = sentence(head.name, link.relation, tail.name)
    reasons = tuple(_evidence(support, graph) for support in link.support)
    return Hypothesis(head, Relation(link.relation), tail, said, link.confidence, reasons)


def _end(entity: Entity) -> End:
    return End(entity.id, entity.name, entity.type)


def _evidence(support: Support, graph: Snapshot) -> Evidence:
    summary = "Path in the graph"
    if support.alike:
        other, own = (graph.entities[id].name for id in support.alike)
        summary = f"{other} is like {own} in its {support.alike_in}"
    return evidence(summary, support.effect, *(graph.triples[key] for key in support.triples))
