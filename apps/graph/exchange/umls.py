"""The UMLS Metathesaurus in Rich Release Format: a subset that a licensed site has made."""

from collections.abc import Callable, Iterator
from io import TextIOWrapper
from typing import IO

from apps.graph.exchange.records import MAX_TERMS, MAX_TRIPLES, BadFile, Ontology, Term, refuse_past
from ml.graph.schema import EntityType, Relation

SEMANTIC_TYPES = {
    EntityType.DISEASE: (
        "Disease or Syndrome",
        "Neoplastic Process",
        "Mental or Behavioral Dysfunction",
        "Injury or Poisoning",
        "Pathologic Function",
        "Congenital Abnormality",
        "Acquired Abnormality",
        "Anatomical Abnormality",
    ),
    # A "Finding" there is any observation. Ours are what a chest film shows.
    EntityType.SYMPTOM: ("Sign or Symptom", "Finding"),
    EntityType.DRUG: ("Pharmacologic Substance", "Antibiotic"),
    EntityType.INSPECTION: ("Diagnostic Procedure", "Laboratory Procedure"),
    EntityType.THERAPY: ("Therapeutic or Preventive Procedure",),
    EntityType.ANATOMY: (
        "Body Part, Organ, or Organ Component",
        "Body Location or Region",
        "Body Space or Junction",
        "Body System",
        "Tissue",
    ),
}
# MRREL has every link in both directions, so one of each pair of labels is enough.
RELATIONS = {
    "isa": Relation.IS_A,
    "part_of": Relation.PART_OF,
    "has_finding_site": Relation.FINDING_SITE,
    "disease_has_associated_anatomic_site": Relation.ASSOCIATED_ANATOMIC_SITE,
    "has_member": Relation.HAS_MEMBER,
    "has_manifestation": Relation.DISEASE_SYMPTOM,
    "may_be_treated_by": Relation.REGULAR_MEDICATION,
}
FIELDS = {"MRSTY.RRF": 6, "MRCONSO.RRF": 18, "MRREL.RRF": 16}

Opener = Callable[[str], IO[bytes]]


def read_umls(names: list[str], open_file: Opener, tick: Callable[[], None]) -> Ontology:
    """`names` are those of the files in a folder or an archive. `tick` is called for each row."""
    found = {name.rpartition("/")[2].upper(): name for name in names}
    if missing := [name for name in FIELDS if name not in found]:
        raise BadFile(f"a UMLS subset needs {', '.join(FIELDS)}, and {missing[0]} is missing")

    def rows(name: str) -> Iterator[list[str]]:
        with TextIOWrapper(open_file(found[name]), "utf-8-sig") as file:
            for line, text in enumerate(file, 1):
                tick()
                if len(fields := text.split("|")) == FIELDS[name] + 1:
                    yield fields
                elif text.strip():
                    raise BadFile(f"line {line} of {name} does not have {FIELDS[name]} fields")

    terms = _typed(rows("MRSTY.RRF"))
    _name(terms, rows("MRCONSO.RRF"))
    terms = {cui: term for cui, term in terms.items() if term.name}
    return Ontology({term.code: term for term in terms.values()}, _links(terms, rows("MRREL.RRF")))


def _typed(rows: Iterator[list[str]]) -> dict[str, Term]:
    kinds = {name: kind for kind, names in SEMANTIC_TYPES.items() for name in names}
    terms: dict[str, Term] = {}
    for cui, _, _, semantic_type, *_ in rows:
        if semantic_type in kinds:
            terms.setdefault(cui, Term(f"UMLS:{cui}", kinds[semantic_type]))
            refuse_past(MAX_TERMS, len(terms), "concepts")
    return terms


def _name(terms: dict[str, Term], rows: Iterator[list[str]]) -> None:
    for cui, language, status, _, form, _, preferred, *_, text, _, suppress, _, _ in rows:
        if cui in terms and language == "ENG" and suppress == "N":
            terms[cui].synonyms.append(text)
            if (status, form, preferred) == ("P", "PF", "Y") or not terms[cui].name:
                terms[cui].name = text


def _links(terms: dict[str, Term], rows: Iterator[list[str]]) -> list[tuple[str, Relation, str]]:
    """A row says how its second concept relates to its first."""
    links: dict[tuple[str, Relation, str], None] = {}
    for first, _, _, _, second, _, _, label, *_, suppress, _, _ in rows:
        if label in RELATIONS and suppress == "N" and first in terms and second in terms:
            links[terms[second].code, RELATIONS[label], terms[first].code] = None
            refuse_past(MAX_TRIPLES, len(links), "links")
    return list(links)
