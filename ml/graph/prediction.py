"""A link that the graph lacks and a model expects: what passes from AHTM to the reasoning."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ml.graph.schema import Relation
from ml.graph.snapshot import TripleKey


class Query(NamedTuple):
    """For the tails of an entity's relation or, backward, for its heads."""

    entity: str
    relation: Relation
    backward: bool = False


@dataclass(frozen=True)
class Support:
    """A path between the link's ends, or a triple that is the link but for one end."""

    triples: tuple[TripleKey, ...]
    effect: float
    """How far the link's logit falls without this."""
    alike: tuple[str, str] | None = None
    """For the latter: the triple's odd end, and the link's end that it resembles."""
    alike_in: Literal["links", "name"] | None = None


@dataclass(frozen=True)
class Prediction:
    head: str
    relation: str
    tail: str
    confidence: float
    support: tuple[Support, ...]
    """Strongest first."""

    @property
    def key(self) -> TripleKey:
        return self.head, self.relation, self.tail


Predict = Callable[[list[Query]], Iterable[Prediction]]
