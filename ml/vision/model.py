import hashlib
from pathlib import Path

import numpy as np

from ml.graph.schema import EntityType, entity_id
from ml.graph.snapshot import Snapshot
from ml.imaging.radiograph import Radiograph
from ml.vision import gate
from ml.vision.backbone import Backbone, FeatureMap
from ml.vision.heads import ARRAYS_FILE, BACKBONE_FILE, CARD_FILE, Floats, Heads, Trained, ZeroShot
from ml.vision.heat_map import heat
from ml.vision.nih import PREVALENCE
from ml.vision.reading import Finding, Ingredient

ZERO_SHOT_THRESHOLD = 0.98


class VisionModel:
    """The classifier as it serves: one forward pass gives the gate, every score and every map."""

    def __init__(self, folder: Path) -> None:
        self.backbone = Backbone(folder / BACKBONE_FILE)
        self.heads = Heads.load(folder)
        digest = hashlib.sha256()
        for name in (BACKBONE_FILE, ARRAYS_FILE, CARD_FILE):
            digest.update((folder / name).read_bytes())
        self.version = digest.hexdigest()[:12]
        """Covers weights and thresholds alike."""

    def read(self, film: Radiograph, graph: Snapshot) -> list[Finding]:
        """Every finding, flagged ones first; or `Refusal`. The graph only names them."""
        gate.check_film(film)
        features = self.backbone(film.pixels)
        gate.check_features(features, self.heads)
        return self.findings(features, graph)

    def findings(self, features: FeatureMap, graph: Snapshot) -> list[Finding]:
        card = self.heads.card
        maps = np.tensordot(self.heads.weight, features, 1) + self.heads.bias[:, None, None]
        seen = len(card.trained)
        trained = [_trained(*pair, graph) for pair in zip(card.trained, maps[:seen], strict=True)]
        names = {finding.nih_label: finding.name for finding in trained}
        zero_shot = [
            _zero_shot(*row, names, graph)
            for row in zip(card.zero_shot, maps[seen:], self.heads.reference.T[seen:], strict=True)
        ]
        # Where a curator has merged two findings, a trained score beats a zero-shot one.
        distinct = {finding.id: finding for finding in zero_shot + trained}.values()
        return sorted(distinct, key=lambda f: (not f.flagged, f.kind == "zero_shot", -f.score))


def _trained(head: Trained, activations: Floats, graph: Snapshot) -> Finding:
    probability = float(1 / (1 + np.exp(-head.slope * activations.mean() - head.intercept)))
    entity = graph.labelled(head.label)
    return Finding(
        id=entity.id if entity else entity_id(EntityType.FINDING, head.label),
        name=entity.name if entity else head.label,
        nih_label=head.label,
        kind="trained",
        score=round(probability, 5),
        flagged=head.beats_chance and round(probability, 5) >= head.threshold,
        threshold=head.threshold if head.beats_chance else None,
        heat_map=heat(activations),
        sensitivity=head.sensitivity,
        specificity=head.specificity,
        prevalence=PREVALENCE[head.label],
    )


def _zero_shot(
    head: ZeroShot,
    activations: Floats,
    reference: Floats,
    names: dict[str | None, str],
    graph: Snapshot,
) -> Finding:
    percentile = round(float((reference < activations.mean()).mean()), 4)
    entity = graph.entity(head.entity_id)
    return Finding(
        id=entity.id if entity else head.entity_id,
        name=entity.name if entity else head.name,
        nih_label=None,
        kind="zero_shot",
        score=percentile,
        flagged=percentile >= ZERO_SHOT_THRESHOLD,
        threshold=ZERO_SHOT_THRESHOLD,
        heat_map=heat(activations),
        derived_from=tuple(Ingredient(names[label], share) for label, share in head.mix.items()),
    )
