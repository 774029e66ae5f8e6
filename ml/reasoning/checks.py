"""Conflicts between an inspection or treatment and the patient. None found is not "safe"."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ml.graph.schema import Relation
from ml.graph.snapshot import Entity, Path, Snapshot, Triple
from ml.reasoning.drug_checks import Allergen, Groups, Medication
from ml.reasoning.evidence import facts
from ml.reasoning.kinds import is_kind
from ml.reasoning.patient import PREGNANCY, Patient
from ml.reasoning.safety import Conflict

UNSAID = "whether the patient is pregnant was not given"

Rules = list[tuple[Triple, Path]]
"""The contraindications that an item has or inherits, nearest first, each with the path to it."""


@dataclass(frozen=True)
class Verdict:
    warnings: tuple[Conflict, ...]
    cautions: tuple[Conflict, ...]


class Checks:
    """One patient's allergies, conditions and medications, looked up once for many items."""

    def __init__(self, patient: Patient, graph: Snapshot) -> None:
        self.patient, self._graph = patient, graph
        self._allergens = [Allergen(entity, graph) for entity in patient.allergies]
        self._medications = [Medication(entity, graph) for entity in patient.medications]
        known = patient.conditions + patient.allergies + patient.age_groups
        self._known = {condition: graph.broader(condition) for condition in known}
        self._denied = {e for denied in patient.denied_conditions for e in graph.narrower(denied)}
        # Whoever has "kidney disease" may have the kidney failure that forbids a drug.
        self._open = {
            kind: path
            for condition in patient.conditions
            for kind, path in graph.narrower(condition).items()
            if path and patient.may_have(kind)
        }
        pregnancy = graph.entity(PREGNANCY)
        if pregnancy and patient.may_have(pregnancy):
            self._open[pregnancy] = ()

    def of(
        self, item: Entity, confirmed: Iterable[Entity] = (), suspected: Iterable[Entity] = ()
    ) -> Verdict:
        """As if the patient had the `confirmed` conditions, and might have the `suspected`."""
        graph = self._graph
        own = graph.broader(item)
        rules = [
            (triple, path)
            for group, path in own.items()
            for triple in graph.outgoing(group, Relation.CONTRAINDICATED_IN)
        ]
        known = self._known | {condition: graph.broader(condition) for condition in confirmed}
        warnings = (
            *(allergen.conflict(own) for allergen in self._allergens),
            *(self._forbids(condition, groups, rules) for condition, groups in known.items()),
            *(medication.conflict(own) for medication in self._medications),
        )
        settled = self._denied.union(*known.values())
        unsettled = [rule for rule in rules if rule[0].tail not in settled]
        return Verdict(
            tuple(warning for warning in warnings if warning),
            tuple(self._cautions(unsettled, suspected)),
        )

    def _forbids(self, condition: Entity, groups: Groups, rules: Rules) -> Conflict | None:
        for rule, path in rules:
            if rule.tail in groups:
                summary = self._reason(rule)
                if rule.tail != condition:
                    summary += f" ({condition.name})"
                triples = (*path, rule, *groups[rule.tail])
                return Conflict("contraindication", summary, facts(triples))
        return None

    def _cautions(self, rules: Rules, suspected: Iterable[Entity]) -> Iterator[Conflict]:
        if not rules:
            return
        doubts = {
            group: (f"{condition.name} is in the differential", path)
            for condition in reversed(list(suspected))
            for group, path in self._graph.broader(condition).items()
        }
        for kind, path in self._open.items():
            doubts[kind] = (f"the patient has {path[0].tail.name}" if path else UNSAID, path)
        for rule, path in rules:
            if doubt := doubts.pop(rule.tail, None):
                why, rest = doubt
                summary = f"{self._reason(rule)}. Check first: {why}"
                yield Conflict("check", summary, facts((*path, rule, *rest)))

    def _reason(self, rule: Triple) -> str:
        # A scan that an emergency calls for is weighed against its risk, and not withheld.
        if is_kind(rule.head, self._graph):
            return f"{rule.head.name}: a risk in {rule.tail.name}"
        return f"To be avoided in {rule.tail.name}"
