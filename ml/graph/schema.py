"""The kinds of entity, and the relations that may join them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from unicodedata import normalize


class EntityType(StrEnum):
    DISEASE = "disease"
    SYMPTOM = "symptom"
    FINDING = "finding"
    INSPECTION = "inspection"
    DRUG = "drug"
    DRUG_CLASS = "drug_class"
    THERAPY = "therapy"
    DEPARTMENT = "department"
    ANATOMY = "anatomy"


class Relation(StrEnum):
    DISEASE_SYMPTOM = "disease_symptom"
    DISEASE_FINDING = "disease_finding"
    CONCURRENT_DISEASE = "concurrent_disease"
    REQUIRED_INSPECTION = "required_inspection"
    REGULAR_MEDICATION = "regular_medication"
    NON_DRUG_TREATMENT = "non_drug_treatment"
    CO_DEPARTMENT = "co_department"
    CONTRAINDICATED_IN = "contraindicated_in"
    INTERACTS_WITH = "interacts_with"
    HAS_MEMBER = "has_member"
    IS_A = "is_a"
    PART_OF = "part_of"
    FINDING_SITE = "finding_site"
    ASSOCIATED_ANATOMIC_SITE = "associated_anatomic_site"
    RESEMBLES = "resembles"
    TYPICAL_OF = "typical_of"


class Review(StrEnum):
    UNREVIEWED = "unreviewed"
    APPROVED = "approved"
    RETIRED = "retired"
    """Judged wrong. It is remembered, so that no import or prediction brings it back."""
    WITHDRAWN = "withdrawn"
    """Undone by a revert, a merge or a newer starter graph. It counts as never recorded."""


IN_USE = (Review.UNREVIEWED, Review.APPROVED)
HIERARCHIES = (Relation.IS_A, Relation.PART_OF, Relation.HAS_MEMBER)


# A prior weight among people who are sent for a chest radiograph or come to a clinic unwell.
PREVALENCE = {
    "very_common": 0.1,
    "common": 0.03,
    "uncommon": 0.008,
    "rare": 0.002,
    "very_rare": 0.0004,
}

DEFAULT_STRENGTH = 0.5

_FREQUENCY = {"usual": 0.8, "common": 0.45, "occasional": 0.15}
_ORDER = {"first-line": 1.0, "further": 0.5}
_CHOICE = {"first-line": 1.0, "alternative": 0.5}
_LIKENESS = {"close": 1.0, "partial": 0.4}


@dataclass(frozen=True)
class Signature:
    phrase: str
    """What stands between head and tail when a triple is read aloud."""
    pairs: tuple[tuple[EntityType, EntityType], ...]
    """The head and tail types allowed, the most usual first."""
    grades: dict[str, float] = field(default_factory=dict)
    """Words for strengths."""

    def grade(self, strength: float) -> str:
        """The nearest word, if the relation has such words."""
        return min(self.grades, key=lambda word: abs(self.grades[word] - strength), default="")


def _pairs(heads: str, tails: str) -> tuple[tuple[EntityType, EntityType], ...]:
    return tuple((EntityType(h), EntityType(t)) for h in heads.split() for t in tails.split())


SIGNATURES = {
    Relation.DISEASE_SYMPTOM: Signature("presents with", _pairs("disease", "symptom"), _FREQUENCY),
    Relation.DISEASE_FINDING: Signature("shows as", _pairs("disease", "finding"), _FREQUENCY),
    Relation.CONCURRENT_DISEASE: Signature("is complicated by", _pairs("disease", "disease")),
    Relation.REQUIRED_INSPECTION: Signature(
        "is investigated with", _pairs("disease", "inspection"), _ORDER
    ),
    Relation.REGULAR_MEDICATION: Signature("is treated with", _pairs("disease", "drug"), _CHOICE),
    Relation.NON_DRUG_TREATMENT: Signature("is managed by", _pairs("disease", "therapy"), _CHOICE),
    Relation.CO_DEPARTMENT: Signature("is seen in", _pairs("disease", "department")),
    Relation.CONTRAINDICATED_IN: Signature(
        "is to be avoided in", _pairs("drug drug_class inspection therapy", "disease")
    ),
    Relation.INTERACTS_WITH: Signature(
        "interacts with", _pairs("drug drug_class inspection therapy", "drug drug_class")
    ),
    Relation.HAS_MEMBER: Signature("includes", _pairs("drug_class", "drug drug_class")),
    Relation.IS_A: Signature("is a kind of", tuple((kind, kind) for kind in EntityType)),
    Relation.PART_OF: Signature("is part of", _pairs("anatomy", "anatomy")),
    Relation.FINDING_SITE: Signature("lies in", _pairs("finding disease", "anatomy")),
    Relation.ASSOCIATED_ANATOMIC_SITE: Signature(
        "also involves", _pairs("finding disease", "anatomy")
    ),
    Relation.RESEMBLES: Signature("looks like", _pairs("finding", "finding"), _LIKENESS),
    Relation.TYPICAL_OF: Signature("is typical of", _pairs("disease", "disease symptom")),
}


def fold(name: str) -> str:
    """A name as it is compared: without regard to case, spacing or how accents are encoded."""
    return " ".join(normalize("NFC", name.casefold()).split())


def identifier(words: str) -> str:
    """Words as a relation, type or column is spelled: "Co-department" is `co_department`."""
    return fold(words.replace("-", " ")).replace(" ", "_")


def distinct_names(names: Iterable[str]) -> tuple[str, ...]:
    """Each in its first spelling."""
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(fold(name), name)
    return tuple(first.values())


def sentence(head: str, relation: str, tail: str) -> str:
    return f"{head} {SIGNATURES[Relation(relation)].phrase} {tail}"


def entity_id(kind: str, name: str) -> str:
    """The id that an entity gets at birth, and keeps if it is renamed."""
    return f"{kind}:{fold(name)}"


def parse_strength(text: str, relation: Relation) -> float:
    """A number, a percentage or one of the relation's words; or `ValueError`."""
    grades = {identifier(word): value for word, value in SIGNATURES[relation].grades.items()}
    number = text.removesuffix("%").replace(",", ".")  # below 1, a comma can only be a decimal one
    try:
        value = grades.get(identifier(text)) or float(number) / (100 if text.endswith("%") else 1)
    except ValueError:
        value = -1
    if not 0 <= value <= 1:
        words = "".join(f", or {word}" for word in SIGNATURES[relation].grades)
        raise ValueError(f"the strength {text[:40]!r} should be from 0 to 1{words}")
    return value


def describe(relation: Relation) -> str:
    """What the relation may join, for an error message."""
    if relation == Relation.IS_A:
        return "is_a joins two entities of the same type."
    heads, tails = (
        " or ".join(dict.fromkeys(end)) for end in zip(*SIGNATURES[relation].pairs, strict=True)
    )
    return f"{relation} goes from {heads} to {tails}."
