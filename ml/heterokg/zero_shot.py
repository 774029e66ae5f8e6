"""HeteroKG's second and third stages: predict the unseen classifiers, and write them into W_F."""

from dataclasses import replace

import numpy as np
import torch

from ml.graph.schema import EntityType, Relation
from ml.graph.snapshot import Entity, Snapshot
from ml.heterokg import gpm
from ml.heterokg.node2vec import node2vec
from ml.heterokg.subgraph import parse
from ml.heterokg.text import embed_names
from ml.vision.heads import Floats, Heads, ZeroShot

MIN_SHARE = 0.05  # smaller shares are dropped, so that the page can list the whole mix


def with_zero_shot(heads: Heads, graph: Snapshot, encoder: str) -> Heads:
    """`heads`, with a row for each unlabelled finding that the graph likens to a labelled one."""
    labels = [head.label for head in heads.card.trained]
    seen = seen_findings(labels, graph)
    unseen = [f for f in graph.of_type(EntityType.FINDING) if _supported(f, seen, graph)]
    reference = heads.reference[:, : len(seen)]
    mixes = predict_mixes(graph, seen, unseen, reference, encoder)

    # A share is of a classifier scaled to unit spread, so that none dominates by its scale alone.
    rows = np.concatenate([np.eye(len(seen)), mixes / reference.std(0)]).astype(np.float32)
    zero_shot = tuple(
        ZeroShot(finding.id, finding.name, _shares(labels, mix))
        for finding, mix in zip(unseen, mixes, strict=True)
    )
    return replace(
        heads,
        card=replace(heads.card, zero_shot=zero_shot),
        weight=rows @ heads.weight[: len(seen)],
        bias=rows @ heads.bias[: len(seen)],
        reference=reference @ rows.T,
    )


def seen_findings(labels: list[str], graph: Snapshot) -> list[Entity]:
    found = [graph.labelled(label) for label in labels]
    if None in found:
        raise LookupError(f"the graph has no finding for the label {labels[found.index(None)]}")
    return [finding for finding in found if finding]


def predict_mixes(
    graph: Snapshot, seen: list[Entity], unseen: list[Entity], reference: Floats, encoder: str
) -> Floats:
    """(unseen, seen). `reference` is (films, seen): what the seen classifiers say of some films."""
    torch.manual_seed(0)
    others = [f for f in graph.of_type(EntityType.FINDING) if f not in seen + unseen]
    subgraph = parse(graph, seen + unseen + others)
    features = torch.cat([node2vec(subgraph), embed_names(subgraph.nodes, encoder)], dim=1)
    # Eq. 1's distance between classifiers is taken between their outputs: most directions of the
    # weight space never vary from film to film, and say nothing.
    targets = torch.from_numpy((reference - reference.mean(0)).T)
    mixes = gpm.fit(subgraph, features, targets)[len(seen) :][: len(unseen)]
    return torch.nn.functional.normalize(mixes * (mixes >= MIN_SHARE), p=1).numpy()


def _supported(finding: Entity, seen: list[Entity], graph: Snapshot) -> bool:
    """A shared site is no support: a rib fracture is near the pleura, and looks nothing like it."""
    alike = graph.outgoing(finding, Relation.RESEMBLES) + graph.outgoing(finding, Relation.IS_A)
    return finding not in seen and any(t.tail in seen and t.strength > 0 for t in alike)


def _shares(labels: list[str], mix: Floats) -> dict[str, float]:
    return {labels[at]: round(float(mix[at]), 3) for at in np.argsort(-mix) if mix[at]}
