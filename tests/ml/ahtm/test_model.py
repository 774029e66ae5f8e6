from dataclasses import replace

import numpy as np
import pytest
import torch
from scipy.special import expit

from ml.ahtm import clinical, runtime, storage
from ml.ahtm.answers import answer
from ml.ahtm.blocks.network import AHTM, STUDENT
from ml.ahtm.discovery import discover
from ml.ahtm.evidence import Evidence
from ml.ahtm.training import course, reranking, validation
from ml.graph.prediction import Query
from ml.graph.schema import EntityType, Relation
from ml.graph.snapshot import Entity, Snapshot, Triple
from ml.linkpred import baselines
from ml.linkpred.index import GraphIndex
from ml.linkpred.pacing import Clock
from ml.linkpred.ranking import evaluate
from ml.linkpred.triples import TripleSet, Vocabulary
from ml.reasoning.applications import CARE, about
from ml.reasoning.safety import contraindication
from tests.links import shorten_training


@pytest.fixture(scope="module")
def data(starter):
    return clinical.triple_set(starter)


@pytest.fixture(scope="module")
def model(stored_link_model):
    return storage.load(stored_link_model)


@pytest.fixture(scope="module")
def predictor(model):
    return model.predictor()


@pytest.fixture(scope="module")
def predictions(starter, model):
    queries = [query for disease in starter.diagnoses()[:60] for query in about(disease, CARE)]
    return list(clinical.Forecast(model, starter)(queries))


def test_it_beats_the_vote_of_similar_entities(data, predictor):
    truth = GraphIndex(data.vocabulary, np.concatenate([data.train, data.valid]))
    vote = baselines.peer_vote(predictor.evidence.index)
    ours, theirs = (evaluate(s, data.valid[::5], truth).both for s in (predictor.scores, vote))
    assert ours.hits_at_10 > theirs.hits_at_10 + 0.05
    assert ours.mean_rank < theirs.mean_rank / 2


@pytest.fixture
def scrambled(data, predictor):
    torch.manual_seed(0)
    network = AHTM(data.vocabulary.directions, STUDENT)
    for parameter in network.output.parameters():
        torch.nn.init.normal_(parameter)
    return network, predictor.first.inputs(predictor.consider(*data.valid[:5, :2].T)[1])


def test_the_committed_graph_computes_what_the_blocks_do(scrambled):
    network, inputs = scrambled
    weights = {name: tensor.numpy() for name, tensor in network.state_dict().items()}
    expected = reranking.second_stage(network)(inputs)
    np.testing.assert_allclose(runtime.second_stage(weights)(inputs), expected, atol=1e-3)


def test_every_parameter_sways_the_score(scrambled):
    network, inputs = scrambled
    network(*map(torch.from_numpy, inputs)).square().sum().backward()
    assert [name for name, p in network.named_parameters() if not p.grad.any()] == []


def test_an_answer_depends_on_no_batch_mate_or_earlier_query(scrambled):
    network, inputs = scrambled
    second = reranking.second_stage(network)
    alone = type(inputs)(*(part[3:4] for part in inputs))
    np.testing.assert_allclose(second(inputs)[3], second(alone)[0], atol=1e-4)


def test_a_stored_model_is_whole_and_a_quantized_one_is_small(data, model, stored_link_model):
    exact = storage.dump(model, quantize=False)
    loaded = storage.load(exact)
    assert (loaded.vocabulary, loaded.calibration) == (data.vocabulary, model.calibration)
    np.testing.assert_array_equal(loaded.triples, data.train)
    np.testing.assert_array_equal(loaded.first.vectors.entities, model.first.vectors.entities)
    assert len(stored_link_model) < len(exact) / 3


def test_calibration_recovers_the_line_that_made_the_outcomes():
    random = np.random.default_rng(0)
    odds = random.normal(size=20_000)
    found = validation.calibrated(odds, random.random(20_000) < expit(0.6 * odds - 1))
    assert (found.slope, found.intercept) == pytest.approx((0.6, -1), abs=0.05)


def test_predictions_are_new_confident_in_range_and_rest_on_real_triples(starter, predictions):
    kinds = EntityType.INSPECTION, EntityType.DRUG, EntityType.THERAPY
    assert {(link.relation, starter.entities[link.tail].type) for link in predictions} == set(
        zip(CARE, kinds, strict=True)
    )
    for link in predictions:
        assert link.key not in starter.triples
        assert clinical.MIN_CONFIDENCE <= link.confidence <= 1
        assert all(key in starter.triples for support in link.support for key in support.triples)


def test_a_warning_is_never_evidence(predictions):
    cited = {key[1] for link in predictions for each in link.support for key in each.triples}
    assert Relation.REGULAR_MEDICATION in cited
    assert cited.isdisjoint({"contraindicated_in", "interacts_with"})


