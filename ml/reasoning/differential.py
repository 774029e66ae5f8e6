"""Rank conditions by naive Bayes. A condition's score is the sum of its evidence, in log odds."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from math import log

from ml.graph.schema import PREVALENCE, Relation
from ml.graph.snapshot import Entity, Path, Snapshot, Triple
from ml.reasoning.evidence import Evidence, evidence, strongest_first, total
from ml.reasoning.patient import Patient
from ml.vision.reading import Finding

LENGTH = 10
USUAL_PREVALENCE = "uncommon"
LEAK = 0.02  # how often a symptom or unlabelled finding is there with nothing to explain it
RAREST_LEAK = 0.002
CERTAINTY = 0.95  # no absence rules a condition out by itself
LOOSE_MATCH = 0.4  # at most, for a symptom that is more specific than the one recorded
UNRECORDED = 3.0  # a specific symptom is commoner than the graph says: many list only the broad one
ZERO_SHOT_RATIO = 3.0  # an assumption: there are no labels to measure a likelihood ratio on
MIN_RATIO, MAX_RATIO = 0.25, 40.0  # the labels behind the probabilities are text-mined, and noisy
OVERLAP = 0.6  # findings on one film are correlated, so each further one counts for less
UNEXPLAINED = 0.25  # of a labelled finding's prevalence, the part that no condition accounts for
MIN_SUPPORT = 0.5  # so that being common is not enough to be listed
NEGLIGIBLE = 0.05

Terms = Iterator[tuple[Entity, Evidence]]


@dataclass(frozen=True)
class Condition:
    id: str
    name: str
    synonyms: tuple[str, ...]
    score: float
    dont_miss: bool
    departments: tuple[str, ...]
    evidence: tuple[Evidence, ...]


def differential(findings: list[Finding], patient: Patient, graph: Snapshot) -> list[Condition]:
    """Only conditions that a flagged finding or a symptom speaks for, best first."""
    terms: dict[Entity, list[Evidence]] = defaultdict(list)
    for disease, term in (*_flagged(findings, graph), *_present(patient, graph)):
        if term.weight > NEGLIGIBLE and patient.may_have(disease):
            terms[disease].append(term)
    terms = {disease: found for disease, found in terms.items() if total(found) >= MIN_SUPPORT}
    atypical = _atypical(list(terms), findings, patient, graph)
    for disease, term in (*_not_flagged(findings, graph), *_absent(patient, graph), *atypical):
        if disease in terms and term.weight < -NEGLIGIBLE:
            terms[disease].append(term)
    conditions = [_condition(disease, found, graph) for disease, found in terms.items()]
    return sorted(conditions, key=lambda condition: (-condition.score, condition.name))[:LENGTH]


def _condition(disease: Entity, terms: list[Evidence], graph: Snapshot) -> Condition:
    prior = log(_prevalence(disease) / PREVALENCE[USUAL_PREVALENCE])
    how_common = disease.prevalence.replace("_", " ") or "not recorded"
    reasons = (*strongest_first(terms), evidence(f"Prevalence: {how_common}", prior))
    departments = tuple(t.tail.name for t in graph.outgoing(disease, Relation.CO_DEPARTMENT))
    return Condition(
        disease.id,
        disease.name,
        disease.synonyms,
        total(reasons),
        disease.dont_miss,
        departments,
        reasons,
    )


def _flagged(findings: list[Finding], graph: Snapshot) -> Terms:
    found = defaultdict(list)
    for finding in findings:
        if finding.flagged:
            for triple in _causes(finding, graph):
                found[triple.head].append((_finding_weight(finding, triple), finding, triple))
    for disease, terms in found.items():
        for place, (weight, finding, triple) in enumerate(sorted(terms, key=lambda t: -t[0])):
            note = " (zero-shot)" if finding.kind == "zero_shot" else ""
            summary = f"{finding.name} flagged{note}"
            yield disease, evidence(summary, weight * OVERLAP**place, triple)


def _not_flagged(findings: list[Finding], graph: Snapshot) -> Terms:
    for finding in findings:
        if finding.kind == "trained" and finding.threshold is not None and not finding.flagged:
            for triple in _causes(finding, graph):
                weight = _finding_weight(finding, triple)
                yield triple.head, evidence(f"{finding.name} not flagged", weight, triple)


def _causes(finding: Finding, graph: Snapshot) -> list[Triple]:
    entity = graph.entities.get(finding.id)
    return graph.incoming(entity, Relation.DISEASE_FINDING) if entity else []


def _finding_weight(finding: Finding, triple: Triple) -> float:
    """How much likelier the classifier's score is with the condition than without it."""
    if finding.prevalence is None:
        background, ratio = LEAK, ZERO_SHOT_RATIO
    else:
        background = finding.prevalence * UNEXPLAINED
        ratio = min(max(_odds(finding.score) / _odds(finding.prevalence), MIN_RATIO), MAX_RATIO)
    return log((1 + triple.strength * (ratio - 1)) / (1 + background * (ratio - 1)))


