"""An assessment as it is stored and shown. These classes are the API's schema too."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from pydantic import BaseModel, ConfigDict

from apps.jobs import Status
from ml.reasoning.advice import Understood
from ml.reasoning.differential import Condition
from ml.reasoning.treatment import Treatment
from ml.reasoning.workup import Inspection
from ml.vision.reading import Finding

NOTICE = "For research use only. ClinKG is not a cleared medical device."


@dataclass(frozen=True)
class Provenance:
    graph_version: int
    link_model: str | None
    """None until a first training has finished; nothing is predicted before then."""
    vision_model: str | None
    window: str | None


class Result(BaseModel):
    """Each list is best first, and empty until the assessment is done."""

    model_config = ConfigDict(
        serialize_by_alias=True, json_schema_serialization_defaults_required=True
    )

    findings: tuple[Finding, ...] = ()
    not_assessed: tuple[str, ...] = ()
    differential: tuple[Condition, ...] = ()
    inspections: tuple[Inspection, ...] = ()
    treatments: tuple[Treatment, ...] = ()
    understood: Understood | None = None
    unchecked: tuple[str, ...] = ()
    provenance: Provenance | None = None


class Report(Result):
    id: UUID
    page: str
    file: str | None
    status: Status
    reason: str | None
    created_at: datetime
    notice: str
    model_card: str
