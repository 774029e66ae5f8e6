"""On the starter graph: accuracy, calibration, the deletion test, and diseases that are new."""

import numpy as np

from apps.graph.starter import read_starter
from ml.ahtm import clinical, storage
from ml.ahtm.evidence import Evidence
from ml.ahtm.model import Model
from ml.ahtm.training import course
from ml.graph.prediction import Prediction, Query
from ml.graph.schema import Relation
from ml.graph.snapshot import Snapshot
from ml.linkpred import baselines
from ml.linkpred.pacing import Clock
from ml.linkpred.ranking import Scorer, evaluate
from ml.reasoning.applications import CARE, DISCOVERED, SIGNS, about

SECONDS = 160  # what a server gives it, on one core
DELETIONS = 100
NEW_DISEASES = 40
BANDS = ((0.25, 0.35), (0.35, 0.5), (0.5, 0.7), (0.7, 1.01))


def without(graph: Snapshot, keys: set) -> Snapshot:
    return Snapshot(
        graph.entities.values(), (t for t in graph.triples.values() if t.key not in keys)
    )


def evidence_of(graph: Snapshot) -> Evidence:
    return Evidence(clinical.index_of(graph))


def accuracy(model: Model, graph: Snapshot, whole: Snapshot, hidden: set) -> None:
    evidence, truth = evidence_of(graph), evidence_of(whole).index
    index, allowed = evidence.index, evidence.index.vocabulary.allowed

    def in_range(scorer: Scorer) -> Scorer:
        return lambda heads, asked: np.where(allowed[asked], scorer(heads, asked), -np.inf)

    for name, scorer in {
        "Popularity": in_range(baselines.popularity(index)),
        "Vote of similar entities": in_range(baselines.peer_vote(index)),
        "AHTM": model.predictor(evidence).scores,
    }.items():
        report = evaluate(scorer, index.vocabulary.encode(hidden), truth)
        print(f"  {name}: {report.both}; of tails, Hits@10 {report.tails.hits_at_10:.3f}")


def precision(model: Model, graph: Snapshot, hidden: set) -> list[Prediction]:
    forecast, lacking = clinical.Forecast(model, graph), {key[:2] for key in hidden}
    links = list(forecast([q for disease in graph.diagnoses() for q in about(disease)]))
    asked = [link for link in links if link.key[:2] in lacking]

    def line(name: str, some: list[Prediction]) -> None:
        right = np.mean([link.key in hidden for link in some])
        said = np.mean([link.confidence for link in some])
        print(f"  {name}: {len(some)} shown, mean confidence {said:.2f}, {right:.2f} were hidden")

    line("Of every query", links)
    line("Of the queries with a hidden answer", asked)
    for low, high in BANDS:
        line(f"From {low}", [link for link in asked if low <= link.confidence < high])
    for relation in DISCOVERED:
        line(relation, [link for link in asked if link.relation == relation])
    drugs = {tail for _, relation, tail in hidden if relation == Relation.REGULAR_MEDICATION}
    backward = [Query(drug, Relation.REGULAR_MEDICATION, True) for drug in sorted(drugs)]
    line("From such a drug to its diseases", list(forecast(backward)))
    return links


def deletions(model: Model, graph: Snapshot, links: list[Prediction]) -> None:
    """Take triples out of the graph itself, and ask again."""
    random, whole = np.random.default_rng(0), evidence_of(graph)
    vocabulary, falls = whole.index.vocabulary, []
    keys = [vocabulary.decode(*triple) for triple in whole.index.triples.tolist()]

    def log_share(evidence: Evidence, link: Prediction) -> float:
        heads, relations, tails = vocabulary.encode([link.key]).T
        (logits,) = model.predictor(evidence).scores(heads, relations)
        (rivals,) = np.isfinite(model.predictor(whole).scores(heads, relations))
        return logits[tails[0]] - np.logaddexp.reduce(logits[rivals])

    for at in random.permutation(len(links))[:DELETIONS]:
        link = links[at]
        top = set(link.support[0].triples)
        own = [key for key in keys if link.head in key and key not in top]
        other = {own[i] for i in random.permutation(len(own))[: len(top)]}
        after = [log_share(evidence_of(without(graph, gone)), link) for gone in (top, other)]
        falls.append(log_share(whole, link) - np.array(after))
    names = "its top evidence", "as many other triples of its disease"
    for name, fall in zip(names, np.transpose(falls), strict=True):
        print(f"  Without {name}: {(fall > 0).mean():.0%} fell, by a mean of {fall.mean():.2f}")


def main() -> None:
    starter, random = read_starter(), np.random.default_rng(0)
    new = {
        disease.id for disease in random.choice(starter.diagnoses(), NEW_DISEASES, replace=False)
    }
    of_new = {key for key in starter.triples if not new.isdisjoint(key)}
    old = without(starter, of_new)
    index = clinical.index_of(old)
    vocabulary, triples = index.vocabulary, index.triples
    hidden = {
        vocabulary.decode(*t) for t in triples[vocabulary.lots(triples) > 1 - clinical.HELD_OUT]
    }
    graph = without(old, hidden)
    known = Snapshot(
        (e for e in graph.entities.values() if e.id not in new), graph.triples.values()
    )
    data = clinical.triple_set(known)
    model = storage.load(course.train(data, Clock(SECONDS)).stored)

    print(f"{len(hidden)} triples that it was neither trained nor calibrated on")
    accuracy(model, graph, old, hidden)
    deletions(model, graph, precision(model, graph, hidden))
    care = {key for key in of_new if key[0] in new and key[1] in CARE}
    print(f"{len(care)} inspections and treatments of new diseases, from their signs alone")
    described = without(starter, {key for key in of_new if key[1] not in SIGNS})
    accuracy(model, described, starter, care)


if __name__ == "__main__":
    main()
