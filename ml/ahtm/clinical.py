"""AHTM on the medical graph."""

from collections.abc import Iterable, Iterator

import numpy as np

from ml.ahtm.evidence import Evidence
from ml.ahtm.model import Model
from ml.ahtm.predicting import predict
from ml.graph.prediction import Prediction, Query
from ml.graph.schema import SIGNATURES, EntityType, Relation
from ml.graph.snapshot import Snapshot, TripleKey
from ml.linkpred.index import GraphIndex
from ml.linkpred.triples import BadTriples, Ints, TripleSet, Vocabulary
from ml.reasoning.applications import CARE
from ml.reasoning.safety import contraindications

HELD_OUT = 0.1
FEWEST = 10  # triples, held out and not
PER_QUERY = 3
MIN_CONFIDENCE = 0.25
# Any path between two entities draws them together, so a warning would count in a drug's favour.
WARNINGS = Relation.CONTRAINDICATED_IN, Relation.INTERACTS_WITH
# And a path through an age group joins everything to everything.
UNLEARNED = *WARNINGS, Relation.TYPICAL_OF
LEARNED = tuple(relation for relation in Relation if relation not in UNLEARNED)


def vocabulary_of(graph: Snapshot) -> Vocabulary:
    entities = sorted(graph.entities.values(), key=lambda entity: entity.id)
    codes = {kind: code for code, kind in enumerate(EntityType)}
    return Vocabulary(
        tuple(entity.id for entity in entities),
        LEARNED,
        tuple(entity.name for entity in entities),
        tuple(codes[entity.type] for entity in entities),
        tuple(
            tuple(sorted({codes[pair[end]] for pair in SIGNATURES[relation].pairs}))
            for end in (1, 0)
            for relation in LEARNED
        ),
    )


def encoded(keys: Iterable[TripleKey], vocabulary: Vocabulary) -> Ints:
    return vocabulary.encode(key for key in keys if key[1] not in UNLEARNED)


def index_of(graph: Snapshot) -> GraphIndex:
    vocabulary = vocabulary_of(graph)
    return GraphIndex(vocabulary, encoded(graph.triples, vocabulary))


def barred(graph: Snapshot, vocabulary: Vocabulary) -> Ints:
    """What curators have retired, and care that the graph says to avoid."""
    relations = {tail: relation for relation in CARE for _, tail in SIGNATURES[relation].pairs}
    harmful = (
        (condition.id, relations[item.type], item.id)
        for item, condition in contraindications(graph)
        if item.type in relations
    )
    return encoded([*graph.retired, *harmful], vocabulary)


def triple_set(graph: Snapshot) -> TripleSet:
    """A triple's lot never changes, so no version of the model trains on what another holds out."""
    vocabulary = vocabulary_of(graph)
    triples = encoded(graph.triples, vocabulary)
    held = vocabulary.lots(triples) < HELD_OUT
    if min(held.sum(), (~held).sum()) < FEWEST:
        raise BadTriples("the graph has too few triples to train on")
    return TripleSet(vocabulary, triples[~held], triples[held], barred(graph, vocabulary))


class Forecast:
    """What a model expects of a graph, which may be newer than it. It reads every triple there."""

    def __init__(self, model: Model, graph: Snapshot) -> None:
        self._index = index = index_of(graph)
        never = GraphIndex(index.vocabulary, barred(graph, index.vocabulary))
        self._predictor = model.predictor(Evidence(index), never)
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
