"""Answer queries that are given by name."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ml.ahtm.first_stage import best_of
from ml.ahtm.predicting import predict
from ml.ahtm.predictor import Predictor
from ml.graph.prediction import Prediction
from ml.graph.schema import fold, identifier
from ml.linkpred.triples import Ints

Found = tuple[list[str], list[Prediction] | None]


@dataclass(frozen=True)
class Answer:
    head: str
    relation: str
    tails: list[str]
    predictions: list[Prediction] | None = None
    error: str | None = None


def answer(
    predictor: Predictor, queries: list[tuple[str, ...]], top: int, *, explain: bool = False
) -> Iterator[Answer]:
    """The best unrecorded tails for each (head, relation), in the order asked."""
    index = predictor.evidence.index
    vocabulary = index.vocabulary
    entities, relations = _lookup(vocabulary.names), _lookup(vocabulary.relations)

    def encode(head: str, relation: str) -> tuple[int, int] | str:
        asked = relations.get(relation) or relations.get(identifier(relation))
        if not asked:
            return "the model does not know this relation"
        may_be_head = vocabulary.allowed[asked[0] + len(vocabulary.relations)]
        fitting = [e for e in entities.get(head) or entities.get(fold(head), []) if may_be_head[e]]
        return (fitting[0], asked[0]) if fitting else "the model does not know this head"

    def ranked(heads: Ints, asked: Ints) -> Iterator[Found]:
        if explain:
            for links in predict(predictor, heads, asked, top):
                yield [vocabulary.names[vocabulary.entity_index[x.tail]] for x in links], links
            return
        scores = predictor.scores(heads, asked)
        for row, best in zip(scores, best_of(scores, top), strict=True):
            yield [vocabulary.names[tail] for tail in best[np.isfinite(row[best])]], None

    for batch in index.batches(len(queries)):
        encoded = [encode(*query) for query in queries[batch]]
        found = ranked(*np.array([x for x in encoded if isinstance(x, tuple)]).reshape(-1, 2).T)
        for (head, relation), query in zip(queries[batch], encoded, strict=True):
            if isinstance(query, str):
                yield Answer(head, relation, [], error=query)
            else:
                yield Answer(head, relation, *next(found))


def _lookup(names: tuple[str, ...]) -> dict[str, list[int]]:
    """Positions by exact name, which come first, and by folded name."""
    positions = defaultdict(list)
    for spell in (str, fold):
        for position, name in enumerate(names):
            positions[spell(name)].append(position)
    return positions
