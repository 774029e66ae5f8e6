"""An entity's facts, in the same few queries however many it has."""

from dataclasses import dataclass
from itertools import groupby

from django.db.models import Count, F, Window
from django.db.models.expressions import RawSQL
from django.db.models.functions import RowNumber
from django.db.models.lookups import Exact

from apps.graph.models import Entity, Triple
from apps.graph.models.facts import TripleQuerySet
from ml.graph.schema import IN_USE, SIGNATURES, Relation, Review

ENDS = ("head", "tail")
ORDER = (Exact(F("review"), str(Review.RETIRED)).asc(), "-strength", "pk")
POSITION = {str(relation): at for at, relation in enumerate(Relation)}
SAFETY = (Relation.CONTRAINDICATED_IN, Relation.INTERACTS_WITH)

_ABOVE = f"""
    WITH RECURSIVE above(id) AS (
        SELECT CAST(%s AS BIGINT)
        UNION
        SELECT CASE WHEN relation = %s THEN tail_id ELSE head_id END
        FROM above JOIN {Triple._meta.db_table}
            ON (head_id = above.id AND relation = %s) OR (tail_id = above.id AND relation = %s)
        WHERE review IN (%s, %s)
    ) SELECT id FROM above
"""


@dataclass(frozen=True)
class Group:
    """The triples of one relation that have the entity at one end."""

    end: str
    relation: str
    total: int
    triples: list[Triple]

    @property
    def phrase(self) -> str:
        return SIGNATURES[Relation(self.relation)].phrase


def facts_of(entity: Entity, end: str) -> TripleQuerySet:
    return Triple.objects.recorded().filter(**{end: entity}).order_by(*ORDER)


def groups(entity: Entity, most: int) -> list[Group]:
    """With the `most` strongest triples of each."""
    rows = []
    for end in ENDS:
        ranked = facts_of(entity, end).annotate(
            place=Window(RowNumber(), partition_by="relation", order_by=ORDER),
            total=Window(Count("pk"), partition_by="relation"),
        )
        strongest = ranked.filter(place__lte=most).order_by()
        found = strongest.values_list("relation", "total", "place", "pk")
        rows += [(end, *row) for row in sorted(found, key=lambda r: (POSITION[r[0]], r[2]))]
    triples = Triple.objects.select_related(*ENDS).in_bulk([row[-1] for row in rows])
    return [
        Group(end, relation, total, [triples[row[-1]] for row in members])
        for (end, relation, total), members in groupby(rows, key=lambda row: row[:3])
    ]


def inherited(entity: Entity) -> TripleQuerySet:
    """The warnings that hold for it because they hold for its classes, or what it is a kind of."""
    steps = Relation.IS_A, Relation.IS_A, Relation.HAS_MEMBER, *IN_USE
    above = Entity.objects.filter(pk__in=RawSQL(_ABOVE, [entity.pk, *map(str, steps)]))
    warnings = (
        Triple.objects.in_use().touching(above.exclude(pk=entity.pk)).filter(relation__in=SAFETY)
    )
    return warnings.select_related(*ENDS).order_by("relation", "head__name", "tail__name")
