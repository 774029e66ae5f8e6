"""AHTM on the medical graph: train on a snapshot, and propose what each disease may lack."""

from collections.abc import Callable, Iterator

import numpy as np
from scipy.special import softmax

from ml.ahtm.explanation import explain
from ml.ahtm.predictor import Predictor, train
from ml.graph.prediction import Prediction
from ml.graph.schema import SIGNATURES, Relation
from ml.graph.snapshot import Entity, Snapshot
from ml.linkpred.index import GraphIndex
from ml.linkpred.ranking import Metrics
from ml.linkpred.triples import BadTriples, TripleSet, Vocabulary

HELD_OUT = 0.1
PREDICTED = (Relation.REQUIRED_INSPECTION, Relation.REGULAR_MEDICATION, Relation.NON_DRUG_TREATMENT)
PER_QUERY = 2
MIN_SCORE = 0.1


def triple_set(graph: Snapshot) -> TripleSet:
    if len(graph.triples) * HELD_OUT < 1:
        raise BadTriples("the graph has too few triples to train on")
    entities = sorted(graph.entities.values(), key=lambda entity: entity.id)
    vocabulary = Vocabulary(
        tuple(entity.id for entity in entities),
        tuple(Relation),
        tuple(entity.name for entity in entities),
    )
    types = np.array([entity.type for entity in entities])
    ranges = [
        np.isin(types, [pair[end] for pair in SIGNATURES[relation].pairs])
        for end in (1, 0)
        for relation in Relation
    ]
    triples = np.random.default_rng(0).permutation(vocabulary.encode(graph.triples))
    held = int(len(triples) * HELD_OUT)
    return TripleSet(vocabulary, triples[held:], triples[:held], np.array(ranges))


def train_on_graph(
    graph: Snapshot, seconds: float, on_progress: Callable[[float], None]
) -> tuple[Predictor, Metrics]:
    """The metrics are on held-out triples. The predictor that is returned reads those too."""
    data = triple_set(graph)
    trained, metrics = train(data, seconds, on_progress)
    whole = GraphIndex(data.vocabulary, np.concatenate([data.train, data.valid]))
    return Predictor(whole, data.ranges, trained.network), metrics


def predict(predictor: Predictor, disease: Entity) -> Iterator[Prediction]:
    """The disease's likeliest unrecorded inspections and treatments, if they have evidence."""
    vocabulary = predictor.index.vocabulary
    relations = np.array([vocabulary.relation_index[relation] for relation in PREDICTED])
    heads = np.full_like(relations, vocabulary.entity_index[disease.id])
    queries = predictor.neighbourhoods.queries(heads, relations)
    for row, logits in enumerate(predictor.scores(heads, relations)):
        if not np.isfinite(logits).any():
            continue
        shares = softmax(logits)
        for tail in np.argsort(-shares)[:PER_QUERY]:
            score = float(shares[tail])
            if score >= MIN_SCORE and (support := explain(predictor, queries.take([row]), tail)):
                yield Prediction(
                    disease.id, PREDICTED[row], vocabulary.entities[tail], score, support
                )
