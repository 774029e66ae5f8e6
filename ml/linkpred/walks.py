"""How a head is joined to other entities: by all walks together, and by its strongest paths.

An edge is as strong as it is exclusive: a link through a hub says little about either end.
"""

import math
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ml.linkpred.index import NONE, GraphIndex
from ml.linkpred.triples import Floats, Ints

FAN = 32  # of an entity's edges, the strongest are walked
BEAM = 192  # paths kept at each length
KEPT = (1, 3, 3, 3)  # for each candidate, of each length
LENGTH = len(KEPT)
MAX_STEPS = 8
ONWARD = 0.5  # the chance that a random walk takes another step


@dataclass(frozen=True)
class Paths:
    relations: Ints
    entities: Ints
    """(..., paths, LENGTH): each step, and the entity that it leaves; padded with `NONE`."""
    strengths: Floats
    """(..., paths): zero where there is no path."""
    totals: Floats
    """(..., LENGTH): the summed strength at each length, of more paths than are listed."""


class Walks:
    def __init__(self, index: GraphIndex) -> None:
        self.index = index
        heads, relations, tails = index.edges.T
        shares = 1 / index.degree(heads, relations)
        strengths = np.sqrt(shares * np.roll(shares, len(shares) // 2)).astype(np.float32)

        order = np.lexsort((tails, -strengths, heads))
        slots = np.arange(len(order)) - (index.degrees.cumsum() - index.degrees)[heads[order]]
        kept, slots = order[slots < FAN], slots[slots < FAN]
        # The spare last row is where `NONE` leads: nowhere.
        self._ends = np.full((index.size + 1, FAN), NONE, np.int32)
        self._relations = np.full_like(self._ends, NONE)
        self._strengths = np.zeros(self._ends.shape, np.float32)
        self._ends[heads[kept], slots] = tails[kept]
        self._relations[heads[kept], slots] = relations[kept]
        self._strengths[heads[kept], slots] = strengths[kept]

        self._onward = ONWARD / np.bincount(heads, strengths, index.size).clip(1e-12)
        chances = strengths * self._onward[heads]
        shape = index.size, index.size
        self._step = sparse.csr_array((chances.astype(np.float32), (tails, heads)), shape)
        # About as many as reach the whole graph.
        branching = max(2, len(heads) / index.size)
        self._steps = min(max(round(math.log(index.size, branching)), 3), MAX_STEPS)

    def closeness(self, heads: Ints) -> Floats:
        """(batch, entities): how often a random walk from the head comes by."""
        at = np.zeros((self.index.size, len(heads)), np.float32)
        at[heads, np.arange(len(heads))] = 1
        visits = np.zeros_like(at)
        for _ in range(self._steps):
            at = self._step @ at
            visits += at
        return visits.T

    def chance(self, entities: Ints, strengths: Floats) -> Floats:
        """What each of `Paths` adds to its end's closeness."""
        steps = entities != NONE
        chances = strengths * np.where(steps, self._onward[entities], 1).prod(-1)
        return np.where(steps.sum(-1) <= self._steps, chances, 0).astype(np.float32)

    def paths(self, heads: Ints, candidates: Ints) -> Paths:
        """(batch,), (batch, candidates). Paths from the head meet each candidate's own edges."""
        rows = np.arange(len(heads))[:, None, None]
        entities, relations = heads[:, None, None], np.empty((len(heads), 1, 0), np.int64)
        strengths = np.ones((len(heads), 1), np.float32)
        vias, last_strengths = self._ends[candidates], self._strengths[candidates]
        backward = self._relations[candidates]
        found = []
        for length, kept in enumerate(KEPT):
            if length:
                entities, relations, strengths = self._extended(entities, relations, strengths)
            # Of the paths to one entity, the strongest comes last, and so stays.
            strongest = np.full((len(heads), self.index.size + 1), NONE, np.int16)
            strongest[rows[..., 0], entities[..., -1]] = np.arange(entities.shape[1])
            met = strongest[rows, vias]
            whole = np.where(met == NONE, 0, strengths[rows, met] * last_strengths)
            for step in range(length):  # a path may not pass through its own end
                whole[entities[..., step][rows, met] == candidates[..., None]] = 0
            best = np.argsort(-whole, axis=-1)[..., :kept]
            met, edge = np.take_along_axis(met, best, -1), np.take_along_axis(backward, best, -1)
            strength = np.take_along_axis(whole, best, -1)
            steps = np.full((2, *best.shape, LENGTH), NONE)
            steps[0, ..., :length] = relations[rows, met]
            steps[0, ..., length] = self.index.vocabulary.inverse(edge.astype(np.int64))
            steps[1, ..., : length + 1] = entities[rows, met]
            steps[:, strength == 0] = NONE
            found.append((*steps, strength, whole.sum(-1, keepdims=True)))
        return Paths(*(np.concatenate(parts, 2) for parts in zip(*found, strict=True)))

    def _extended(
        self, entities: Ints, relations: Ints, strengths: Floats
    ) -> tuple[Ints, Ints, Floats]:
        """The strongest paths that are a step longer and visit no entity twice, weakest first."""
        rows, last = np.arange(len(entities))[:, None], entities[..., -1]
        ends, longer = self._ends[last], strengths[..., None] * self._strengths[last]
        for step in range(entities.shape[-1]):
            longer[ends == entities[..., step, None]] = 0
        longer = longer.reshape(len(entities), -1)
        best = np.argsort(longer, axis=-1)[:, -BEAM:]
        path, edge = np.divmod(best, FAN)
        strengths = longer[rows, best]
        end = np.where(strengths > 0, ends[rows, path, edge], NONE)
        relation = self._relations[last[rows, path], edge]
        return (
            np.dstack([entities[rows, path], end]),
            np.dstack([relations[rows, path], relation]),
            strengths,
        )
