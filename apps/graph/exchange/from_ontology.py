"""Draft what an ontology says. Nobody can correct its file, so what does not fit is left out."""

from contextlib import suppress
from dataclasses import replace

from apps.graph.exchange.outcome import Outcome
from apps.graph.exchange.records import MAX_TERMS, OWN_PREFIX, Ontology, Term, refuse_past
from apps.graph.exchange.resolver import Resolver, tidy
from apps.graph.hierarchy import circular
from apps.graph.models.facts import CODE
from ml.graph.schema import SIGNATURES, EntityType, distinct_names
from ml.graph.snapshot import Entity


def draft_ontology(ontology: Ontology, resolver: Resolver, outcome: Outcome) -> None:
    refuse_past(MAX_TERMS, len(ontology.terms), "terms")
    found = {}
    for term, entity in _matches(ontology, resolver):
        found[term.code] = resolver.put(_enriched(resolver.entities[entity.id], term))
    outcome.left_out = len(ontology.terms) - len(found)

    triples = resolver.draft.triples
    for head_code, relation, tail_code in ontology.links:
        head, tail = found.get(head_code), found.get(tail_code)
        if (
            head
            and tail
            and head.id != tail.id
            and (head.type, tail.type) in SIGNATURES[relation].pairs
        ):
            triples[head.id, relation, tail.id] = {}
        else:
            outcome.left_out += 1
    for key in circular(resolver.draft):
        del triples[key]
        outcome.left_out += 1


def _matches(ontology: Ontology, resolver: Resolver) -> list[tuple[Term, Entity]]:
    """By code or name; then by synonym, unless another term is that entity; or else a new one."""
    present = (entity for entity in resolver.entities.values() if not entity.withdrawn)
    coded = {(entity.type, code): entity for entity in present for code in entity.codes}
    matches, rest = [], []
    for term in ontology.terms.values():
        entity = (
            coded.get((EntityType.FINDING, term.code))
            or coded.get((term.type, term.code))
            or resolver.named(term.type, term.name)
        )
        if entity and not entity.withdrawn:
            matches.append((term, entity))
        else:
            rest.append(term)
    taken = {entity.id for _, entity in matches}
    for term in rest:
        entity = None
        with suppress(ValueError):  # a synonym of several
            entity = resolver.find(term.type, term.name)
        with suppress(ValueError):  # no usable name
            if entity is None or entity.id in taken:
                entity = resolver.create(term.type, term.name)
            taken.add(entity.id)
            matches.append((term, entity))
    return matches


def _enriched(entity: Entity, term: Term) -> Entity:
    names = [entity.name, *entity.synonyms]
    for name in (term.name, *term.synonyms):
        with suppress(ValueError):
            names.append(tidy(name))
    codes = [code for code in (term.code, *term.codes) if CODE.fullmatch(code)]
    codes = [code for code in codes if not code.startswith(f"{OWN_PREFIX}:")]
    return replace(
        entity, synonyms=distinct_names(names)[1:], codes=(*dict.fromkeys((*entity.codes, *codes)),)
    )
