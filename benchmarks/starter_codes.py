"""Rewrites the starter graph's codes.yaml from the open sources."""

import json
from collections import defaultdict

from apps.graph.starter import CODES, read_starter
from benchmarks import open_sources
from benchmarks.matching import ACCEPTED, HOMONYMS, MISREFERENCED, cross_references, match
from ml.graph.schema import EntityType
from ml.graph.snapshot import Snapshot

HEADER = """\
# Written by `python -m benchmarks.starter_codes`; see docs/starter-graph.md. Do not edit.
# Matched by name, and not reviewed by a clinician. The codes come from:
#   DOID and its ICD10CM, MESH and UMLS cross-references: the Human Disease Ontology (CC0)
#   HP and its UMLS cross-references: the Human Phenotype Ontology, https://hpo.jax.org
#   SYMP: the Symptom Ontology (CC0)
#   DrugCentral: DrugCentral (CC BY-SA)
#   RadLex: the RSNA's RadLex, by way of anatomiclocations.org (ISC)
"""

SIGNS = (EntityType.SYMPTOM, EntityType.FINDING)
# Each system's reader, the types that it codes, and the cross-references taken from it.
SYSTEMS = {
    "DOID": (open_sources.disease_ontology, [EntityType.DISEASE], ["ICD10CM", "MESH", "UMLS"]),
    "HP": (open_sources.hpo, SIGNS, ["UMLS"]),
    "SYMP": (open_sources.symptom_ontology, SIGNS, []),
    "DrugCentral": (open_sources.drugcentral_drugs, [EntityType.DRUG], []),
    "RadLex": (open_sources.radlex, [EntityType.ANATOMY], []),
}


def find_codes(graph: Snapshot) -> dict[str, list[str]]:
    codes = defaultdict(list)
    for system, (read, kinds, others) in SYSTEMS.items():
        terms = read()
        references = cross_references(terms, others)
        for kind in kinds:
            entities = (entity for entity in graph.of_type(kind) if entity.id not in HOMONYMS)
            for entity, term in match(entities, terms, ACCEPTED[system]).items():
                codes[entity.id].append(term.code)
                if kind != EntityType.DISEASE or entity.name not in MISREFERENCED:
                    codes[entity.id] += references[term.code]
    return codes


def main() -> None:
    graph = read_starter()
    codes = find_codes(graph)
    lines = (f"{json.dumps(id)}: {json.dumps(codes[id])}\n" for id in sorted(codes))
    CODES.write_text(HEADER + "".join(lines))
    print("| Type | Entities | With a code |\n|---|---|---|")
    for kind in EntityType:
        entities = graph.of_type(kind)
        if coded := sum(entity.id in codes for entity in entities):
            print(f"| {kind} | {len(entities)} | {coded} |")


if __name__ == "__main__":
    main()