def _odds(probability: float) -> float:
    return probability / max(1 - probability, 1e-6)


def _present(patient: Patient, graph: Snapshot) -> Terms:
    for symptom in _distinct(patient.present, implied_by=graph.broader):
        narrower, broader = graph.narrower(symptom), graph.broader(symptom)
        cases = _cases(narrower, graph)
        # The rarer a symptom, the more a condition gains by explaining it.
        ratios = _matches(narrower, 1 / min(max(cases, RAREST_LEAK), LEAK), graph)
        # Many a cough is productive, but hardly any headache is a thunderclap.
        share = UNRECORDED * cases / _cases(narrower | broader, graph) if cases else 1
        for disease, match in _matches(broader, min(share, LOOSE_MATCH) / LEAK, graph).items():
            ratios[disease] = max(match, ratios.get(disease, match), key=lambda m: m[0])
        for disease, (ratio, path) in ratios.items():
            yield disease, evidence(f"{symptom.name} present", log(max(ratio, 1)), *path)


def _cases(symptoms: Iterable[Entity], graph: Snapshot) -> float:
    """How common they are, going by their causes."""
    causes = (t for symptom in symptoms for t in graph.incoming(symptom, Relation.DISEASE_SYMPTOM))
    return sum(_prevalence(triple.head) * triple.strength for triple in causes)


def _prevalence(disease: Entity) -> float:
    return PREVALENCE[disease.prevalence or USUAL_PREVALENCE]


def _absent(patient: Patient, graph: Snapshot) -> Terms:
    for symptom in _distinct(patient.absent, implied_by=graph.narrower):
        for disease, (chance, path) in _matches(graph.narrower(symptom), 1, graph).items():
            yield disease, evidence(f"{symptom.name} absent", log(1 - CERTAINTY * chance), *path)


def _atypical(
    diseases: list[Entity], findings: list[Finding], patient: Patient, graph: Snapshot
) -> Terms:
    """Fever and cough go with otitis, but whoever describes a case says that the ear hurts."""
    if not patient.present:
        return
    seen = {finding.id for finding in findings if finding.flagged}
    for symptom in patient.present:
        seen.update(related.id for related in graph.broader(symptom) | graph.narrower(symptom))
    for disease in diseases:
        symptoms, signs = (
            [triple for triple in graph.outgoing(disease, relation) if triple.grade == "usual"]
            for relation in (Relation.DISEASE_SYMPTOM, Relation.DISEASE_FINDING)
        )
        if symptoms and seen.isdisjoint(triple.tail.id for triple in symptoms + signs):
            weight = log(1 - CERTAINTY * max(triple.strength for triple in symptoms))
            yield disease, evidence("None of its usual symptoms was given", weight, *symptoms)


def _distinct(
    symptoms: tuple[Entity, ...], implied_by: Callable[[Entity], dict[Entity, Path]]
) -> list[Entity]:
    """Less those that another one implies: "productive cough" has already said "cough"."""
    implied = {other for symptom in symptoms for other in implied_by(symptom) if other != symptom}
    return [symptom for symptom in symptoms if symptom not in implied]


def _matches(
    symptoms: dict[Entity, Path], factor: float, graph: Snapshot
) -> dict[Entity, tuple[float, Path]]:
    """For each disease, its likeliest symptom among these: `factor` x its chance, and the path."""
    found = [
        (triple, path)
        for symptom, path in symptoms.items()
        for triple in graph.incoming(symptom, Relation.DISEASE_SYMPTOM)
    ]
    found.sort(key=lambda match: match[0].strength)
    return {triple.head: (factor * triple.strength, (triple, *path)) for triple, path in found}
