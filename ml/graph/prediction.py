"""A link that the graph lacks and a model expects: what passes from AHTM to the reasoning."""

from dataclasses import dataclass
from typing import Literal

from ml.graph.schema import Relation
from ml.graph.snapshot import TripleKey


@dataclass(frozen=True)
class Support:
    kind: Literal["peer", "path"]
    """A similar head that has the link, or a path from head to tail."""
    triples: tuple[TripleKey, ...]
    effect: float
    """How far the link's logit falls without this."""


@dataclass(frozen=True)
class Prediction:
    head: str
    relation: Relation
    tail: str
    score: float
    """The link's share of the model's belief among unrecorded tails. It is not calibrated."""
    support: tuple[Support, ...]
