"""Answer queries that are given by name."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ml.ahtm.predictor import Predictor
from ml.graph.schema import fold, identifier
from ml.linkpred.peers import Floats
from ml.linkpred.ranking import BATCH


@dataclass(frozen=True)
class Answer:
    head: str
    relation: str
    tails: list[str]
    error: str | None = None


def answer(predictor: Predictor, queries: list[tuple[str, ...]], top: int) -> Iterator[Answer]:
    """The best unrecorded tails for each (head, relation), in the order asked."""
    vocabulary = predictor.index.vocabulary
    entities, relations = _lookup(vocabulary.names), _lookup(vocabulary.relations)

    def encode(head: str, relation: str) -> tuple[int, int] | str:
        asked = relations.get(relation) or relations.get(identifier(relation))
        if not asked:
            return "the model does not know this relation"
        may_be_head = predictor.ranges[asked[0] + len(vocabulary.relations)]
        fitting = [e for e in entities.get(head) or entities.get(fold(head), []) if may_be_head[e]]
        return (fitting[0], asked[0]) if fitting else "the model does not know this head"

    for start in range(0, len(queries), BATCH):
        batch = queries[start : start + BATCH]
        encoded = [encode(*query) for query in batch]
        known = np.array([query for query in encoded if isinstance(query, tuple)])
        scores = iter(predictor.scores(*known.T.copy()) if len(known) else ())
        for (head, relation), query in zip(batch, encoded, strict=True):
            if isinstance(query, str):
                yield Answer(head, relation, [], error=query)
                continue
            row: Floats = next(scores)
            best = np.argpartition(-row, min(top, len(row)) - 1)[:top]
            best = best[np.argsort(-row[best], kind="stable")]
            yield Answer(head, relation, [vocabulary.names[t] for t in best if np.isfinite(row[t])])


def _lookup(names: tuple[str, ...]) -> dict[str, list[int]]:
    """Positions by exact name, which come first, and by folded name."""
    positions = defaultdict(list)
    for spell in (str, fold):
        for position, name in enumerate(names):
            positions[spell(name)].append(position)
    return positions
