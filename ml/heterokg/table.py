"""The paper's table: ten findings are seen, and four are derived through the graph."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
import torch
from torch import Tensor

from ml.graph.snapshot import Entity, Snapshot
from ml.hardware import mixed_precision
from ml.heterokg.node2vec import node2vec
from ml.heterokg.published import predict_weights
from ml.heterokg.subgraph import parse
from ml.heterokg.text import embed_names
from ml.heterokg.zero_shot import Seen
from ml.markdown import table
from ml.vision.bundle import Bundle, Reference
from ml.vision.card import ZeroShot
from ml.vision.data.films import DataError, Film, label_matrix
from ml.vision.data.squares import Squares
from ml.vision.metrics import Truth, Weights, area, areas, auroc, estimate, harmonic, top_k
from ml.vision.mixing import Mixer
from ml.vision.runtime import Floats
from ml.vision.scoring import Scored
from ml.vision.training import loop
from ml.vision.training.fine_tuning import in_batches
from ml.vision.training.network import Network, classified
from ml.vision.zones import zone_shares


@dataclass(frozen=True)
class Protocol:
    seen: list[str]
    unseen: list[str]
    valid: Squares
    """Of the seen labels only."""
    test: Squares


def methods(
    network: Network, protocol: Protocol, graph: Snapshot, public: Snapshot | None, encoder: str
) -> dict[str, Floats]:
    """Each method's logits on the test films: (films, seen + unseen)."""
    findings = _findings(protocol.seen + protocol.unseen, graph)
    subgraph = parse(graph, findings)
    torch.manual_seed(0)
    walks, words = node2vec(subgraph), embed_names(subgraph.nodes, encoder)
    layer = network.classifier
    seen = torch.cat([layer.weight, layer.bias[:, None]], 1).detach().cpu()
    features = {
        "node2vec only": walks,
        "Text only": words,
        "HeteroKG as published": torch.cat([walks, words], 1),
    }
    weights = [predict_weights(subgraph, each, seen)[: len(findings)] for each in features.values()]
    every = _classify(network, torch.cat([seen, *weights]), protocol.test)
    results = dict(
        zip(features, np.hsplit(every.logits[:, len(seen) :], len(features)), strict=True)
    )

    test = Reference(every.logits[:, : len(seen)], every.zone_shares[:, : len(seen)])
    valid = _classify(network, seen, protocol.valid)
    outputs = dict(zip(protocol.seen, valid.logits.T, strict=True))
    for name, source, with_residual in (
        ("Ours, without its residual", graph, False),
        ("Ours", graph, True),
        ("Ours, on a public ontology alone", public, True),
    ):
        if source:
            hidden = _findings(protocol.unseen, source)
            mixes = Seen(outputs, source).mixes(hidden, with_residual=with_residual)
            results[name] = np.hstack([test.logits, _as_logits(mixes, protocol.seen, valid, test)])
    return results


def _as_logits(
    mixes: list[ZeroShot], labels: list[str], valid: Reference, test: Reference
) -> Floats:
    """The mixes on `test`, on the scale of their ingredients so that a top k can hold both."""
    mixer = Mixer(mixes, labels, valid.logits)
    usual, mixed = (mixer.logits(each.logits, each.zone_shares) for each in (valid, test))
    standard, spread = (mixed - usual.mean(0)) / usual.std(0), valid.logits.std(0)
    shares = mixer.in_favour * spread
    return standard * (shares @ spread) + shares @ valid.logits.mean(0)


def report(results: dict[str, Floats], protocol: Protocol) -> Iterator[str]:
    films = protocol.test.films
    truth, count = label_matrix(films, protocol.seen + protocol.unseen), len(protocol.seen)
    patients, abnormal = np.array([film.patient for film in films]), truth.any(1)
    at_k = [f"{measure}@{k}" for k in (2, 3) for measure in ("P", "R", "F1")]
    for title, rows in (("Without normal films", abnormal), ("With them", np.ones_like(abnormal))):
        yield from table(
            (title, *at_k, "Seen AUROC", "Unseen AUROC", "Harmonic mean"),
            (
                (name, *_measures(truth[rows], logits[rows], count, patients[rows]))
                for name, logits in results.items()
            ),
        )
    has, who = truth[abnormal], patients[abnormal]
    yield from table(
        ("AUROC without normal films", *protocol.unseen),
        (
            (
                name,
                *(
                    auroc(has[:, at], logits[abnormal, at], who)
                    for at in range(count, has.shape[1])
                ),
            )
            for name, logits in results.items()
        ),
    )


def hiding_each(whole: Bundle, test: Scored, films: list[Film], graph: Snapshot) -> Iterator[str]:
    """Derive each of a model's classifiers from its others. Its backbone did learn them all."""
    labels, reference = list(whole.card.labels), whole.reference.logits
    truth, standard = label_matrix(films, labels), test.logits / reference.std(0)
    abnormal, rows = truth.any(1), {}
    for at, (label, finding) in enumerate(zip(labels, _findings(labels, graph), strict=True)):
        rest = {other: reference[:, i] for i, other in enumerate(labels) if i != at}
        mixer = Mixer(Seen(rest, graph).mixes([finding]), labels, reference)
        even = np.delete(standard, at, 1).mean(1)
        scores = np.c_[even, mixer.logits(test.logits, test.zone_shares), standard[:, at]]
        rows[label] = [area(truth[abnormal, at], column) for column in scores[abnormal].T]
    rows["Mean"] = np.mean(list(rows.values()), 0).tolist()
    header = ("Hidden, without normal films", "Even mix", "Derived", "Trained")
    yield from table(header, ((name, *row) for name, row in rows.items()))


def _measures(truth: Truth, logits: Floats, count: int, patients: np.ndarray) -> Iterator[object]:
    def ranked(k: int, which: int, weights: Weights) -> Weights:
        return top_k(truth, logits, k, weights)[which]

    seen = partial(areas, truth[:, :count], logits[:, :count])
    unseen = partial(areas, truth[:, count:], logits[:, count:])
    measures: list[Callable[[Weights], Weights]] = [
        partial(ranked, k, which) for k in (2, 3) for which in range(3)
    ]
    measures += [seen, unseen, lambda weights: harmonic(seen(weights), unseen(weights))]
    for measure in measures:
        yield estimate(measure, patients)


@torch.no_grad()
def _classify(network: Network, rows: Tensor, squares: Squares) -> Reference:
    """The paper's third stage: `rows`, of weights and a bias, take the place of W_F."""
    rows, logits, shares = rows.to(loop.DEVICE), [], list[Floats]()
    for greys in in_batches(squares):
        with mixed_precision(loop.DEVICE):
            features = network.features(greys)
        pooled, maps = classified(features, rows[:, :-1], rows[:, -1])
        logits.append(pooled)
        shares += map(zone_shares, maps.cpu().numpy())
    return Reference(torch.cat(logits).cpu().numpy(), np.array(shares))


def _findings(labels: list[str], graph: Snapshot) -> list[Entity]:
    found = [graph.labelled(label) for label in labels]
    if None in found:
        raise DataError(f"the graph has no finding for the label {labels[found.index(None)]}")
    return [finding for finding in found if finding]
