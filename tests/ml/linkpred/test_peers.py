import numpy as np
import pytest
from sklearn.metrics.pairwise import cosine_similarity

from ml.linkpred.baselines import peer_vote
from ml.linkpred.index import GraphIndex
from ml.linkpred.triples import Vocabulary


def test_the_vote_equals_a_dense_calculation():
    names = tuple(map(str, range(12)))
    links = np.random.default_rng(0).random((12, 2, 12)) < 0.2
    index = GraphIndex(Vocabulary(names, ("r", "s"), names), np.argwhere(links))

    edges = np.concatenate([links, links.transpose(2, 1, 0)], axis=1).reshape(12, -1)
    likeness = cosine_similarity(edges * np.log1p(12 / edges.sum(0).clip(1)))
    np.fill_diagonal(likeness, 0)

    votes = peer_vote(index)(np.arange(12), np.ones(12, int))
    assert votes == pytest.approx(likeness**3 @ links[:, 1], abs=1e-5)
