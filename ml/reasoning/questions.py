"""The symptoms whose presence or absence would say most about which condition it is."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from math import log2

from ml.graph.schema import Relation
from ml.graph.snapshot import Entity, Path, Snapshot
from ml.reasoning.differential import Condition
from ml.reasoning.evidence import Evidence, evidence, total
from ml.reasoning.patient import Patient
from ml.reasoning.stakes import LEADING, doubt, stakes

LENGTH = 3
LEAK = 0.02  # how often the answer is yes with a condition that does not record the symptom
LEAK_PER_CAUSE, MAX_LEAK = 0.001, 0.3
CERTAINTY = 0.95
LOOSE = 0.4  # of those who have a recorded symptom, the share with a given narrower kind of it
UNLISTED = 0.1  # the weight of whatever is not in question, so that a lone condition is confirmed
WORTH_ASKING = 0.01  # bits
TELLING_SHARE = 1 / 3

Prior = dict[Entity, float]


@dataclass(frozen=True)
class Question:
    name: str
    """The symptom to ask about."""
    score: float
    """The information that the answer is expected to give, in bits."""
    favours: tuple[str, ...]
    """The conditions that a yes speaks for."""
    against: tuple[str, ...]
    """The leading conditions that a yes speaks against."""
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True)
class _Answer:
    """The chance of a yes."""

    leak: float
    """With a condition that does not record the symptom."""
    recorded: dict[Entity, tuple[float, Path]]
    """With each one that does, and the triples that say so."""

    def yes(self, prior: Prior) -> float:
        return self.leak + sum(prior[d] * (p - self.leak) for d, (p, _) in self.recorded.items())

    def information(self, prior: Prior) -> float:
        """The mutual information between the answer and the condition."""
        usual = doubt(self.leak)
        noise = usual + sum(prior[d] * (doubt(p) - usual) for d, (p, _) in self.recorded.items())
        return doubt(self.yes(prior)) - noise


def questions(conditions: list[Condition], patient: Patient, graph: Snapshot) -> list[Question]:
    weights = stakes(conditions)
    whole = sum(weights) / (1 - UNLISTED)
    prior = {graph.entities[c.id]: w / whole for c, w in zip(conditions, weights, strict=True)}
    absent = {kind for symptom in patient.absent for kind in graph.narrower(symptom)}
    answered = absent.union(*map(graph.broader, patient.present))
    answers = _answers(prior, absent, graph)
    found: list[Question] = []
    for symptom in sorted(answers, key=lambda s: (-answers[s].information(prior), s.name)):
        if len(found) == LENGTH:
            break
        if symptom in answered or not _possible(symptom, patient, graph):
            continue
        if question := _question(symptom, answers[symptom], prior):
            found.append(question)
            answered.update(graph.broader(symptom), graph.narrower(symptom))
    return found


def _answers(
    diseases: Iterable[Entity], absent: Container[Entity], graph: Snapshot
) -> dict[Entity, _Answer]:
    triples = [t for d in diseases for t in graph.outgoing(d, Relation.DISEASE_SYMPTOM)]
    found = {triple.tail: _Answer(_leak(triple.tail, graph), {}) for triple in triples}
    related = {s: ((1, graph.broader(s)), (LOOSE, graph.narrower(s))) for s in found}
    for triple in (triple for triple in triples if triple.tail not in absent):
        for share, symptoms in related[triple.tail]:
            chance = min(share * triple.strength, CERTAINTY)
            for symptom in symptoms.keys() & found.keys():
                answer = found[symptom]
                if chance > answer.recorded.get(triple.head, (answer.leak,))[0]:
                    answer.recorded[triple.head] = chance, (triple, *symptoms[symptom])
    return found


def _leak(symptom: Entity, graph: Snapshot) -> float:
    """Fatigue goes with so much that a condition's silence about it means little."""
    causes = len(graph.incoming(symptom, Relation.DISEASE_SYMPTOM))
    return min(LEAK + LEAK_PER_CAUSE * causes, MAX_LEAK)


def _question(symptom: Entity, answer: _Answer, prior: Prior) -> Question | None:
    bits, yes = answer.information(prior), answer.yes(prior)
    # Each condition that a yes speaks for is credited by how much it does.
    shares = {d: prior[d] * p * log2(p / yes) for d, (p, _) in answer.recorded.items() if p > yes}
    if bits < WORTH_ASKING or not shares:
        return None
    favoured = sorted(shares, key=lambda disease: -shares[disease])
    # If it would say more without its main reason, too many share it for it to separate them.
    rest = {d: chance for d, chance in answer.recorded.items() if d != favoured[0]}
    if _Answer(answer.leak, rest).information(prior) >= bits:
        return None
    scale = bits / sum(shares.values())
    terms = tuple(
        evidence(f"A yes speaks for {d.name}", scale * shares[d], *answer.recorded[d][1])
        for d in favoured
    )
    against = tuple(disease.name for disease in list(prior)[:LEADING] if disease not in shares)
    return Question(symptom.name, total(terms), tuple(d.name for d in favoured), against, terms)


def _possible(symptom: Entity, patient: Patient, graph: Snapshot) -> bool:
    """By its own limits of sex and age. Few symptoms have any, so by those of its causes too."""
    if not all(map(patient.may_have, graph.broader(symptom))):
        return False
    kinds = graph.narrower(symptom)
    causes = {t.head for kind in kinds for t in graph.incoming(kind, Relation.DISEASE_SYMPTOM)}

    def ruled_out(limited: Callable[[Entity], object]) -> bool:
        some = list(filter(limited, causes))
        return len(some) >= TELLING_SHARE * len(causes) and not any(map(patient.may_have, some))

    return not ruled_out(lambda d: d.sex) and not ruled_out(lambda d: d.max_age is not None)
