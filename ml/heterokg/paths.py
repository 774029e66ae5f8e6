"""The kinds of path by which the graph joins two findings."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from ml.graph.schema import Relation
from ml.graph.snapshot import Entity, Path, Snapshot, Triple

HOPS = 5
DECAY = 0.5  # for each step up a hierarchy

Reach = dict[Entity, tuple[float, Path]]
"""The entities that a finding leads to, each with its strength and the way there."""
Walk = Callable[[Entity, Snapshot], Reach]


@dataclass(frozen=True)
class Link:
    strength: float
    """From 0 to 1, over all the paths of its kind."""
    path: Path
    """The one that gives most of that."""

    def __str__(self) -> str:
        return "; ".join(map(str, self.path))


def _itself(finding: Entity, graph: Snapshot) -> Reach:
    return {finding: (1, ())}


def _lookalikes(finding: Entity, graph: Snapshot) -> Reach:
    """Likeness runs both ways. Where both are recorded, the finding's own entry holds."""
    back = graph.incoming(finding, Relation.RESEMBLES)
    return _one_step(finding, back + graph.outgoing(finding, Relation.RESEMBLES))


def _kinds(finding: Entity, graph: Snapshot) -> Reach:
    return upwards(_itself(finding, graph), graph, Relation.IS_A)


def _sites(finding: Entity, graph: Snapshot) -> Reach:
    relations = Relation.ASSOCIATED_ANATOMIC_SITE, Relation.FINDING_SITE
    sites = {
        triple.tail: (share, (triple,))
        for relation, share in zip(relations, (DECAY, 1), strict=True)
        for triple in graph.outgoing(finding, relation)
    }
    return upwards(dict(sites), graph, Relation.PART_OF)


def _causes(finding: Entity, graph: Snapshot) -> Reach:
    return _one_step(finding, graph.incoming(finding, Relation.DISEASE_FINDING))


# A path of each kind is a walk from either finding, and the two walks meet.
KINDS: dict[str, tuple[Walk, Walk]] = {
    "looks like it": (_lookalikes, _itself),
    "looks like the same things": (_lookalikes, _lookalikes),
    "is of the same kind": (_kinds, _kinds),
    "lies in the same place": (_sites, _sites),
    "has the same causes": (_causes, _causes),
}


def links(
    findings: list[Entity], seen: list[Entity], graph: Snapshot
) -> list[list[list[Link | None]]]:
    """[finding][kind][seen]. No finding is linked to itself."""
    ends = [(walk, [back(other, graph) for other in seen]) for walk, back in KINDS.values()]
    return [
        [
            [
                None if other == finding else _meet(start, end)
                for other, end in zip(seen, reaches, strict=True)
            ]
            for start, reaches in ((walk(finding, graph), reaches) for walk, reaches in ends)
        ]
        for finding in findings
    ]


def _meet(start: Reach, end: Reach) -> Link | None:
    """The cosine of the two reaches, so that a finding with many edges does not win by them."""
    terms = {node: start[node][0] * end[node][0] for node in start if node in end}
    if not any(terms.values()):
        return None
    best = max(terms, key=terms.__getitem__)
    length = math.prod(math.hypot(*(share for share, _ in each.values())) for each in (start, end))
    return Link(sum(terms.values()) / length, start[best][1] + end[best][1][::-1])


def _one_step(finding: Entity, triples: list[Triple]) -> Reach:
    return {t.tail if t.head == finding else t.head: (t.strength, (t,)) for t in triples}


def upwards(reach: Reach, graph: Snapshot, relation: Relation) -> Reach:
    frontier = reach
    for _ in range(HOPS):
        frontier = {
            triple.tail: (DECAY * share, (*path, triple))
            for node, (share, path) in frontier.items()
            for triple in graph.outgoing(node, relation)
            if triple.tail not in reach
        }
        reach = reach | frontier
    return reach
