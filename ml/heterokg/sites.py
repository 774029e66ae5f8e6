"""Which zones of a frontal film a finding's anatomy lies in."""

from ml.graph.schema import Relation
from ml.graph.snapshot import Entity, Snapshot
from ml.heterokg.paths import upwards
from ml.vision.zones import ZONES, Site

# Model-written. A part that is not listed lies where the nearest whole that is listed does.
PROJECTIONS = {
    "anatomy:apical pleura": ("upper",),
    "anatomy:upper lobe": ("upper", "middle"),
    "anatomy:lower lobe": ("middle", "lower"),
    "anatomy:hilum": ("middle central", "middle inner"),
    "anatomy:mediastinum": ("central",),
    "anatomy:heart": ("middle central", "lower central", "lower inner"),
    "anatomy:diaphragm": ("lower",),
    "anatomy:costophrenic angle": ("lower outer",),
}


def site_of(finding: Entity, graph: Snapshot) -> Site | None:
    """None if it has no site, or has one that may be anywhere on the film."""
    parts = [triple.tail for triple in graph.outgoing(finding, Relation.FINDING_SITE)]
    projections = [_projection(part, graph) for part in parts]
    if not parts or not all(projections):
        return None
    zones = tuple(z for z in ZONES if any(word in z for each in projections for word in each))
    return Site(" or ".join(sorted(part.name for part in parts)), zones)


def _projection(part: Entity, graph: Snapshot) -> tuple[str, ...]:
    wholes = upwards({part: (1, ())}, graph, Relation.PART_OF)
    return next((PROJECTIONS[whole.id] for whole in wholes if whole.id in PROJECTIONS), ())
