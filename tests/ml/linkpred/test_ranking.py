import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import rankdata

from ml.linkpred.index import GraphIndex
from ml.linkpred.ranking import ranks
from ml.linkpred.triples import Vocabulary

NAMES = tuple("abcdefg")
VOCABULARY = Vocabulary(NAMES, ("r", "s"), NAMES)
entity = st.integers(0, len(NAMES) - 1)


@given(st.sets(st.tuples(entity, st.integers(0, 1), entity), min_size=1), st.integers(0, 999))
def test_ranks_equal_a_brute_force_count(facts, seed):
    table = np.random.default_rng(seed).integers(0, 3, (len(NAMES), 4, len(NAMES)))  # many ties
    triples = sorted(facts)

    def rank(given, relation, answer, is_fact):
        field = [e for e in range(len(NAMES)) if e == answer or not is_fact(e)]
        return rankdata(-table[given, relation, field])[field.index(answer)]

    expected = [rank(h, r, t, lambda e, h=h, r=r: (h, r, e) in facts) for h, r, t in triples]
    expected += [rank(t, r + 2, h, lambda e, r=r, t=t: (e, r, t) in facts) for h, r, t in triples]
    array = np.array(triples)
    assert (
        ranks(lambda h, r: table[h, r], array, GraphIndex(VOCABULARY, array)).tolist() == expected
    )


def rank_with_constant(value):
    triples = np.array([[0, 0, 1]])
    return ranks(lambda h, r: np.full((len(h), 7), value), triples, GraphIndex(VOCABULARY, triples))


def test_a_constant_scorer_gets_the_middle_rank():
    assert rank_with_constant(1.0).tolist() == [4, 4]


def test_a_score_that_is_not_a_number_raises():
    with pytest.raises(FloatingPointError):
        rank_with_constant(np.nan)
