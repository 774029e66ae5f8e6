import numpy as np
import pytest
import torch

from ml.heterokg import gpm
from ml.heterokg.node2vec import IN_OUT, node2vec, walks
from ml.heterokg.subgraph import parse
from tests.graphs import graph_of


def around(text, *seeds):
    graph = graph_of(text)
    return parse(graph, [graph.entities[f"finding:{seed}"] for seed in seeds])


def test_parsing_stops_after_five_hops_and_skips_other_relations():
    chain = "\n".join(f"finding:f{n} is_a finding:f{n + 1}" for n in range(8))
    subgraph = around(f"{chain}\ndisease:d disease_finding finding:f0", "f0")
    assert [node.name for node in subgraph.nodes][:6] == ["f0", "f1", "f2", "f3", "f4", "f5"]
    assert len(subgraph.nodes) == 6


def test_walks_keep_to_edges_and_are_biased_against_moving_away():
    text = "finding:a resembles finding:b\nfinding:b resembles finding:c"
    paths = walks(around(text, "a", "b", "c"), np.random.default_rng(0))
    assert (np.abs(np.diff(paths)) == 1).all()
    from_middle = paths[:, 1:-1] == 1
    returned = (paths[:, :-2] == paths[:, 2:])[from_middle]
    assert returned.mean() == pytest.approx(1 / (1 + 1 / IN_OUT), abs=0.06)


def test_node2vec_places_a_node_with_its_own_cluster():
    cliques = [
        f"finding:{x} resembles finding:{y}"
        for c in ("abcd", "wxyz")
        for x in c
        for y in c
        if x < y
    ]
    torch.manual_seed(0)
    vectors = node2vec(around("\n".join([*cliques, "finding:d resembles finding:w"]), *"abcdwxyz"))
    likeness = vectors @ vectors[0]
    assert likeness[1:4].min() > likeness[4:].max()


def test_attention_learns_which_relation_makes_classifiers_alike():
    """Here findings with one site share a classifier, and `resembles` is misleading."""
    lines = [f"finding:s{n} finding_site anatomy:site{n % 3} 1" for n in range(6)]
    lines += [f"finding:s{n} resembles finding:s{(n + 1) % 6} 0.3" for n in range(6)]
    lines += ["finding:new finding_site anatomy:site0 1", "finding:new resembles finding:s1 0.3"]
    subgraph = around("\n".join(lines), *(f"s{n}" for n in range(6)), "new")
    torch.manual_seed(0)
    features = torch.randn(len(subgraph.nodes), 8)

    untrained = torch.stack(
        [gpm.GraphProcessingModule(subgraph, features).eval()(6) for _ in range(8)]
    )
    mixes = gpm.fit(subgraph, features, targets=torch.eye(3).repeat(2, 1))

    assert mixes[6, [0, 3]].sum() > untrained.mean(0)[6, [0, 3]].sum() + 0.1
    assert mixes[:6].diagonal().max() == 0
    assert mixes[6].sum() == pytest.approx(1)
