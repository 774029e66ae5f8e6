"""What the classifier says of one film: what passes from vision to the reasoning."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Ingredient:
    name: str
    share: float


@dataclass(frozen=True)
class Finding:
    id: str
    name: str
    nih_label: str | None
    kind: Literal["trained", "zero_shot"]
    score: float
    """Trained: a calibrated probability. Zero-shot: a percentile among reference films, 0 to 1."""
    flagged: bool
    threshold: float | None
    """None if the finding did not beat chance on validation, and so is never flagged."""
    heat_map: tuple[tuple[int, ...], ...]
    """Rows of 0 to 100, stretched over the whole film."""
    sensitivity: float | None = None
    specificity: float | None = None
    prevalence: float | None = None
    derived_from: tuple[Ingredient, ...] = ()
