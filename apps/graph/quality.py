"""Signs that the graph needs a curator's attention."""

from django.db.models import Exists, OuterRef, Q

from apps.graph.models import Entity, Triple
from apps.graph.models.facts import EntityQuerySet
from apps.graph.store import read_graph
from ml.graph import snapshot
from ml.graph.schema import EntityType, Relation, entity_id
from ml.reasoning.safety import contraindication
from ml.reasoning.treatment import RELATIONS as TREATS


def _has(end: str, *relations: Relation) -> Exists:
    triples = Triple.objects.in_use().filter(**{end: OuterRef("pk")})
    return Exists(triples.filter(relation__in=relations) if relations else triples)


def orphans() -> EntityQuerySet:
    return Entity.objects.present().filter(~_has("head"), ~_has("tail"))


def uninvestigated() -> EntityQuerySet:
    """Conditions that can enter a differential, and have no inspection to confirm them."""
    signs = _has("head", Relation.DISEASE_SYMPTOM, Relation.DISEASE_FINDING)
    diseases = Entity.objects.present().filter(type=EntityType.DISEASE)
    return diseases.filter(~_has("head", Relation.REQUIRED_INSPECTION), signs)


def contradictions() -> list[tuple[snapshot.Triple, snapshot.Path]]:
    """Each treatment that is forbidden in its own condition, with the triples that forbid it."""
    in_use = Triple.objects.in_use()
    relations = Relation.CONTRAINDICATED_IN, Relation.HAS_MEMBER, Relation.IS_A
    rules = in_use.filter(relation__in=relations)
    named = Entity.objects.filter(Q(pk__in=rules.values("head")) | Q(pk__in=rules.values("tail")))
    # A treatment can only be forbidden if some rule names both it and the condition.
    suspects = in_use.filter(head__in=named.filter(type=EntityType.DISEASE), relation__in=TREATS)
    triples = Triple.objects.filter(pk__in=rules.values("pk").union(suspects.values("pk")))
    ends = Q(pk__in=triples.values("head")) | Q(pk__in=triples.values("tail"))
    graph = read_graph(triples, Entity.objects.filter(ends))
    return [
        (triple, path)
        for triple in graph.triples.values()
        if triple.relation in TREATS and (path := contraindication(triple.tail, triple.head, graph))
    ]


def namesakes() -> list[tuple[Entity, Entity]]:
    """Likely duplicates: the second is named like a synonym of the first."""
    present = Entity.objects.present()
    owners = {
        entity_id(owner.type, synonym): owner
        for owner in present.exclude(synonyms="")
        for synonym in owner.plain().synonyms
    }
    found = present.in_bulk(owners, field_name="key")
    return [(owners[key], entity) for key, entity in found.items() if owners[key] != entity]
