"""Check predicted links against the graph as it stands, which may be newer than the model."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ml.graph.prediction import Prediction, Support
from ml.graph.schema import Relation
from ml.graph.snapshot import Entity, Snapshot
from ml.reasoning.evidence import Evidence, evidence
from ml.reasoning.safety import contraindication


@dataclass(frozen=True)
class Hypothesis:
    disease: Entity
    relation: Relation
    item: Entity
    score: float
    evidence: tuple[Evidence, ...]


def hypotheses(predictions: Iterable[Prediction], graph: Snapshot) -> Iterator[Hypothesis]:
    """Best first, less those that are recorded, retired, contraindicated or undermined."""
    for link in sorted(predictions, key=lambda link: -link.score):
        key = link.head, link.relation, link.tail
        disease, item = graph.entities[link.head], graph.entities.get(link.tail)
        if item is None or key in graph.triples or key in graph.retired:
            continue
        rests_on = [triple for support in link.support for triple in support.triples]
        supported = all(triple in graph.triples for triple in rests_on)
        if supported and not contraindication(item, disease, graph):
            reasons = tuple(_evidence(support, graph) for support in link.support)
            yield Hypothesis(disease, link.relation, item, round(link.score, 3), reasons)


def _evidence(support: Support, graph: Snapshot) -> Evidence:
    triples = [graph.triples[key] for key in support.triples]
    if support.kind == "peer":
        return evidence(f"Similar condition: {triples[0].head.name}", support.effect, *triples)
    return evidence("Path in the graph", support.effect, *triples)
