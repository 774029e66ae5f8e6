from dataclasses import astuple

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from pykeen.evaluation import RankBasedEvaluator
from pykeen.models import FixedModel
from pykeen.triples import CoreTriplesFactory
from scipy.stats import rankdata

from ml.linkpred.index import GraphIndex
from ml.linkpred.ranking import evaluate, ranks
from ml.linkpred.triples import Vocabulary

NAMES = tuple("abcdefg")
VOCABULARY = Vocabulary(NAMES, ("r", "s"), NAMES, (), ())
entity = st.integers(0, len(NAMES) - 1)


@given(st.sets(st.tuples(entity, st.integers(0, 1), entity), min_size=1), st.integers(0, 999))
def test_ranks_equal_a_brute_force_count(facts, seed):
    table = np.random.default_rng(seed).integers(0, 3, (len(NAMES), 4, len(NAMES))) / 2  # many ties
    triples = sorted(facts)

    def rank(given, relation, answer, is_fact):
        field = [e for e in range(len(NAMES)) if e == answer or not is_fact(e)]
        return rankdata(-table[given, relation, field])[field.index(answer)]

    expected = [rank(h, r, t, lambda e, h=h, r=r: (h, r, e) in facts) for h, r, t in triples]
    of_heads = [rank(t, r + 2, h, lambda e, r=r, t=t: (e, r, t) in facts) for h, r, t in triples]
    array = np.array(triples)
    found = ranks(lambda h, r: table[h, r], array, GraphIndex(VOCABULARY, array))
    assert found.tolist() == [expected, of_heads]


def rank_with_constant(value):
    triples = np.array([[0, 0, 1]])
    return ranks(lambda h, r: np.full((len(h), 7), value), triples, GraphIndex(VOCABULARY, triples))


def test_a_constant_scorer_gets_the_middle_rank():
    assert rank_with_constant(1.0).tolist() == [[4], [4]]


def test_a_score_that_is_not_a_number_raises():
    with pytest.raises(FloatingPointError):
        rank_with_constant(np.nan)


def test_every_figure_agrees_with_pykeens_on_the_same_scores():
    random, size = np.random.default_rng(0), 40
    named = [
        (f"{h:02}", "rs"[r], f"{t:02}")
        for h, r, t in random.integers([size, 2, size], size=(600, 3))
    ]
    vocabulary = Vocabulary.of(named)
    triples = random.permutation(vocabulary.encode(named))
    table = random.integers(0, 12, (size, 4, size)).astype(np.float32)  # many ties

    class Table(FixedModel):
        def score_t(self, pairs, **_):
            return torch.tensor(table[pairs[:, 0].numpy(), pairs[:, 1].numpy()])

        def score_h(self, pairs, **_):
            return torch.tensor(table[pairs[:, 1].numpy(), pairs[:, 0].numpy() + 2])

    known, test = torch.from_numpy(triples), triples[:100]
    model = Table(triples_factory=CoreTriplesFactory(known, size, 2))
    ours = evaluate(lambda h, r: table[h, r], test, GraphIndex(vocabulary, triples))
    for metrics, side, asked in (
        (ours.both, "both", test),
        (ours.tails, "tail", test),
        (ours.heads, "head", test),
        (ours.relations["s"], "both", test[test[:, 1] == 1]),
    ):
        theirs = RankBasedEvaluator().evaluate(
            model, torch.from_numpy(asked), 32, additional_filter_triples=[known], use_tqdm=False
        )
        names = "count", "mr", "mrr", "hits@1", "hits@3", "hits@10"
        expected = [theirs.get_metric(f"{side}.realistic.{name}") for name in names]
        assert astuple(metrics) == pytest.approx(expected)
