from typing import NamedTuple

from ml.graph.schema import PREVALENCE
from ml.graph.snapshot import Entity, Path

USUAL_PREVALENCE = "uncommon"
CERTAINTY = 0.95  # no absence rules a condition out by itself


class Term(NamedTuple):
    """Evidence in the making. Thousands are weighed, and few are shown."""

    disease: Entity
    summary: str
    weight: float
    path: Path = ()
    is_risk: bool = False
    """Whether it rests on a risk factor, which explains no complaint."""


def prevalence(disease: Entity) -> float:
    return PREVALENCE[disease.prevalence or USUAL_PREVALENCE]
