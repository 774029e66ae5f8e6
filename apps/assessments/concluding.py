"""From a film's findings and the patient's context to a result. No image is read here."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import TypeAdapter

from apps.assessments.models import Assessment
from apps.assessments.result import Override, Provenance, Result
from apps.registry import active
from apps.studies.models import Study
from ml.graph.snapshot import Snapshot
from ml.reasoning.advice import advise
from ml.reasoning.context import Context
from ml.reasoning.notes.demographics import demographics
from ml.vision.reading import Finding, Region

ADULT = 18
CHILD = "This is a child's film. The classifier was trained on adults, and its figures do not hold."
CONTEXT = TypeAdapter(Context)


@dataclass(frozen=True)
class Reading:
    """The part of a result that came from the film, and that every re-assessment keeps."""

    findings: list[Finding] = field(default_factory=list)
    region: Region | None = None
    film_cautions: tuple[str, ...] = ()
    override: Override | None = None
    vision_model: str | None = None
    window: str | None = None


READING = TypeAdapter(Reading)


def reading_of(result: dict[str, Any]) -> Reading:
    return READING.validate_python(result | result["provenance"])


def conclude(assessment: Assessment, reading: Reading, graph: Snapshot) -> Result:
    link_model = active.link_model()
    context = CONTEXT.validate_python(assessment.context)
    cautions = reading.film_cautions
    if assessment.film and (study := assessment.film.study):
        typed = context.completed(*demographics(context.text)[:2])
        context = typed.completed(study.age, study.sex)
        cautions += tuple(_cautions(typed, study))
    findings = [replace(f, dont_miss=_is_urgent(f, graph)) for f in reading.findings]
    forecast = active.forecast(link_model, graph)
    advice = advise(findings, context, graph, forecast, assessment.context.get("rulings"))
    link_name = str(link_model) if link_model else None
    return Result(
        **vars(advice),
        cautions=cautions,
        film_cautions=reading.film_cautions,
        override=reading.override,
        region=reading.region,
        provenance=Provenance(graph.version, link_name, reading.vision_model, reading.window),
    )


def _is_urgent(finding: Finding, graph: Snapshot) -> bool:
    entity = graph.entity(finding.id)
    return entity is not None and any(kind.dont_miss for kind in graph.broader(entity))


def _cautions(typed: Context, study: Study) -> Iterator[str]:
    ages = [age for age in (typed.age, study.age) if age is not None]
    if any(age < ADULT for age in ages):
        yield CHILD
    if ages and max(ages) - min(ages) > 1:
        yield _mismatch("age", study.age, typed.age)
    if typed.sex and study.sex and typed.sex != study.sex:
        yield _mismatch("sex", study.sex, typed.sex)


def _mismatch(what: str, stated: object, typed: object) -> str:
    return (
        f"The film's header gives the {what} as {stated}, but {typed} was entered, and used. "
        "Check that it is this patient's film."
    )
