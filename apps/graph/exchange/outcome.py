"""What an import did, or would do."""

from dataclasses import dataclass, field
from itertools import islice

from apps.graph.exchange.resolver import Resolver
from apps.graph.planning import Plan, Update
from ml.graph.schema import Review, sentence
from ml.graph.snapshot import TripleKey

ERRORS_KEPT = 200
EXAMPLES = 20


@dataclass
class Outcome:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    new_entities: int = 0
    updated_entities: int = 0
    left_out: int = 0
    """An ontology's terms and links that do not fit the graph."""
    error_count: int = 0
    errors: list[str] = field(default_factory=list)
    examples: dict[str, list[str]] = field(default_factory=dict)
    version: int | None = None
    """The version of the graph that it made."""

    def __str__(self) -> str:
        text = (
            f"Triples: {self.added} added, {self.updated} updated, {self.unchanged} unchanged. "
            f"Entities: {self.new_entities} added, {self.updated_entities} updated."
        )
        return f"{text} Left out, as they do not fit: {self.left_out}." if self.left_out else text

    def add_error(self, place: str, message: object) -> None:
        self.error_count += 1
        if len(self.errors) < ERRORS_KEPT:
            self.errors.append(f"{place}: {message}")

    def describe(self, plan: Plan, resolver: Resolver) -> None:
        entities = resolver.entities

        def said(key: TripleKey) -> str:
            return sentence(entities[key[0]].name, key[1], entities[key[2]].name)

        new_triples, updated_triples = _new_and_updated(plan.new_triples, plan.triple_updates)
        new_entities, updated_entities = _new_and_updated(plan.new_entities, plan.entity_updates)
        self.added, self.updated = len(new_triples), len(updated_triples)
        self.unchanged = len(plan.draft.triples) - self.added - self.updated
        self.new_entities, self.updated_entities = len(new_entities), len(updated_entities)
        examples = {
            "Names taken for synonyms": (f"{a} is {b}" for a, b in resolver.by_synonym.items()),
            "New entities": (f"{entities[id].name} ({entities[id].type})" for id in new_entities),
            "Updated entities": (
                _altered(entities[id].name, u) for id, u in updated_entities.items()
            ),
            "New triples": map(said, new_triples),
            "Updated triples": (_altered(said(key), u) for key, u in updated_triples.items()),
        }
        firsts = {title: list(islice(lines, EXAMPLES)) for title, lines in examples.items()}
        self.examples = {title: lines for title, lines in firsts.items() if lines}


def _new_and_updated[Key](
    new: list[Key], updates: dict[Key, Update]
) -> tuple[list[Key], dict[Key, Update]]:
    """To a curator, a withdrawn row that comes back is new."""
    back = {
        key: u
        for key, u in updates.items()
        if u.old.get("withdrawn") or u.old.get("review") == Review.WITHDRAWN
    }
    return [*new, *back], {key: update for key, update in updates.items() if key not in back}


def _altered(subject: str, update: Update) -> str:
    changes = (f"{name} “{update.old[name]}” to “{update.new[name]}”" for name in update.altered())
    return f"{subject}: {'; '.join(changes)}".replace("\n", ", ")
