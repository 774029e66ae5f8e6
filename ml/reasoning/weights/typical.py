"""Whom a condition is typical of: by age, sex, the length of the illness, and circumstance."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import log

from ml.graph.schema import EntityType, Relation, entity_id
from ml.graph.snapshot import Entity, Snapshot, Triple
from ml.reasoning.notes.course import COURSES
from ml.reasoning.patient import AGE_GROUP, Patient
from ml.reasoning.weights.term import Term

SEXES = tuple(entity_id(EntityType.DISEASE, f"{sex} sex") for sex in ("female", "male"))
# Times the odds, where the patient fits and where they do not
ODDS = {"Age": (1.5, 0.25), "Sex": (1.5, 0.5), "Course": (1.5, 0.25), "Setting": (1.0, 0.2)}


def typical(diseases: Iterable[Entity], patient: Patient, graph: Snapshot) -> Iterator[Term]:
    """An unknown age, sex or course plays no part. A setting, such as travel, must be given."""
    root = graph.entity(AGE_GROUP)
    ages = graph.narrower(root) if root else {}
    told = {kind for e in patient.present + patient.conditions for kind in graph.broader(e)}
    known = {
        "Age": patient.age is not None,
        "Sex": bool(patient.sex),
        "Course": any(symptom.id in COURSES for symptom in patient.present),
        "Setting": bool(patient.present),
    }

    def axis(group: Entity) -> str:
        if group in ages or group.id in COURSES:
            return "Age" if group in ages else "Course"
        return "Sex" if group.id in SEXES else "Setting"

    for disease in diseases:
        axes: dict[str, list[Triple]] = defaultdict(list)
        for triple in graph.outgoing(disease, Relation.TYPICAL_OF):
            axes[axis(triple.tail)].append(triple)
        for name, triples in axes.items():
            if known[name]:
                fits = patient.may_have if name in ("Age", "Sex") else told.__contains__
                yield _term(disease, name, [t for t in triples if fits(t.tail)], triples)


def _term(disease: Entity, axis: str, fitting: list[Triple], triples: list[Triple]) -> Term:
    inside, outside = ODDS[axis]
    if fitting:
        return Term(disease, f"{axis} typical", log(inside), (fitting[0],))
    missing = f"Not given: {' or '.join(triple.tail.name for triple in triples)}"
    summary = missing if axis == "Setting" else f"{axis} not typical"
    return Term(disease, summary, log(outside), tuple(triples))
