import numpy as np
import pytest
import torch

from ml.heterokg.node2vec import IN_OUT, node2vec, walks
from ml.heterokg.published import predict_weights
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
    text = "finding:a is_a finding:b\nfinding:b is_a finding:c"
    paths = walks(around(text, "a", "b", "c"), np.random.default_rng(0))
    assert (np.abs(np.diff(paths)) == 1).all()
    from_middle = paths[:, 1:-1] == 1
    returned = (paths[:, :-2] == paths[:, 2:])[from_middle]
    assert returned.mean() == pytest.approx(1 / (1 + 1 / IN_OUT), abs=0.06)


def test_node2vec_places_a_node_with_its_own_cluster():
    cliques = [
        f"finding:{x} is_a finding:{y}" for c in ("abcd", "wxyz") for x in c for y in c if x < y
    ]
    torch.manual_seed(0)
    vectors = node2vec(around("\n".join([*cliques, "finding:d is_a finding:w"]), *"abcdwxyz"))
    likeness = vectors @ vectors[0]
    assert likeness[1:4].min() > likeness[4:].max()


def test_the_published_module_fits_the_seen_and_places_a_newcomer_by_its_site():
    lines = [f"finding:s{n} finding_site anatomy:site{n % 3}" for n in range(7)]
    subgraph = around("\n".join(lines), *(f"s{n}" for n in range(7)))
    torch.manual_seed(0)
    seen = torch.eye(3).repeat(2, 1)
    predicted = predict_weights(subgraph, node2vec(subgraph), seen)
    assert predicted[:6] == pytest.approx(seen, abs=0.05)
    assert predicted[6].argmax() == 0