def test_a_stored_model_ranks_every_drug_but_those_that_are_contraindicated(starter, predictor):
    drugs, left_out = starter.of_type(EntityType.DRUG), 0
    for name in ("Asthma", "Dengue", "Hypoglycemia", "Heart failure"):
        (found,) = answer(predictor, [(name, "regular_medication")], 10**6)
        disease = next(each for each in starter.diagnoses() if each.name == name)
        unsafe = {drug.name for drug in drugs if contraindication(drug, disease, starter)}
        recorded = {t.tail.name for t in starter.outgoing(disease, Relation.REGULAR_MEDICATION)}
        assert {drug.name for drug in drugs} - set(found.tails) - recorded == unsafe - recorded
        left_out += len(unsafe)
    assert left_out > 20


def test_a_rejected_link_makes_room_for_the_next(starter, model, predictions):
    links = predictions[:20]
    rejected = [
        Triple(starter.entities[x.head], x.relation, starter.entities[x.tail], review="retired")
        for x in links
    ]
    graph = Snapshot(starter.entities.values(), [*starter.triples.values(), *rejected])
    queries = sorted({Query(link.head, Relation(link.relation)) for link in links})
    others = {link.key for link in clinical.Forecast(model, graph)(queries)}
    assert others - {link.key for link in predictions}
    assert others.isdisjoint(link.key for link in links)


def test_diseases_that_a_search_has_no_time_for_keep_their_discoveries(starter, model, predictions):
    found = discover(model, starter, Clock(1e-9), predictions)
    assert len(set(found) & set(predictions)) > 0.8 * len(predictions)


def test_deleting_the_top_evidence_from_the_graph_lowers_the_score(
    starter, data, model, predictions
):
    vocabulary = data.vocabulary

    def score(link, gone):
        index = GraphIndex(vocabulary, clinical.encoded(starter.triples.keys() - gone, vocabulary))
        heads, relations, tails = vocabulary.encode([link.key]).T
        (logits,) = model.predictor(Evidence(index)).scores(heads, relations)
        return logits[tails[0]] - np.logaddexp.reduce(logits)

    for link in predictions[:10]:
        assert score(link, set(link.support[0].triples)) < score(link, set())


def test_a_new_disease_gets_predictions_from_its_neighbours(starter, model):
    asthma, twin = starter.entities["disease:asthma"], Entity("disease:x", EntityType.DISEASE, "X")
    symptoms = [replace(t, head=twin) for t in starter.outgoing(asthma, Relation.DISEASE_SYMPTOM)]
    drugs = starter.outgoing(asthma, Relation.REGULAR_MEDICATION)
    given = Triple(twin, Relation.REGULAR_MEDICATION, drugs[0].tail)
    graph = Snapshot(
        [*starter.entities.values(), twin], [*starter.triples.values(), *symptoms, given]
    )
    index = clinical.index_of(graph)
    vocabulary, predictor = index.vocabulary, model.predictor(Evidence(index))
    (logits,) = predictor.scores(*vocabulary.encode([given.key]).T[:2])
    best = {vocabulary.entities[tail] for tail in np.argsort(-logits)[:5]}
    assert len(best & {triple.tail.id for triple in drugs}) >= 3


def test_an_entity_with_no_triple_gets_no_prediction(starter, model):
    alone = Entity("disease:x", EntityType.DISEASE, "X")
    graph = Snapshot([*starter.entities.values(), alone], starter.triples.values())
    assert not list(clinical.Forecast(model, graph)([Query(alone.id, r) for r in CARE]))


def test_what_is_held_out_stays_so_as_the_graph_changes(starter, data):
    fewer = clinical.triple_set(
        Snapshot(starter.entities.values(), [*starter.triples.values()][::2])
    )
    held, still_held = ({tuple(t) for t in each.valid.tolist()} for each in (data, fewer))
    assert still_held < held
    assert held.isdisjoint(map(tuple, fewer.train.tolist()))


def test_a_graph_with_too_few_triples_is_refused():
    with pytest.raises(ValueError, match="too few triples"):
        clinical.triple_set(Snapshot((), ()))


@pytest.mark.parametrize("count", [1, 2, 7])
def test_the_smallest_graphs_train_and_answer(count, monkeypatch):
    shorten_training(monkeypatch)
    chain = [(f"e{at}", "next", f"e{at + 1}") for at in range(count + 1)]
    vocabulary = Vocabulary.of(chain)
    data = TripleSet(vocabulary, vocabulary.encode(chain[:-1]), vocabulary.encode(chain[-1:]))
    stored = course.train(data, Clock(1e9)).stored
    (logits,) = storage.load(stored).predictor().scores(np.array([0]), np.array([0]))
    assert np.isfinite(logits).tolist() == [at != 1 for at in range(count + 2)]
