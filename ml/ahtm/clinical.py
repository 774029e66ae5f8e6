"""AHTM on the medical graph."""

from collections.abc import Iterator

import numpy as np

from ml.ahtm.evidence import Evidence
from ml.ahtm.model import Model
from ml.ahtm.predicting import predict
from ml.graph.prediction import Prediction, Query
from ml.graph.schema import SIGNATURES, EntityType, Relation
from ml.graph.snapshot import Snapshot
from ml.linkpred.index import GraphIndex
from ml.linkpred.triples import BadTriples, TripleSet, Vocabulary

HELD_OUT = 0.1
FEWEST = 10  # triples, held out and not
PER_QUERY = 3
MIN_CONFIDENCE = 0.25


def vocabulary_of(graph: Snapshot) -> Vocabulary:
    entities = sorted(graph.entities.values(), key=lambda entity: entity.id)
    codes = {kind: code for code, kind in enumerate(EntityType)}
    return Vocabulary(
        tuple(entity.id for entity in entities),
        tuple(Relation),
        tuple(entity.name for entity in entities),
        tuple(codes[entity.type] for entity in entities),
        tuple(
            tuple(sorted({codes[pair[end]] for pair in SIGNATURES[relation].pairs}))
            for end in (1, 0)
            for relation in Relation
        ),
    )


def triple_set(graph: Snapshot) -> TripleSet:
    """A triple's lot never changes, so no version of the model trains on what another holds out."""
    vocabulary = vocabulary_of(graph)
    triples = vocabulary.encode(graph.triples)
    held = vocabulary.lots(triples) < HELD_OUT
    if min(held.sum(), (~held).sum()) < FEWEST:
        raise BadTriples("the graph has too few triples to train on")
    return TripleSet(vocabulary, triples[~held], triples[held])


class Forecast:
    """What a model expects of a graph, which may be newer than it. It reads every triple there."""

    def __init__(self, model: Model, graph: Snapshot) -> None:
        vocabulary = vocabulary_of(graph)
        self._index = GraphIndex(vocabulary, vocabulary.encode(graph.triples))
        self._predictor = model.predictor(Evidence(self._index))
        self._answered: dict[Query, list[Prediction]] = {}

    def __call__(self, queries: list[Query]) -> Iterator[Prediction]:
        """Those that are confident enough to show, and have evidence."""
        vocabulary = self._index.vocabulary
        new = [query for query in queries if query not in self._answered]
        for batch in self._index.batches(len(new)):
            entities, relations, backward = zip(*new[batch], strict=True)
            heads = np.array([vocabulary.entity_index[entity] for entity in entities])
            forward = np.array([vocabulary.relation_index[relation] for relation in relations])
            asked = np.where(backward, vocabulary.inverse(forward), forward)
            found = predict(self._predictor, heads, asked, PER_QUERY, MIN_CONFIDENCE)
            self._answered.update(zip(new[batch], found, strict=True))
        return (link for query in queries for link in self._answered[query] if link.support)
