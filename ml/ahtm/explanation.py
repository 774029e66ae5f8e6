"""Explain a predicted link by taking each piece of its evidence away, and scoring it again."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import torch

from ml.ahtm.evidence import gather
from ml.ahtm.neighbourhood import Queries
from ml.ahtm.predictor import Predictor
from ml.graph.prediction import Support
from ml.linkpred.index import NONE

VOTERS = 3
MIN_EFFECT = 0.01


@dataclass(frozen=True)
class Clue:
    kind: Literal["peer", "path"]
    entity: int
    """The peer, or the entity that the path goes through."""
    edges: tuple[tuple[int, int, int], ...]


@torch.no_grad()
def explain(predictor: Predictor, query: Queries, tail: int) -> tuple[Support, ...]:
    """The evidence that raises this one query's score for `tail`, strongest first."""
    clues = _clues(predictor, query, tail)
    trials = query.take([0] * (len(clues) + 1))
    for row, clue in enumerate(clues, 1):
        if clue.kind == "peer":
            trials.likeness[row, trials.peers[row] == clue.entity] = 0
            trials.peers[row, trials.peers[row] == clue.entity] = NONE
        else:
            trials.leaves[row][trials.leaves[row] == clue.entity] = NONE
    predictor.network.eval()
    tails = torch.full((len(clues) + 1, 1), tail)
    whole, *without = predictor.rerank(trials, predictor.encode(trials), tails)[:, 0].tolist()

    decode = predictor.index.vocabulary.decode
    support = [
        Support(clue.kind, tuple(decode(*edge) for edge in clue.edges), whole - score)
        for clue, score in zip(clues, without, strict=True)
        if whole - score >= MIN_EFFECT
    ]
    return tuple(sorted(support, key=lambda item: -item.effect))


def _clues(predictor: Predictor, query: Queries, tail: int) -> list[Clue]:
    evidence = gather(predictor.index, query, np.array([[tail]]))
    head, relation = query.heads[0], query.relations[0]
    voters = query.peers[0, evidence.voters[0, 0]][:VOTERS]
    clues = [Clue("peer", peer, ((peer, relation, tail),)) for peer in voters]
    paths = zip(evidence.first[0, 0], evidence.via[0, 0], evidence.second[0, 0], strict=True)
    for first, via, second in paths:
        if first != NONE:
            edges = ((head, first, via), (via, second, tail))
            clues.append(Clue("path", via, edges[:1] if second == NONE else edges))
    return clues
