from collections.abc import Mapping
from dataclasses import dataclass, replace

from ml.graph.prediction import Predict
from ml.graph.schema import EntityType
from ml.graph.snapshot import Entity, Snapshot
from ml.reasoning.applications import CARE, explaining, predicted
from ml.reasoning.checks import Checks
from ml.reasoning.context import Context
from ml.reasoning.differential import Condition, differential
from ml.reasoning.hypotheses import Hypothesis
from ml.reasoning.notes.course import COURSES
from ml.reasoning.patient import Patient, understand
from ml.reasoning.questions import Question, questions
from ml.reasoning.referrals import Referral, referrals
from ml.reasoning.stakes import LEADING, in_question
from ml.reasoning.treatment import Treatment, treatments
from ml.reasoning.understood import Understood, names, understood
from ml.reasoning.workup import Inspection, inspections
from ml.vision.reading import Finding, Ruling

# The link model's queries are half of a re-assessment's time.
CONDITIONS_ASKED = 3
SIGNS_ASKED = 5  # a note gives the chief ones first


@dataclass(frozen=True)
class Advice:
    findings: tuple[Finding, ...]
    not_assessed: tuple[str, ...]
    """Findings in the graph that the classifier has no way to look for."""
    differential: tuple[Condition, ...]
    predicted_conditions: tuple[Hypothesis, ...]
    """Links that AHTM expects from a condition to one of the patient's symptoms or findings."""
    inspections: tuple[Inspection, ...]
    questions: tuple[Question, ...]
    referrals: tuple[Referral, ...]
    treatments: tuple[Treatment, ...]
    understood: Understood
    unchecked: tuple[str, ...]
    """Allergies, medications and conditions that are unknown, or that were read as denied."""


def advise(
    findings: list[Finding],
    context: Context,
    graph: Snapshot,
    predict: Predict,
    rulings: Mapping[str, Ruling] | None = None,
) -> Advice:
    """`findings` is empty when there is no film. `rulings` are a clinician's, by entity id."""
    rulings = rulings or {}
    findings = [replace(finding, ruling=rulings.get(finding.id)) for finding in findings]
    patient = understand(context, graph)
    conditions = differential(findings, patient, graph)
    pursued = _pursued(conditions, rulings)
    leading, at_stake = pursued[:LEADING], in_question(pursued)
    checks = Checks(patient, graph)
    suspected = [graph.entities[condition.id] for condition in leading[:CONDITIONS_ASKED]]
    care = predicted(suspected, CARE, graph, predict)
    assessed = {finding.id for finding in findings}
    others = [entity for entity in graph.of_type(EntityType.FINDING) if entity.id not in assessed]
    return Advice(
        findings=tuple(findings),
        not_assessed=names(others if findings else ()),
        differential=tuple(conditions),
        predicted_conditions=_conditions(findings, patient, suspected, graph, predict),
        inspections=tuple(inspections(at_stake, care, checks, graph, has_film=bool(findings))),
        questions=tuple(questions(at_stake, patient, graph)),
        referrals=tuple(referrals(at_stake, patient, graph)),
        treatments=tuple(treatments(leading, care, checks, graph)),
        understood=understood(patient),
        unchecked=patient.unchecked,
    )


def _pursued(conditions: list[Condition], rulings: Mapping[str, Ruling]) -> list[Condition]:
    """Less the rejected ones. A confirmed one comes first, and counts as much as the likeliest."""
    standing = [c for c in conditions if rulings.get(c.id) != "rejected"]
    confirmed = [replace(c, score=standing[0].score) for c in standing if c.id in rulings]
    return confirmed + [condition for condition in standing if condition.id not in rulings]


def _conditions(
    findings: list[Finding],
    patient: Patient,
    suspected: list[Entity],
    graph: Snapshot,
    predict: Predict,
) -> tuple[Hypothesis, ...]:
    flagged = [graph.entities[f.id] for f in findings if f.present and f.id in graph.entities]
    symptoms = [symptom for symptom in patient.present if symptom.id not in COURSES]
    links = explaining([*symptoms, *flagged][:SIGNS_ASKED], suspected, graph, predict)
    return tuple(link for link in links if patient.may_have(graph.entities[link.head.id]))[:LEADING]
