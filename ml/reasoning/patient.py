"""A typed context, resolved against the graph."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from ml.graph.schema import EntityType, Relation, entity_id
from ml.graph.snapshot import Entity, Snapshot
from ml.reasoning.context import Context
from ml.reasoning.terms import Lexicon

# Doses, and ways of saying that there is nothing to list.
_NO_DRUG = re.compile(
    r"((\d+|\d*(mg|mcg|g|ml|units?)|once|twice|daily|od|bd|bid|tds|tid|prn"
    r"|nkda|no|known|drug|allergy|allergies)( |$))+"
)
AGE_GROUP = entity_id(EntityType.DISEASE, "Age group")


@dataclass(frozen=True)
class Respelling:
    typed: str
    read_as: str


@dataclass(frozen=True)
class Patient:
    age: int | None = None
    sex: str = ""
    present: tuple[Entity, ...] = ()
    absent: tuple[Entity, ...] = ()
    allergies: tuple[Entity, ...] = ()
    medications: tuple[Entity, ...] = ()
    conditions: tuple[Entity, ...] = ()
    denied_conditions: tuple[Entity, ...] = ()
    """Said to be absent, as by "not pregnant"."""
    age_groups: tuple[Entity, ...] = ()
    """Such as "Age under 16": conditions that follow from the age alone."""
    unread: tuple[str, ...] = ()
    """Words of the symptom text that played no part."""
    unchecked: tuple[str, ...] = ()
    """Allergies, medications and conditions that no warning could take into account."""
    respelled: tuple[Respelling, ...] = ()

    def may_have(self, disease: Entity) -> bool:
        if self.sex and disease.sex and self.sex != disease.sex:
            return False
        return self.age is None or disease.occurs_at(self.age)


def understand(context: Context, graph: Snapshot) -> Patient:
    symptoms, allergens, drugs, diseases = _lexicons(graph)
    told, absent = (
        symptoms.read("\n".join((context.text, *context.symptoms))),
        symptoms.read(context.absent),
    )

    def kept(name: str, entities: Iterable[Entity]) -> tuple[Entity, ...]:
        return tuple(e for e in entities if f"{name}:{e.name}" not in context.struck)

    def left(name: str, phrases: Iterable[str]) -> tuple[str, ...]:
        return tuple(p for p in phrases if f"{name}:{p}" not in context.struck)

    present = kept("present", told.present)
    allergies = allergens.read("\n".join(context.allergies))
    medications = drugs.read("\n".join(context.medications))
    conditions = diseases.read("\n".join(context.conditions))
    unknown = allergies.unread + medications.unread + conditions.unread
    dropped = (f"{e.name} (read as denied)" for e in medications.denied + conditions.denied)
    # "Cannot take X" is no denial here.
    avoided = dict.fromkeys(graph.entities[e.id] for e in allergies.present + allergies.denied)
    denied = dict.fromkeys(told.denied + absent.present + absent.denied)
    return Patient(
        age=context.age,
        sex=context.sex,
        present=present,
        absent=kept("absent", (symptom for symptom in denied if symptom not in present)),
        allergies=kept("allergies", avoided),
        medications=kept("medications", medications.present),
        conditions=kept("conditions", conditions.present),
        denied_conditions=conditions.denied,
        age_groups=_age_groups(context.age, graph),
        unread=left("unread", told.unread + absent.unread),
        unchecked=left("unchecked", (*(w for w in unknown if not _NO_DRUG.fullmatch(w)), *dropped)),
    )


def _age_groups(age: int | None, graph: Snapshot) -> tuple[Entity, ...]:
    if age is None or (root := graph.entity(AGE_GROUP)) is None:
        return ()
    return tuple(group for group in graph.narrower(root) if group != root and group.occurs_at(age))


@lru_cache(maxsize=1)
def _lexicons(graph: Snapshot) -> tuple[Lexicon, ...]:
    # An ontology brings thousands of symptoms that lead to no disease. They must not swallow words.
    symptoms = graph.of_type(EntityType.SYMPTOM)
    caused = [symptom for symptom in symptoms if graph.incoming(symptom, Relation.DISEASE_SYMPTOM)]
    telling = {other for s in caused for other in graph.broader(s) | graph.narrower(s)}
    drugs = graph.of_type(EntityType.DRUG) + graph.of_type(EntityType.DRUG_CLASS)
    diseases = graph.of_type(EntityType.DISEASE)
    allergies = [_as_allergen(disease) for disease in diseases if disease.name.endswith(" allergy")]
    return (
        Lexicon(symptom for symptom in symptoms if symptom in telling),
        Lexicon(drugs + allergies),
        Lexicon(drugs),
        Lexicon(diseases),
    )


def _as_allergen(allergy: Entity) -> Entity:
    """In a list of allergies, "contrast" means "Contrast allergy"."""
    bare = (name.removesuffix(" allergy") for name in (allergy.name, *allergy.synonyms))
    return replace(allergy, synonyms=(*allergy.synonyms, *bare))
