from collections.abc import Iterable
from typing import Any

from django.urls import reverse

from apps.graph.explorer.neighbourhood import Group
from apps.graph.models import Entity, Triple
from ml.graph.schema import IN_USE

OF_EACH_RELATION = 6


def around(entity: Entity, groups: list[Group]) -> list[dict[str, Any]]:
    triples = (triple for group in groups for triple in group.triples[:OF_EACH_RELATION])
    return elements([entity], (triple for triple in triples if triple.review in IN_USE))


def elements(centres: list[Entity], triples: Iterable[Triple]) -> list[dict[str, Any]]:
    """Nodes and edges, as Cytoscape.js takes them."""
    edges = dict.fromkeys(triples)
    nodes = dict.fromkeys([*centres, *(end for t in edges for end in (t.head, t.tail))])
    data = [
        {
            "id": f"e{node.pk}",
            "label": node.name,
            "type": node.type,
            "centre": node in centres,
            "url": node.get_absolute_url(),
            "more": reverse("entity-picture", args=[node.pk]),
        }
        for node in nodes
    ]
    data += [
        {"id": f"t{t.pk}", "source": f"e{t.head_id}", "target": f"e{t.tail_id}", "label": t.phrase}
        for t in edges
    ]
    return [{"data": item} for item in data]
