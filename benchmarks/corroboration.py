"""How much of the starter graph open sources repeat, and where they say otherwise."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from itertools import chain, product

from apps.graph.starter import read_starter
from benchmarks import open_sources
from benchmarks.agreement import Pair, Said, Tally, expanded, kin, tally, unordered
from benchmarks.linking import Linker
from benchmarks.open_sources import Statement
from ml.graph.schema import EntityType, Relation
from ml.graph.snapshot import Snapshot

DRUG, SYMPTOM = EntityType.DRUG, EntityType.SYMPTOM
# What each kind of statement speaks for, and the type of the entity that it names.
KINDS = {
    "indication": (Relation.REGULAR_MEDICATION, DRUG),
    "off-label use": (Relation.REGULAR_MEDICATION, DRUG),
    "treatment": (Relation.REGULAR_MEDICATION, DRUG),
    "contraindication": (Relation.CONTRAINDICATED_IN, DRUG),
    "symptoms": (Relation.DISEASE_SYMPTOM, SYMPTOM),
}


def hear(linker: Linker, uses: list[Statement]) -> dict[Relation, Said]:
    said: dict[Relation, Said] = defaultdict(Said)
    listed = chain(uses, open_sources.disease_ontology_symptoms(), open_sources.wikidata())
    for statements, find in ((listed, linker.named), (open_sources.medquad(), linker.mentioned)):
        for statement in (one for one in statements if one.kind in KINDS):
            relation, kind = KINDS[statement.kind]
            ends = [linker.covering(statement), find(kind, statement.about)]
            said[relation].add(*(ends[::-1] if relation == Relation.CONTRAINDICATED_IN else ends))
    for names in open_sources.onc_pairs():
        one, other = (linker.named(DRUG, name) for name in names)
        said[Relation.INTERACTS_WITH].add(one, other)
        said[Relation.INTERACTS_WITH].add(other, one)
    return said


def edges(graph: Snapshot) -> dict[Relation, set[Pair]]:
    def written(relation: Relation) -> set[Pair]:
        return {(t.head, t.tail) for t in graph.triples.values() if t.relation == relation}

    interactions = expanded(graph, Relation.INTERACTS_WITH)
    return {
        Relation.REGULAR_MEDICATION: written(Relation.REGULAR_MEDICATION),
        Relation.CONTRAINDICATED_IN: set(expanded(graph, Relation.CONTRAINDICATED_IN)),
        Relation.INTERACTS_WITH: {unordered(*pair) for pair in interactions},
        Relation.DISEASE_SYMPTOM: written(Relation.DISEASE_SYMPTOM),
    }


def row(relation: Relation, count: Tally) -> str:
    edges, checkable = count.edges or 1, count.checkable or 1
    return (
        f"| `{relation}` | {count.edges:,} | {count.checkable:,} ({count.checkable / edges:.0%}) "
        f"| {count.corroborated:,} | {count.corroborated / edges:.0%} "
        f"| {count.corroborated / checkable:.0%} | {count.shuffled / checkable:.0%} |"
    )


def contradictions(graph: Snapshot, linker: Linker, uses: list[Statement]) -> Iterator[str]:
    forbidden = expanded(graph, Relation.CONTRAINDICATED_IN)
    contraindicated: set[Pair] = set()
    indicated: dict[Pair, set[str]] = defaultdict(set)
    for use in uses:
        drugs = linker.named(DRUG, use.about)
        if use.kind == "contraindication":  # one in a subtype leaves the others treatable
            contraindicated.update(product(drugs, linker.same(use)))
        elif use.kind == "indication":  # one in a subtype does conflict with a ban on them all
            diseases = {above for one in linker.covering(use) for above in graph.broader(one)}
            for pair in product(drugs, diseases):
                indicated[pair].add(use.condition)
    names = {pair: "; ".join(sorted(conditions)) for pair, conditions in indicated.items()}
    for drug, disease in contraindicated:
        if triple := graph.triples.get((disease.id, Relation.REGULAR_MEDICATION, drug.id)):
            also = f", but indicated in {names[drug, disease]}" if (drug, disease) in names else ""
            yield f"{triple} ({triple.grade}): DrugCentral has it contraindicated{also}"
    for pair in forbidden.keys() & names.keys():
        also = ", but contraindicated too" if pair in contraindicated else ""
        yield f"{forbidden[pair]}: DrugCentral has {pair[0].name} indicated in {names[pair]}{also}"


def missing(ours: set[Pair], said: Said) -> set[Pair]:
    theirs = ((one, other) for one, others in said.tails_of.items() for other in others - {one})
    return {unordered(*pair) for pair in theirs} - ours


def print_list(title: str, lines: list[str]) -> None:
    print(f"\n### {title} ({len(lines)})\n", *(f"- {line}" for line in sorted(lines)), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--missing", action="store_true", help="list the ONC pairs that we lack")
    arguments = parser.parse_args()
    graph, uses = read_starter(), list(open_sources.drugcentral_uses())
    linker = Linker(graph, open_sources.disease_ontology(), open_sources.disease_ontology_parents())
    said, ours, relatives = hear(linker, uses), edges(graph), cache(partial(kin, graph))
    print("| Relation | Edges | Checkable | Corroborated | Of edges | Of checkable | Shuffled |")
    print("|---|---|---|---|---|---|---|")
    for relation, pairs in ours.items():
        print(row(relation, tally(pairs, said[relation], relatives)))
    print_list("Contradicted", list(contradictions(graph, linker, uses)))
    if arguments.missing:
        lacking = missing(ours[Relation.INTERACTS_WITH], said[Relation.INTERACTS_WITH])
        print_list("ONC pairs that we lack", [f"{a.name} with {b.name}" for a, b in lacking])


if __name__ == "__main__":
    main()
