"""Readers of the public sources that docs/starter-graph.md describes."""

import csv
import gzip
import json
import os
import sys
import tarfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from defusedxml import ElementTree

from apps.graph.exchange.obo import read_obo
from apps.graph.exchange.records import Term
from ml.graph.schema import EntityType


@dataclass(frozen=True)
class Statement:
    """What a source says of a condition, in the source's own words."""

    condition: str
    kind: str
    """treatment, symptoms, or one of DrugCentral's indication, off-label use, contraindication"""
    about: str
    """The name of a drug or symptom; from MedQuAD, prose."""
    codes: tuple[str, ...] = ()
    """The condition's."""


def disease_ontology() -> list[Term]:
    codes = defaultdict(list)
    for row in _rows("disease-ontology/allXREFinDO.tsv"):
        codes[row["id"]].append(row["xref"].strip().replace("UMLS_CUI:", "UMLS:"))
    # The tables have no synonyms; the radiology subset has them for its own terms.
    synonyms = {term.code: term.synonyms for term in _obo("disease-ontology/DO_RAD_slim.obo")}
    names = {row["id"]: row["label"] for row in _rows("disease-ontology/HumanDO.tsv")}
    return [
        Term(id, EntityType.DISEASE, name, synonyms.get(id, []), codes[id])
        for id, name in names.items()
    ]


def disease_ontology_parents() -> list[tuple[str, str]]:
    """The names of each term and its parent."""
    return [(row["label"], row["subClassOf"]) for row in _rows("disease-ontology/HumanDO.tsv")]


def hpo() -> list[Term]:
    return _obo("hpo/hp.obo.gz")


def symptom_ontology() -> list[Term]:
    return _obo("symptom-ontology/symp.obo")


def drugcentral_drugs() -> list[Term]:
    return [
        Term(f"DrugCentral:{row['id']}", EntityType.DRUG, row["name"], [], [])
        for row in _rows("drugcentral-2017/drug_names.csv")
    ]


def radlex() -> list[Term]:
    parts = json.loads(_path("anatomic-locations/body_parts.json").read_bytes())["bodyParts"]
    return [
        Term(f"RadLex:{id}", EntityType.ANATOMY, part["description"], part.get("synonyms", []), [])
        for part in parts
        if "_" not in (id := part["radlexId"])  # joined ids are this set's own, not RadLex's
    ]


def drugcentral_uses() -> Iterator[Statement]:
    drugs = {term.code: term.name for term in drugcentral_drugs()}
    for row in _rows("drugcentral-2017/drugcentral_indications.csv"):
        if drug := drugs.get(f"DrugCentral:{row['struct_id']}"):
            codes = (f"UMLS:{row['umls_cui']}",)
            yield Statement(row["concept_name"], row["relationship_name"], drug, codes)


def disease_ontology_symptoms() -> Iterator[Statement]:
    for row in _rows("disease-ontology/disease-symptom.tsv"):
        yield Statement(
            row["disease_label"], "symptoms", row["symptom_label"], (row["disease_id"],)
        )


def wikidata() -> Iterator[Statement]:
    for line in _path("wikidata-2020/WikiDiseaseData.jl").read_bytes().splitlines():
        item = json.loads(line)
        for kind, field in (("treatment", "TreatmentDrugs"), ("symptoms", "Symptons")):  # sic
            yield from (Statement(item["Disease"], kind, name) for name in item[field])


def medquad() -> Iterator[Statement]:
    with tarfile.open(_path("medquad/medquad_subset.tar.gz")) as archive:
        for member in archive:
            if not member.name.endswith(".xml"):
                continue
            page = ElementTree.parse(archive.extractfile(member))
            # A page's UMLS ids are left out: they also stand for single words of its title.
            for pair in page.iterfind(".//QAPair"):
                kind, answer = pair.find("Question").get("qtype"), pair.findtext("Answer", "")
                yield Statement(page.findtext("Focus", ""), kind, answer)


def onc_pairs() -> list[tuple[str, str]]:
    lines = _path("onc-ddi/ONC_High_Priority_Mapped.csv").read_text("utf-8-sig").splitlines()
    return [(row[0], row[2]) for row in csv.reader(lines, delimiter="$")]


def _path(name: str) -> Path:
    folder = os.environ.get("CLINKG_OPEN") or sys.exit("Set CLINKG_OPEN to the sources' folder")
    return Path(folder, name)


def _rows(name: str) -> Iterator[dict[str, str]]:
    with _path(name).open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file, delimiter="\t" if name.endswith(".tsv") else ",")


def _obo(name: str) -> list[Term]:
    with (gzip.open if name.endswith(".gz") else open)(_path(name), "rb") as file:
        return list(read_obo(file, "utf-8", None).terms.values())
