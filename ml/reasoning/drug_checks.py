"""An inspection or treatment against the drugs that a patient takes, or is allergic to."""

from collections.abc import Iterator, Mapping

from ml.graph.schema import EntityType, Relation
from ml.graph.snapshot import Entity, Path, Snapshot
from ml.reasoning.evidence import facts
from ml.reasoning.kinds import ONE_AT_A_TIME, is_kind, marked, shares_allergy
from ml.reasoning.safety import Conflict

Groups = Mapping[Entity, Path]
"""An entity and all that it is a kind of, as `Snapshot.broader` gives them."""


class Allergen:
    def __init__(self, entity: Entity, graph: Snapshot) -> None:
        self.entity = entity
        self._groups = {
            group: path
            for group, path in graph.broader(entity).items()
            if not path or shares_allergy(group, graph)
        }

    def conflict(self, own: Groups) -> Conflict | None:
        shared = next((group for group in self._groups if group in own), None)
        if shared is None:
            return None
        summary = f"Allergy to {self.entity.name}"
        if shared.type == EntityType.DRUG and self._groups[shared]:
            summary += f", which contains {shared.name}"
        elif self._groups[shared]:
            summary += f", which may cross-react ({shared.name})"
        return Conflict("allergy", summary, facts(own[shared] + self._groups[shared]))


class Medication:
    def __init__(self, entity: Entity, graph: Snapshot) -> None:
        self.entity, self._graph = entity, graph
        self._groups = graph.broader(entity)
        self._partners = dict(reversed(list(_partners(self._groups, graph))))
        # "A statin" may be the one statin that matters.
        self._possible: dict[Entity, tuple[Entity, Path]] = {}
        for member, down in _members(entity, (), graph, set()):
            for partner, path in _partners(graph.broader(member), graph):
                self._possible.setdefault(partner, (member, path + down))

    def conflict(self, own: Groups) -> Conflict | None:
        """The most direct one."""
        return next(self._conflicts(own), None)

    def _conflicts(self, own: Groups) -> Iterator[Conflict]:
        name = self.entity.name
        shared = [
            (group, own[group] + path) for group, path in self._groups.items() if group in own
        ]
        for group, path in shared:
            if group.type == EntityType.DRUG:
                within = f", in {name}" if self._groups[group] else ""
                yield Conflict("duplicate", f"Already takes {group.name}{within}", facts(path))
        for group, path in own.items():
            if group in self._partners:
                summary = f"Interacts with {name}"
                if is_kind(group, self._graph):
                    summary = f"{group.name}: a risk with {name}"
                yield Conflict("interaction", summary, facts(path + self._partners[group]))
        for group, path in shared:
            if mark := marked(group, ONE_AT_A_TIME, self._graph):
                summary = f"Adds to {name}: both are {group.name}"
                if group == self.entity:
                    summary = f"Already takes one of the {name}"
                yield Conflict("interaction", summary, facts((*path, mark)))
        for group, path in own.items():
            if group in self._possible:
                member, rest = self._possible[group]
                summary = f"Interacts with some {name}, such as {member.name}"
                yield Conflict("interaction", summary, facts(path + rest))


def _partners(groups: Groups, graph: Snapshot) -> Iterator[tuple[Entity, Path]]:
    """An interaction is recorded from either end."""
    for group, path in groups.items():
        for triple in graph.outgoing(group, Relation.INTERACTS_WITH):
            yield triple.tail, (triple, *path)
        for triple in graph.incoming(group, Relation.INTERACTS_WITH):
            yield triple.head, (triple, *path)


def _members(
    group: Entity, path: Path, graph: Snapshot, seen: set[Entity]
) -> Iterator[tuple[Entity, Path]]:
    for triple in graph.outgoing(group, Relation.HAS_MEMBER):
        if triple.tail not in seen:
            seen.add(triple.tail)
            yield triple.tail, (triple, *path)
            yield from _members(triple.tail, (triple, *path), graph, seen)
