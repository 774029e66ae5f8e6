"""HeteroKG's second and third stages, as they serve: an unseen classifier is a mix of the seen.

Ten or fourteen classifiers cannot teach a network to write weights. They can teach how much each
kind of path should count, by hiding one at a time and rebuilding it from the rest.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ml.graph.schema import EntityType, Relation
from ml.graph.snapshot import Entity, Snapshot
from ml.heterokg.paths import KINDS, Link, links
from ml.heterokg.sites import site_of
from ml.vision.card import ZeroShot
from ml.vision.reading import Ingredient
from ml.vision.runtime import Floats

Array = NDArray[np.float64]

PRIOR = np.array([0.6, 0.1, 0.1, 0.1, 0.1])  # what a finding looks like outweighs the rest
PRIOR_WEIGHT = 1.0  # in hidden classifiers
SWEEPS = 200
MIN_SHARE = 0.05  # smaller shares are dropped, so that the page can list the whole mix
PATHS_SHOWN = 3


def derive(labels: Sequence[str], reference: Floats, graph: Snapshot) -> list[ZeroShot]:
    """Each unlabelled finding that the graph likens to a labelled one.

    `reference` is (films, labels): what the trained classifiers say of some films.
    """
    known = {entity: at for at, label in enumerate(labels) if (entity := graph.labelled(label))}
    seen, columns = list(known), list(known.values())
    unseen = [f for f in graph.of_type(EntityType.FINDING) if _supported(f, seen, graph)]
    if not unseen:
        return []
    attention = fit_attention(seen, reference[:, columns], graph)
    names = [(labels[at], entity.name) for entity, at in known.items()]
    return [
        ZeroShot(new.id, new.name, _ingredients(found, attention, names), site_of(new, graph))
        for new, found in zip(unseen, links(unseen, seen, graph), strict=True)
    ]


def predict_mixes(
    unseen: list[Entity], seen: list[Entity], reference: Floats, graph: Snapshot
) -> Array:
    """(unseen, seen): shares of the seen classifiers, each scaled to unit spread."""
    attention = fit_attention(seen, reference, graph)
    return np.array([_shares(attention @ _strengths(each)) for each in links(unseen, seen, graph)])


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


def _strengths(found: list[list[Link | None]]) -> Array:
    """(kinds, seen)"""
    return np.array([[link.strength if link else 0 for link in row] for row in found])


def _shares(weights: Array) -> Array:
    kept = weights * (weights >= min(MIN_SHARE * weights.sum(), weights.max()))
    return kept / kept.sum() if kept.any() else np.full(len(kept), 1 / len(kept))


def _ingredients(
    found: list[list[Link | None]], attention: Array, names: list[tuple[str, str]]
) -> tuple[Ingredient, ...]:
    terms = attention[:, np.newaxis] * _strengths(found)
    shares = _shares(terms.sum(0))

    def paths(at: int) -> tuple[str, ...]:
        kinds = [kind for kind in np.argsort(-terms[:, at]) if terms[kind, at] > 0]
        return tuple(str(found[kind][at]) for kind in kinds[:PATHS_SHOWN])

    return tuple(
        Ingredient(names[at][0], names[at][1], round(float(shares[at]), 3), paths(at))
        for at in np.argsort(-shares)
        if shares[at]
    )


def _supported(finding: Entity, seen: list[Entity], graph: Snapshot) -> bool:
    """A shared site is no support: a rib fracture is near the pleura, and looks nothing like it."""
    alike = graph.outgoing(finding, Relation.RESEMBLES) + graph.outgoing(finding, Relation.IS_A)
    back = graph.incoming(finding, Relation.RESEMBLES)
    ends = [t.tail for t in alike if t.strength] + [t.head for t in back if t.strength]
    return finding not in seen and any(end in seen for end in ends)
