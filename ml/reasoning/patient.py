"""A typed context, resolved against the graph."""

import re
from dataclasses import dataclass
from functools import lru_cache

from ml.graph.schema import EntityType, Relation
from ml.graph.snapshot import Entity, Snapshot
from ml.reasoning.context import Context
from ml.reasoning.terms import Lexicon

# Doses, and ways of saying that there is nothing to list.
_NO_DRUG = re.compile(
    r"((\d+|\d*(mg|mcg|g|ml|units?)|once|twice|daily|od|bd|bid|tds|tid|prn"
    r"|nkda|no|known|drug|allergy|allergies)( |$))+"
)


@dataclass(frozen=True)
class Patient:
    age: int | None = None
    sex: str = ""
    present: tuple[Entity, ...] = ()
    absent: tuple[Entity, ...] = ()
    allergies: tuple[Entity, ...] = ()
    medications: tuple[Entity, ...] = ()
    conditions: tuple[Entity, ...] = ()
    unread: tuple[str, ...] = ()
    """Words of the symptom text that played no part."""
    unchecked: tuple[str, ...] = ()
    """Allergies, medications and conditions that no warning could take into account."""


def understand(context: Context, graph: Snapshot) -> Patient:
    symptoms, drugs, diseases = _lexicons(graph)
    told, absent = symptoms.read(context.text), symptoms.read(context.absent)
    allergies = drugs.read("\n".join(context.allergies))
    medications = drugs.read("\n".join(context.medications))
    conditions = diseases.read("\n".join(context.conditions))
    unknown = allergies.unread + medications.unread + conditions.unread
    denied = dict.fromkeys(told.denied + absent.present + absent.denied)
    return Patient(
        age=context.age,
        sex=context.sex,
        present=told.present,
        absent=tuple(symptom for symptom in denied if symptom not in told.present),
        allergies=allergies.present + allergies.denied,  # "cannot take X" is no denial here
        medications=medications.present,
        conditions=conditions.present,
        unread=told.unread + absent.unread,
        unchecked=tuple(words for words in unknown if not _NO_DRUG.fullmatch(words)),
    )


@lru_cache(maxsize=1)
def _lexicons(graph: Snapshot) -> tuple[Lexicon, Lexicon, Lexicon]:
    # An ontology brings thousands of symptoms that lead to no disease. They must not swallow words.
    symptoms = graph.of_type(EntityType.SYMPTOM)
    caused = [symptom for symptom in symptoms if graph.incoming(symptom, Relation.DISEASE_SYMPTOM)]
    telling = {other for s in caused for other in graph.broader(s) | graph.narrower(s)}
    return (
        Lexicon(symptom for symptom in symptoms if symptom in telling),
        Lexicon(graph.of_type(EntityType.DRUG) + graph.of_type(EntityType.DRUG_CLASS)),
        Lexicon(graph.of_type(EntityType.DISEASE)),
    )
