"""The questions that are put to AHTM."""

from collections.abc import Iterable

from ml.graph.prediction import Predict, Query
from ml.graph.schema import SIGNATURES, EntityType, Relation
from ml.graph.snapshot import Entity, Snapshot
from ml.reasoning.hypotheses import Hypothesis, hypotheses

SIGNS = (Relation.DISEASE_SYMPTOM, Relation.DISEASE_FINDING)
CARE = (Relation.REQUIRED_INSPECTION, Relation.REGULAR_MEDICATION, Relation.NON_DRUG_TREATMENT)
DISCOVERED = (*SIGNS, *CARE, Relation.CONCURRENT_DISEASE)


def about(entity: Entity, relations: Iterable[Relation] = DISCOVERED) -> list[Query]:
    """From a disease to the other end of these relations, or from that end to the diseases."""
    if entity.type == EntityType.DISEASE:
        return [Query(entity.id, relation) for relation in relations]
    pair = EntityType.DISEASE, entity.type
    return [Query(entity.id, r, backward=True) for r in relations if pair in SIGNATURES[r].pairs]


def predicted(
    entities: Iterable[Entity], relations: tuple[Relation, ...], graph: Snapshot, predict: Predict
) -> list[Hypothesis]:
    queries = [query for entity in entities for query in about(entity, relations)]
    return hypotheses(predict(queries), graph)


def explaining(
    signs: list[Entity], suspected: list[Entity], graph: Snapshot, predict: Predict
) -> list[Hypothesis]:
    """Diseases that may have these symptoms or findings, be they suspected already or not."""
    seen = {sign.id for sign in signs}
    relations = tuple(dict.fromkeys(query.relation for s in signs for query in about(s, SIGNS)))
    links = predicted(signs + suspected, relations, graph, predict)
    return [link for link in links if link.tail.id in seen]
