"""An assessment as it is stored and shown. These classes are the API's schema too."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any
from uuid import UUID

from pydantic import BaseModel, ConfigDict

from apps.jobs import Status
from apps.studies.models import Study
from ml.reasoning.differential import Condition
from ml.reasoning.hypotheses import Hypothesis
from ml.reasoning.questions import Question
from ml.reasoning.referrals import Referral
from ml.reasoning.treatment import Treatment
from ml.reasoning.understood import Understood
from ml.reasoning.workup import Inspection
from ml.vision.reading import Finding, Region


@dataclass(frozen=True)
class Provenance:
    graph_version: int
    link_model: str | None
    """None until a first training has finished; nothing is predicted before then."""
    vision_model: str | None = None
    window: str | None = None


@dataclass(frozen=True)
class Override:
    """The gate refused the film, and a clinician had it assessed all the same."""

    by: str
    reason: str
    refusal: str


class Result(BaseModel):
    """Each list is best first, and empty until the assessment is done."""

    model_config = ConfigDict(
        serialize_by_alias=True, json_schema_serialization_defaults_required=True
    )

    cautions: tuple[str, ...] = ()
    """What the reader must know before the findings: a child, a film put right, an override."""
    film_cautions: tuple[str, ...] = ()
    """Those of `cautions` that hold whatever is known of the patient."""
    override: Override | None = None
    findings: tuple[Finding, ...] = ()
    region: Region | None = None
    """The part of the film, inside its borders, that the heat maps cover."""
    not_assessed: tuple[str, ...] = ()
    differential: tuple[Condition, ...] = ()
    predicted_conditions: tuple[Hypothesis, ...] = ()
    inspections: tuple[Inspection, ...] = ()
    treatments: tuple[Treatment, ...] = ()
    questions: tuple[Question, ...] = ()
    referrals: tuple[Referral, ...] = ()
    understood: Understood | None = None
    unchecked: tuple[str, ...] = ()
    provenance: Provenance | None = None


class StudyFilm(BaseModel):
    id: UUID
    view: str
    readable: bool
    this: bool = False
    """Whether it is the film that this assessment is of."""
    page: str | None = None
    """Of another film's latest assessment."""
    refusal: str | None = None


class StudyFacts(BaseModel):
    """From the DICOM header."""

    id: UUID
    patient_id: str
    patient_name: str
    birth_date: date | None
    sex: str
    age: int | None
    date: date | None
    accession: str
    held: bool
    """The patient id is on record with other details, for a person to resolve."""
    films: list[StudyFilm]


class Report(Result):
    id: UUID
    page: str
    file: str | None
    status: Status
    reason: str | None
    overridable: bool
    created_at: datetime
    study: StudyFacts | None
    latest: UUID
    """The newest assessment of this film or consult, which may be this one."""
    signed: bool
    notice: str
    model_card: str


def describe_study(study: Study, films: list[StudyFilm]) -> dict[str, Any]:
    return StudyFacts(
        id=study.id,
        patient_id=study.identifier,
        patient_name=study.shown_name,
        birth_date=study.birth_date,
        sex=study.sex,
        age=study.age,
        date=study.date,
        accession=study.accession,
        held=study.held,
        films=films,
    ).model_dump(mode="json")
