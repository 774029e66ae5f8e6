"""From the words of a source's statement to our entities."""

from networkx import DiGraph, descendants

from apps.graph.exchange.records import Term
from benchmarks.matching import ACCEPTED, all_names, index
from benchmarks.open_sources import Statement
from benchmarks.spelling import plain
from ml.graph.schema import EntityType
from ml.graph.snapshot import Entity, Snapshot

LONGEST_NAME = 6  # words
SHORTEST_NAME = 4  # letters, in prose: "ASA" and "fit" turn up by accident


class Linker:
    def __init__(
        self, graph: Snapshot, ontology: list[Term], parents: list[tuple[str, str]]
    ) -> None:
        diseases = graph.of_type(EntityType.DISEASE)
        self._same = index(diseases, lambda entity: (*_own_names(entity), *entity.codes))
        self._diseases = index(diseases, lambda entity: (*all_names(entity), *entity.codes))
        self._terms = index(ontology, lambda term: (term.name, term.code, *term.codes))
        self._upward = DiGraph((plain(child), plain(parent)) for child, parent in parents)
        # A drug's other synonyms include its ingredients; a symptom's are lay words or kinds of it.
        self._named = {
            EntityType.DRUG: index(graph.of_type(EntityType.DRUG), _own_names),
            EntityType.SYMPTOM: index(graph.of_type(EntityType.SYMPTOM), all_names),
        }

    def same(self, statement: Statement) -> set[Entity]:
        """The statement's very condition."""
        return {entity for key in _keys(statement) for entity in self._same[key]}

    def covering(self, statement: Statement) -> set[Entity]:
        """Also those that have it as a synonym, or as a subtype in the Disease Ontology."""
        keys = _keys(statement)
        for name in {plain(term.name) for key in keys for term in self._terms[key]}:
            above = descendants(self._upward, name) if name in self._upward else ()
            keys |= {plain(term.code) for one in (name, *above) for term in self._terms[one]}
        return {entity for key in keys for entity in self._diseases[key]}

    def named(self, kind: EntityType, name: str) -> set[Entity]:
        return set(self._named[kind][plain(name)])

    def mentioned(self, kind: EntityType, prose: str) -> set[Entity]:
        words = plain(prose).split()
        phrases = {
            " ".join(words[at : at + length])
            for at in range(len(words))
            for length in range(1, LONGEST_NAME + 1)
        }
        known = phrases & self._named[kind].keys()
        return {e for name in known if len(name) >= SHORTEST_NAME for e in self._named[kind][name]}


def _keys(statement: Statement) -> set[str]:
    return {plain(key) for key in (statement.condition, *statement.codes)}


def _own_names(entity: Entity) -> list[str]:
    accepted = ACCEPTED["DrugCentral" if entity.type == EntityType.DRUG else "DOID"]
    return [entity.name, *(name for name in entity.synonyms if name in accepted)]
