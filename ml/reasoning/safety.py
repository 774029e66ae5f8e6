"""Conflicts between an inspection or treatment and the patient. None found is not "safe"."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Literal

from ml.graph.schema import Relation
from ml.graph.snapshot import Entity, Path, Snapshot
from ml.reasoning.evidence import Fact, facts
from ml.reasoning.patient import Patient


@dataclass(frozen=True)
class Conflict:
    kind: Literal["allergy", "contraindication", "interaction", "duplicate", "check"]
    summary: str
    facts: tuple[Fact, ...]


def conflicts(item: Entity, patient: Patient, graph: Snapshot) -> tuple[Conflict, ...]:
    return tuple(_conflicts(item, patient, graph))


def contraindication(item: Entity, condition: Entity, graph: Snapshot) -> Path:
    """The triples that forbid `item` in `condition`, if there are any."""
    return _link(item, Relation.CONTRAINDICATED_IN, condition, graph)


def contraindications(graph: Snapshot) -> Iterator[tuple[Entity, Entity]]:
    """Every item and condition that have a `contraindication`."""
    covered = defaultdict(list)
    for entity in graph.entities.values():
        for broad in graph.broader(entity):
            covered[broad].append(entity)
    for broad, items in covered.items():
        for triple in graph.outgoing(broad, Relation.CONTRAINDICATED_IN):
            yield from product(items, covered[triple.tail])


def _conflicts(item: Entity, patient: Patient, graph: Snapshot) -> Iterator[Conflict]:
    own = graph.broader(item)
    for allergen in patient.allergies:
        theirs = graph.broader(allergen)
        if shared := next((group for group in theirs if group in own), None):
            summary = f"Allergy to {allergen.name}"
            if shared != allergen:
                summary += f", which may cross-react ({shared.name})"
            yield Conflict("allergy", summary, facts(own[shared] + theirs[shared]))
    for condition in dict.fromkeys(patient.conditions + patient.allergies + patient.age_groups):
        if path := contraindication(item, condition, graph):
            yield Conflict("contraindication", f"To be avoided in {condition.name}", facts(path))
    for drug in patient.medications:
        interacts = Relation.INTERACTS_WITH
        path = _link(item, interacts, drug, graph) or _link(drug, interacts, item, graph)
        if path and drug != item:
            yield Conflict("interaction", f"Interacts with {drug.name}", facts(path))


def _link(head: Entity, relation: Relation, tail: Entity, graph: Snapshot) -> Path:
    """A triple between the two or anything that they are a kind of, with the paths to it."""
    tails = graph.broader(tail)
    for group, path in graph.broader(head).items():
        for triple in graph.outgoing(group, relation):
            if triple.tail in tails:
                return (*path, triple, *tails[triple.tail])
    return ()
