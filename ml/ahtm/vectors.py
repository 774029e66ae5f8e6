"""What the input module has learned, as plain arrays."""

from dataclasses import dataclass

import numpy as np

from ml.linkpred.index import NONE, GraphIndex
from ml.linkpred.triples import Floats, Ints, Vocabulary


@dataclass(frozen=True)
class Vectors:
    """Each row is complex numbers, as pairs of floats."""

    entities: Floats
    relations: Floats

    def phasors(self, heads: Ints, relations: Ints) -> Floats:
        """Eq. 1. A phasor's product with a tail's vector is the triple's logit."""
        head, relation = self.entities[heads], self.relations[relations]
        return (head.view(np.complex64) * relation.view(np.complex64)).view(np.float32)

    def logits(self, heads: Ints, relations: Ints) -> Floats:
        """(batch, entities)"""
        return self.phasors(heads, relations) @ self.entities.T

    def carried(self, learned: Vocabulary, index: GraphIndex) -> Vectors:
        """For a graph with other entities. A new one lies where its neighbours point."""
        known = learned.entity_index
        rows = np.array([known.get(entity, NONE) for entity in index.vocabulary.entities])
        new = rows == NONE
        carried = Vectors(np.where(new[:, None], 0, self.entities[rows]), self.relations)
        heads, relations, tails = index.edges[new[index.edges[:, 2]]].T
        pointed = np.zeros_like(carried.entities)
        np.add.at(pointed, tails, _unit(carried.phasors(heads, relations)))
        usual_length = np.median(np.linalg.norm(self.entities, axis=1))
        carried.entities[new] = usual_length * _unit(pointed[new])
        return carried


def _unit(rows: Floats) -> Floats:
    return rows / np.linalg.norm(rows, axis=1, keepdims=True).clip(1e-12)
