from itertools import pairwise

import networkx as nx
import numpy as np
import pytest

from ml.linkpred.index import NONE, GraphIndex
from ml.linkpred.triples import Vocabulary
from ml.linkpred.walks import ONWARD, Walks


@pytest.fixture(params=range(5))
def index(request):
    ends = np.random.default_rng(request.param).integers(12, size=(16, 2))
    named = [(f"e{head}", "rs"[tail % 2], f"e{tail}") for head, tail in ends if head != tail]
    vocabulary = Vocabulary.of(named)
    return GraphIndex(vocabulary, vocabulary.encode(named))


def strength(index, head, relation, tail):
    edges = index.edges.tolist()
    out = sum(edge[:2] == [head, relation] for edge in edges)
    into = sum(edge[1:] == [relation, tail] for edge in edges)
    return (out * into) ** -0.5


def test_closeness_is_a_sum_of_matrix_powers(index):
    step, walks = np.zeros((index.size, index.size)), Walks(index)
    for head, relation, tail in index.edges.tolist():
        step[head, tail] += strength(index, head, relation, tail)
    step *= ONWARD / step.sum(1, keepdims=True)
    expected = sum(np.linalg.matrix_power(step, n + 1) for n in range(walks._steps))
    np.testing.assert_allclose(walks.closeness(np.arange(index.size)), expected, atol=1e-5)


def test_paths_are_real_and_simple_and_include_a_shortest(index):
    tails = np.arange(1, index.size)
    paths = Walks(index).paths(np.array([0]), tails[None])
    edges = set(map(tuple, index.edges.tolist()))
    distances = nx.shortest_path_length(nx.Graph(index.edges[:, ::2].tolist()), 0)
    for at, tail in enumerate(tails):
        lengths = []
        for path in paths.strengths[0, at].nonzero()[0]:
            stops = [*(e for e in paths.entities[0, at, path] if e != NONE), tail]
            steps = [
                (h, r, t)
                for (h, t), r in zip(pairwise(stops), paths.relations[0, at, path], strict=False)
            ]
            assert (stops[0], len(set(stops))) == (0, len(stops))
            assert edges.issuperset(steps)
            expected = np.prod([strength(index, *step) for step in steps])
            assert paths.strengths[0, at, path] == pytest.approx(expected)
            lengths.append(len(steps))
        assert min(lengths, default=5) == min(distances.get(tail, 5), 5)
