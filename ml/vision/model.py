from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ml.graph.schema import EntityType, entity_id
from ml.graph.snapshot import Snapshot
from ml.imaging.model_input import Square
from ml.vision.bundle import Bundle
from ml.vision.card import Calibration, ZeroShot
from ml.vision.heat_map import heat, peaks
from ml.vision.mixing import Mixer
from ml.vision.reading import Finding
from ml.vision.runtime import Floats, Runtime
from ml.vision.zones import in_words, zone_shares

ZERO_SHOT_THRESHOLD = 0.99
ZERO_SHOT_FILMS = 100  # with fewer for reference, there is no such percentile

Head = Calibration | ZeroShot


class VisionModel:
    """The classifier as it serves: one forward pass gives every score and every heat map."""

    def __init__(
        self,
        bundle: Bundle,
        zero_shot: Sequence[ZeroShot] = (),
        points: Mapping[str, int] | None = None,
    ) -> None:
        """`points` moves labels along their curves, from the card's defaults."""
        self.bundle, self.calibrated = bundle, bundle.card.calibrations
        validated = {head.zero_shot.entity_id for head in self.calibrated if head.zero_shot}
        others = [head for head in zero_shot if head.entity_id not in validated]
        self.heads: list[Head] = [*self.calibrated, *others]
        logits = bundle.reference.logits
        self._mixer = Mixer([_source(head) for head in self.heads], bundle.card.labels, logits)
        reference = self._mixer.logits(logits, bundle.reference.zone_shares)
        self._reference = reference[:, len(self.calibrated) :]
        self._line = np.array([(head.slope, head.intercept) for head in self.calibrated]).T
        self._facts = [_facts(head, points or {}, len(logits)) for head in self.heads]
        self._thresholds = np.array([facts["threshold"] or np.inf for facts in self._facts])

    @cached_property
    def network(self) -> Runtime:
        return Runtime(self.bundle.network)

    @property
    def side(self) -> int:
        return self.network.side

    def read(self, square: Square, graph: Snapshot) -> list[Finding]:
        """Every finding, flagged ones first. The graph only names them."""
        logits, maps = self.outputs(square)
        scores, flags = (each[0].tolist() for each in self.scores(logits[np.newaxis]))
        rows = zip(
            self.heads, self._facts, scores, flags, heat(maps), peaks(maps).tolist(), strict=True
        )
        findings = [
            Finding(
                **_names(head, graph),
                **facts,
                score=score,
                flagged=flagged,
                heat_map=heat_map,
                location=in_words(*peak),
            )
            for head, facts, score, flagged, heat_map, peak in rows
        ]
        # Where a curator has merged two findings, a trained score beats a zero-shot one.
        distinct = {finding.id: finding for finding in reversed(findings)}.values()
        return sorted(distinct, key=lambda f: (not f.flagged, f.prevalence is None, -f.score, f.id))

    def outputs(self, square: Square) -> tuple[Floats, Floats]:
        """Logits (findings,) and maps (findings, rows, columns), in the order of `heads`."""
        logits, maps = self.network(square)
        if not np.isfinite(logits).all():
            raise FloatingPointError("the classifier gave a score that is not a number")
        return self._mixer.logits(logits, zone_shares(maps)), self._mixer.maps(maps)

    def scores(self, logits: Floats) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
        """(films, findings) -> probabilities or percentiles, and flags"""
        labelled, others = np.split(logits, [len(self.calibrated)], axis=1)
        probabilities = 1 / (1 + np.exp(-self._line[0] * labelled - self._line[1]))
        percentiles = (self._reference < others[:, np.newaxis]).mean(1)
        scores = np.hstack([probabilities.round(6), percentiles.round(4)])
        return scores, scores >= self._thresholds

    def places(self, labels: Iterable[str], graph: Snapshot) -> dict[str, int]:
        """Where in `heads` a data set's labels are. One that is not assessed is left out."""
        ids = [_names(head, graph)["id"] for head in self.heads]
        wanted = {label: _names_of_label(label, graph)["id"] for label in labels}
        return {label: ids.index(id) for label, id in wanted.items() if id in ids}


def _source(head: Head) -> str | ZeroShot:
    """A trained label, or a mix of them."""
    return (head.zero_shot or head.label) if isinstance(head, Calibration) else head


def _names_of_label(label: str, graph: Snapshot) -> dict[str, Any]:
    entity = graph.labelled(label)
    return {
        "id": entity.id if entity else entity_id(EntityType.FINDING, label),
        "name": entity.name if entity else label,
        "nih_label": entity.nih_label(label) if entity else None,
        "kind": "trained",
    }


def _names(head: Head, graph: Snapshot) -> dict[str, Any]:
    if isinstance(source := _source(head), str):
        return _names_of_label(source, graph)
    entity = graph.entity(source.entity_id)
    return {
        "id": entity.id if entity else source.entity_id,
        "name": entity.name if entity else source.name,
        "nih_label": None,
        "kind": "zero_shot",
        "derived_from": source.ingredients,
        "site": source.site and source.site.name,
    }


def _facts(head: Head, points: Mapping[str, int], films: int) -> dict[str, Any]:
    """What a finding's score is to be weighed against."""
    if isinstance(head, ZeroShot):
        return {"threshold": ZERO_SHOT_THRESHOLD if films >= ZERO_SHOT_FILMS else None}
    point = head.curve[points.get(head.label, head.default)]
    threshold = point.threshold if head.beats_chance else None
    return point._asdict() | {"threshold": threshold, "prevalence": head.prevalence}
