"""HeteroKG's second stage, as it serves: an unseen classifier is a mix of the seen.

Ten or fourteen classifiers cannot teach a network to write weights. They can teach how much each
kind of path should count, by hiding one at a time and rebuilding it from the rest.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from ml.graph.schema import EntityType, Relation
from ml.graph.snapshot import Entity, Snapshot
from ml.heterokg.paths import KINDS, Link, links
from ml.heterokg.sites import site_of
from ml.vision.card import Card, ZeroShot
from ml.vision.reading import Ingredient
from ml.vision.runtime import Floats

Array = NDArray[np.float64]

PRIOR = np.array([0.6, 0.1, 0.1, 0.1, 0.1])  # what a finding looks like outweighs the rest
PRIOR_WEIGHT = 1.0  # in hidden classifiers
SWEEPS = 200
RIDGE = 1.0  # chosen by hiding each of the paper's ten seen findings, on validation films
MIN_SHARE = 0.05  # smaller shares are dropped, so that the page can list the whole mix
PATHS_SHOWN = 3


def derive(card: Card, reference: Floats, graph: Snapshot) -> list[ZeroShot]:
    """Each unlabelled finding that the graph likens to a trained one which beats chance.

    `reference` is (films, labels): what the trained classifiers say of some films.
    """
    useful = {head.label for head in card.calibrations if head.beats_chance}
    columns = zip(card.labels, reference.T, strict=True)
    seen = Seen({label: column for label, column in columns if label in useful}, graph)
    trained = set(map(graph.labelled, card.labels))
    unseen = [f for f in graph.of_type(EntityType.FINDING) if f not in trained and seen.support(f)]
    return seen.mixes(unseen) if unseen else []


class Seen:
    """The trained classifiers that the graph has a finding for."""

    def __init__(self, outputs: Mapping[str, Floats], graph: Snapshot) -> None:
        """`outputs` holds each label's logits on some films."""
        self._labels = {entity: label for label in outputs if (entity := graph.labelled(label))}
        self._reference = np.array([outputs[label] for label in self._labels.values()]).T
        self._graph = graph

    def support(self, finding: Entity) -> bool:
        """A shared site is none: a rib fracture is near the pleura, and looks nothing like it."""
        graph = self._graph
        alike = graph.outgoing(finding, Relation.RESEMBLES) + graph.outgoing(finding, Relation.IS_A)
        back = graph.incoming(finding, Relation.RESEMBLES)
        ends = [t.tail for t in alike if t.strength] + [t.head for t in back if t.strength]
        return any(end in self._labels for end in ends)

    def mixes(self, unseen: list[Entity], *, with_residual: bool = True) -> list[ZeroShot]:
        seen, graph = list(self._labels), self._graph
        attention = fit_attention(seen, self._reference, graph)
        mixes = []
        for finding, found in zip(unseen, links(unseen, seen, graph), strict=True):
            terms = attention[:, np.newaxis] * _strengths(found)
            shares = _shares(terms.sum(0))
            # A class of trained findings is what they share, which the residual would take out.
            is_class = any(t.head in self._labels for t in graph.incoming(finding, Relation.IS_A))
            if with_residual and not is_class:
                shares = _shares(plus_residual(shares, self._reference))
            ingredients = tuple(
                Ingredient(
                    self._labels[seen[at]],
                    seen[at].name,
                    round(float(shares[at]), 3),
                    _paths([row[at] for row in found], terms[:, at]) if shares[at] > 0 else (),
                )
                for at in np.argsort(-shares)
                if shares[at]
            )
            mixes.append(ZeroShot(finding.id, finding.name, ingredients, site_of(finding, graph)))
        return mixes


def fit_attention(seen: list[Entity], reference: Floats, graph: Snapshot) -> Array:
    """(kinds,): eq. 1's least squares, with each seen classifier hidden in turn.

    Its distance is taken between outputs, not weights: most directions of the weight space never
    vary from film to film, and say nothing.
    """
    outputs = (reference - reference.mean(0)) / reference.std(0) / np.sqrt(len(reference))
    rebuilt = [outputs @ _strengths(each).T for each in links(seen, seen, graph)]
    design = np.concatenate(rebuilt)
    gram = design.T @ design + PRIOR_WEIGHT * np.eye(len(KINDS))
    goal = design.T @ outputs.T.ravel() + PRIOR_WEIGHT * PRIOR
    # Non-negative, by coordinate descent: SciPy's solver would cost each worker 50 MB.
    attention = PRIOR.copy()
    for kind in [*range(len(KINDS))] * SWEEPS:
        step = (goal[kind] - gram[kind] @ attention) / gram[kind, kind]
        attention[kind] = max(0, attention[kind] + step)
    return attention


def plus_residual(shares: Array, reference: Floats) -> Array:
    """All classifiers rise together on a sick chest, and so would any plain mix of them.

    So the shares are read as the finding's correlations with the classifiers, and a ridge
    regression gives their weights. One that the graph gave no share may only count against it.
    """
    correlations = np.atleast_2d(np.corrcoef(reference.T))
    weights = np.linalg.solve(correlations + RIDGE * np.eye(len(shares)), shares)
    return np.where(shares > 0, weights, weights.clip(max=0))


def _strengths(found: list[list[Link | None]]) -> Array:
    """(kinds, seen)"""
    return np.array([[link.strength if link else 0 for link in row] for row in found])


def _shares(weights: Array) -> Array:
    """Those in favour add up to 1."""
    kept = weights * (abs(weights) >= min(MIN_SHARE * weights.clip(0).sum(), weights.max()))
    return kept / kept.clip(0).sum() if kept.any() else np.full(len(kept), 1 / len(kept))


def _paths(by_kind: list[Link | None], terms: Array) -> tuple[str, ...]:
    return tuple(str(by_kind[kind]) for kind in np.argsort(-terms)[:PATHS_SHOWN] if terms[kind] > 0)
