"""Scorers that need no training. A model has to beat them to be worth its cost."""

import numpy as np

from ml.linkpred.index import NONE, GraphIndex
from ml.linkpred.peers import Floats, Peers
from ml.linkpred.ranking import Scorer
from ml.linkpred.triples import Ints


def popularity(index: GraphIndex) -> Scorer:
    counts = np.zeros((index.vocabulary.directions, index.size), np.float32)
    np.add.at(counts, (index.edges[:, 1], index.edges[:, 2]), 1)
    return lambda heads, relations: counts[relations]


def peer_vote(index: GraphIndex) -> Scorer:
    peers = Peers(index)

    def score(heads: Ints, relations: Ints) -> Floats:
        return peers.vote(*peers.find(heads, relations, np.full_like(heads, NONE)), relations)

    return score
