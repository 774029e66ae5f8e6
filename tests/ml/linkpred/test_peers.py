import numpy as np
import pytest
from sklearn.metrics.pairwise import cosine_similarity

from ml.linkpred import likeness
from ml.linkpred.baselines import peer_vote
from ml.linkpred.index import GraphIndex
from ml.linkpred.triples import Vocabulary


def test_the_vote_equals_a_dense_calculation():
    names = tuple(map(str, range(12)))
    links = np.random.default_rng(0).random((12, 2, 12)) < 0.2
    index = GraphIndex(Vocabulary(names, ("r", "s"), names, (), ()), np.argwhere(links))

    edges = np.concatenate([links, links.transpose(2, 1, 0)], axis=1).reshape(12, -1)
    alike = cosine_similarity(edges * np.log1p(12 / edges.sum(0).clip(1)))
    np.fill_diagonal(alike, 0)

    votes = peer_vote(index)(np.arange(12), np.ones(12, int))
    assert votes == pytest.approx(alike**3 @ links[:, 1], abs=1e-5)


@pytest.mark.parametrize(
    "names",
    [
        ("Viral pneumonia", "Gout", "aspiration_pneumonia"),
        ("小儿肺炎", "痛风", "肺炎"),
    ],
)
def test_names_that_share_a_part_are_alike(names):
    assert likeness.by_names(names).toarray()[0].nonzero()[0].tolist() == [2]


def test_codes_are_like_nothing():
    assert likeness.by_names(("/m/027rn", "/m/027rm", "00260881", "00260882")).nnz == 0
