"""The shortest paths between two entities, along triples in either direction."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Any

from apps.graph.draft import chunks
from apps.graph.models import Entity, Triple
from ml.graph.schema import HIERARCHIES, Relation

PATHS = 8
MOST_TRIPLES = 100_000  # to look at, which keeps the answer near a second
# What holds for a class holds for its members, while a shared department says little.
TIE_BREAK = dict.fromkeys(HIERARCHIES, -0.01) | {Relation.CO_DEPARTMENT: 0.01}

Edge = tuple[int, int, int, str]
"""The primary keys of a head, a tail and their triple; and its relation."""


class TooFar(Exception):
    pass


def paths(start: Entity, goal: Entity) -> list[list[Triple]]:
    """Shorter ones first."""
    import networkx  # slow to import, and rarely needed

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_nodes_from((start.pk, goal.pk))
    for head, tail, pk, relation in _without_dead_ends(
        _between(start.pk, goal.pk), start.pk, goal.pk
    ):
        graph.add_edge(head, tail, triple=pk, relation=relation)
    if start == goal or not networkx.has_path(graph, start.pk, goal.pk):
        return []

    def cost(a: int, b: int, edge: Any) -> float:
        return 1 + TIE_BREAK.get(edge["relation"], 0)

    routes = islice(networkx.shortest_simple_paths(graph, start.pk, goal.pk, cost), PATHS)
    steps = [[graph.edges[step]["triple"] for step in pairwise(route)] for route in routes]
    triples = Triple.objects.select_related("head", "tail").in_bulk({pk for s in steps for pk in s})
    return [[triples[pk] for pk in path] for path in steps]


def _between(start: int, goal: int) -> list[Edge]:
    """Spread from both ends, always from the smaller frontier, until the two have met."""
    reached, frontiers = [{start}, {goal}], [{start}, {goal}]
    edges: list[Edge] = []
    rounds = 0
    # Each end gets one round at least, so that a direct link does not hide the paths of two steps.
    while all(frontiers) and (rounds < 2 or not reached[0] & reached[1]):
        side = rounds if rounds < 2 else int(len(frontiers[1]) < len(frontiers[0]))
        found = list(islice(_touching(frontiers[side]), MOST_TRIPLES - len(edges)))
        frontiers[side] = {end for edge in found for end in edge[:2]} - reached[side]
        reached[side] |= frontiers[side]
        edges += found
        rounds += 1
        if len(edges) >= MOST_TRIPLES and not reached[0] & reached[1]:
            raise TooFar(f"No path was found among the {MOST_TRIPLES:,} nearest triples.")
    return edges


def _without_dead_ends(edges: list[Edge], *ends: int) -> list[Edge]:
    """Nearly all of them lead out of the last frontier, and nowhere."""
    degree = Counter(node for pair in {edge[:2] for edge in edges} for node in pair)
    degree.update(ends)
    return [edge for edge in edges if degree[edge[0]] > 1 and degree[edge[1]] > 1]


def _touching(nodes: set[int]) -> Iterator[Edge]:
    for chunk in chunks(nodes):
        for end in ("head__in", "tail__in"):
            triples = Triple.objects.in_use().filter(**{end: chunk})
            yield from triples.values_list("head", "tail", "pk", "relation")
