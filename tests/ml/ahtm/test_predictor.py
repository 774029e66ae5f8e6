import time

import numpy as np
import pytest
import torch

from ml.ahtm import clinical, storage
from ml.ahtm.neighbourhood import Neighbourhoods
from ml.ahtm.predictor import Predictor, train
from ml.graph.schema import EntityType, Relation
from ml.graph.snapshot import Snapshot
from ml.linkpred import baselines, training
from ml.linkpred.index import GraphIndex
from ml.linkpred.ranking import evaluate


@pytest.fixture(scope="module")
def data(starter):
    return clinical.triple_set(starter)


@pytest.fixture(scope="module")
def trained(data):
    """By steps and not by the clock, so that every machine gets the same model."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(training, "EPOCHS", 0)
        patch.setattr(training, "MIN_STEPS", 400)
        return train(data, seconds=1e9)[0]


def test_it_beats_popularity_and_its_own_untrained_self(data, trained):
    truth = GraphIndex(data.vocabulary, np.concatenate([data.train, data.valid]))
    torch.manual_seed(0)  # the weights that the training started from
    ours, untrained, popular = (
        evaluate(scorer, data.valid, truth)
        for scorer in (
            trained.scores,
            Predictor(trained.index, data.ranges).scores,
            baselines.popularity(trained.index),
        )
    )
    assert ours.hits_at_10 > popular.hits_at_10 + 0.2
    assert ours.mean_rank < 0.95 * untrained.mean_rank


def test_every_parameter_of_every_block_is_trained(data):
    predictor = Predictor(GraphIndex(data.vocabulary, data.train), data.ranges)
    predictor.loss(data.train[:64]).backward()
    parameters = dict(predictor.network.named_parameters())
    # A constant added to every candidate's logit changes no rank.
    unused = {name for name, p in parameters.items() if p.grad is None or not p.grad.any()}
    assert unused <= {"correction.output.bias", "correction.shortcut.bias"}


def test_an_answer_depends_on_no_batch_mate_or_earlier_query(data, trained):
    heads, relations, _ = data.valid[:20].T.copy()
    together = trained.scores(heads, relations)
    np.testing.assert_allclose(
        trained.scores(heads[7:8], relations[7:8])[0], together[7], atol=1e-4
    )


def test_the_edge_being_predicted_is_hidden_from_tree_and_peers(data):
    index = GraphIndex(data.vocabulary, data.train)
    heads, relations, tails = index.edges[::7].T.copy()
    neighbourhoods = Neighbourhoods(index)
    seen, hidden = (
        neighbourhoods.queries(heads, relations),
        neighbourhoods.queries(heads, relations, tails),
    )
    assert (seen.leaves[:, 0] == tails[:, None]).any()
    assert not (hidden.leaves[:, 0] == tails[:, None]).any()
    assert not (hidden.peers == heads[:, None]).any()

    def likeness_of_voters(queries):
        return queries.likeness[
            index.holds(queries.peers, relations[:, None], tails[:, None])
        ].sum()

    assert likeness_of_voters(hidden) < 0.9 * likeness_of_voters(seen)


def test_a_stored_model_scores_the_same(data, trained, tmp_path):
    (tmp_path / "model").write_bytes(storage.dump(trained))
    heads, relations, _ = data.valid[:20].T.copy()
    loaded = storage.load(tmp_path / "model")
    np.testing.assert_array_equal(loaded.scores(heads, relations), trained.scores(heads, relations))


def test_training_stops_when_its_time_is_up(data, monkeypatch):
    steps = []
    monkeypatch.setattr(time, "monotonic", lambda: float(len(steps)))  # a second a step
    train(data, seconds=8, on_progress=steps.append)
    assert len(steps) == 9
    assert steps[-1] == 1


@pytest.fixture(scope="module")
def predictions(starter, trained):
    return [
        link for disease in starter.diagnoses()[:40] for link in clinical.predict(trained, disease)
    ]


def test_predictions_are_new_in_range_and_rest_on_real_triples(starter, data, predictions):
    given = {data.vocabulary.decode(*triple) for triple in data.train}
    ranges = {
        Relation.REGULAR_MEDICATION: EntityType.DRUG,
        Relation.REQUIRED_INSPECTION: EntityType.INSPECTION,
        Relation.NON_DRUG_TREATMENT: EntityType.THERAPY,
    }
    assert {link.relation for link in predictions} == set(ranges)
    for link in predictions:
        assert (link.head, link.relation, link.tail) not in given
        assert starter.entities[link.tail].type == ranges[link.relation]
        assert {triple for support in link.support for triple in support.triples} <= given


def test_deleting_the_top_evidence_from_the_graph_lowers_the_score(data, trained, predictions):
    vocabulary = data.vocabulary

    @torch.no_grad()
    def score(predictor, link):
        ((head, relation, tail),) = vocabulary.encode([(link.head, link.relation, link.tail)])
        query = predictor.neighbourhoods.queries(np.array([head]), np.array([relation]))
        return predictor.rerank(query, predictor.encode(query), torch.tensor([[tail]])).item()

    for link in predictions[:25]:
        top = vocabulary.encode(link.support[0].triples[-1:])
        rest = GraphIndex(vocabulary, data.train[(data.train != top).any(1)])
        assert score(Predictor(rest, data.ranges, trained.network), link) < score(trained, link)


def test_a_graph_with_too_few_triples_is_refused():
    with pytest.raises(ValueError, match="too few triples"):
        clinical.triple_set(Snapshot((), ()))
