"""Symptoms that are present, absent, or usual and not mentioned."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from math import log, sqrt

from ml.graph.schema import Relation
from ml.graph.snapshot import Entity, Path, Snapshot
from ml.reasoning.patient import Patient
from ml.reasoning.weights.history import is_risk
from ml.reasoning.weights.term import CERTAINTY, Term, prevalence

LEAK = 0.02  # how often a symptom as common as cough is there with nothing to explain it
RAREST_LEAK = 0.0005
LOOSE = 0.3  # for each step by which a recorded symptom is broader than, or beside, the patient's
UNRECORDED = 3.0  # a specific symptom is commoner than the graph says: many list only the broad one
OWN_PART = 0.25  # the least that is left to a symptom that the condition records by name
MENTIONED = 0.3  # of the symptoms that a patient has, the share that a note gives
MAX_RISK = log(10)  # many people smoke or travel, however few conditions record it
USUAL = 0.6  # the strength from which a symptom is missed if it is not mentioned

Chances = dict[Entity, tuple[float, Path]]


class _Table:
    """What the graph says of each symptom, worked out when it is first needed."""

    def __init__(self, graph: Snapshot) -> None:
        self._graph = graph
        self.chances = cache(self._chances)
        self.leak = cache(self._leak)
        self._cases = cache(self._count)
        self.gains = cache(self._gains)
        self._causes = cache(lambda symptom: frozenset(self.chances(symptom)))

    def _chances(self, symptom: Entity) -> Chances:
        """For each disease, the likeliest kind of it."""
        found = [
            (triple.strength, (triple, *path))
            for kind, path in self._graph.narrower(symptom).items()
            for triple in self._graph.incoming(kind, Relation.DISEASE_SYMPTOM)
        ]
        found.sort(key=lambda each: (each[0], -len(each[1])))
        return {path[0].head: (chance, path) for chance, path in found}

    def _count(self, symptom: Entity) -> float:
        return sum(prevalence(d) * chance for d, (chance, _) in self.chances(symptom).items())

    def _leak(self, symptom: Entity) -> float:
        """Fatigue needs little explaining. A thunderclap, which few headaches are, needs more."""
        cases = self._cases(symptom)
        wholes = [self._cases(broader) for broader in self._graph.broader(symptom)]
        share = min(UNRECORDED * cases / max(wholes), 1) if cases else 1
        return max(LEAK * min(sqrt(cases), sqrt(max(wholes)) * share), RAREST_LEAK)

    def overlap(self, one: Entity, other: Entity) -> float:
        """How far they have the same causes, as nausea and vomiting do, but for the one in hand."""
        mine, theirs = self._causes(one), self._causes(other)
        return max(len(mine & theirs) - 1, 0) / sqrt(len(mine) * len(theirs) or 1)

    def _gains(self, symptom: Entity) -> Chances:
        """For each disease, the log of how much likelier it makes the symptom."""
        best: Chances = {}
        for broader, up in self._graph.broader(symptom).items():
            for disease, (chance, path) in self.chances(broader).items():
                steps = bool(up) + (bool(up) and len(path) > 1)
                ratio = chance * LOOSE**steps / self.leak(broader)
                if ratio > 1 and log(ratio) > best.get(disease, (0,))[0]:
                    best[disease] = log(ratio), (*path, *up)
        return best


@lru_cache(maxsize=1)
def _table(graph: Snapshot) -> _Table:
    return _Table(graph)


def for_symptoms(patient: Patient, graph: Snapshot) -> Iterator[Term]:
    """Sudden and tearing chest pain are one pain: the second adds only what is peculiar to it."""
    table = _table(graph)
    broader = {symptom: graph.broader(symptom) for symptom in patient.present}
    implied = {other for s, others in broader.items() for other in others if other != s}
    risks = {symptom for symptom in patient.present if is_risk(symptom, graph)}
    gained, overlaps = defaultdict(list), cache(table.overlap)
    for symptom in (symptom for symptom in patient.present if symptom not in implied):
        for disease, (gain, path) in table.gains(symptom).items():
            gained[disease].append(
                (min(gain, MAX_RISK) if symptom in risks else gain, symptom, path)
            )
    for disease, found in gained.items():
        counted: set[Entity] = set()
        earlier: list[Entity] = []
        for gain, symptom, path in sorted(found, key=lambda each: (-each[0], each[1].name)):
            shared = counted.intersection(broader[symptom])
            twice = max((table.gains(s).get(disease, (0,))[0] for s in shared), default=0)
            overlap = max((overlaps(symptom, other) for other in earlier), default=0)
            counted.update(broader[symptom])
            earlier.append(symptom)
            own = OWN_PART * gain if path[0].tail == symptom else 0
            weight = max(min(gain - twice, gain * (1 - overlap)), own)
            yield Term(disease, f"{symptom.name} present", weight, path, symptom in risks)


def against_symptoms(patient: Patient, graph: Snapshot) -> Iterator[Term]:
    """Less those that another absence implies, and those that a present symptom contradicts."""
    absent = set(patient.absent).difference(*map(graph.broader, patient.present))
    for symptom in patient.absent:
        if absent.intersection(graph.broader(symptom)) == {symptom}:
            for disease, (chance, path) in _table(graph).chances(symptom).items():
                yield Term(disease, f"{symptom.name} absent", log(1 - CERTAINTY * chance), path)


def unmentioned(diseases: Iterable[Entity], patient: Patient, graph: Snapshot) -> Iterator[Term]:
    """Fever and cough go with otitis, but whoever describes a case says that the ear hurts."""
    kin = (graph.broader(s) | graph.narrower(s) for s in patient.present)
    covered = set[Entity]().union(*kin, *map(graph.narrower, patient.absent))
    for disease in diseases if patient.present else ():
        triples = graph.outgoing(disease, Relation.DISEASE_SYMPTOM)
        if missed := tuple(t for t in triples if t.strength >= USUAL and t.tail not in covered):
            names = ", ".join(triple.tail.name for triple in missed)
            weight = sum(log(1 - MENTIONED * triple.strength) for triple in missed)
            yield Term(disease, f"Usual, but not mentioned: {names}", weight, missed)
