"""What someone wants the graph to say, before it is compared with what it does say."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from apps.graph.models import Change
from ml.graph.schema import DEFAULT_STRENGTH, Review
from ml.graph.snapshot import Entity, TripleKey

Details = Mapping[str, Any]
"""Some or all of a triple's `DETAILS`. Those left out stay as they are."""
DETAILS = ("strength", "source", "review")


class Conflict(Exception):
    """Nothing was written. The message tells a curator why."""


@dataclass
class Draft:
    source: str = ""
    """For the new triples that name none."""
    entities: dict[str, Entity] = field(default_factory=dict)
    triples: dict[TripleKey, Details] = field(default_factory=dict)
    version: int = field(default_factory=Change.latest_version)
    """The version that it is based on, so make the draft before reading what goes into it."""

    def mark(self, keys: Iterable[TripleKey], review: Review) -> None:
        details = {"review": review}
        self.triples.update((key, details) for key in keys)

    def defaults(self) -> dict[str, Any]:
        return {"strength": DEFAULT_STRENGTH, "source": self.source, "review": Review.UNREVIEWED}


def chunks[Item](items: Iterable[Item], size: int = 900) -> Iterator[list[Item]]:
    """By default, as many as every database takes in one `IN`."""
    rest = iter(items)
    while chunk := list(islice(rest, size)):
        yield chunk
