"""What the classifier says of one film: what passes from vision to the reasoning."""

from dataclasses import dataclass
from typing import Literal

Ruling = Literal["confirmed", "rejected"]


@dataclass(frozen=True)
class Region:
    """A part of the film, in shares of its width and height."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class Ingredient:
    """A trained finding's part in a zero-shot one."""

    label: str
    name: str
    share: float
    """Those in favour add up to 1. A negative one counts against the finding."""
    paths: tuple[str, ...]
    """The graph's reasons for the share, weightiest first."""


@dataclass(frozen=True)
class Finding:
    id: str
    name: str
    nih_label: str | None
    kind: Literal["trained", "zero_shot"]
    score: float
    """With a `prevalence`, a calibrated probability. Else a percentile among reference films."""
    flagged: bool
    threshold: float | None
    """None if it is never flagged: it did not beat chance, or has too few reference films."""
    heat_map: tuple[tuple[int, ...], ...]
    """Rows of 0 to 100, stretched over the result's `region`."""
    location: str = ""
    """Where the heat map peaks, as the patient's side and a zone."""
    sensitivity: float | None = None
    specificity: float | None = None
    prevalence: float | None = None
    derived_from: tuple[Ingredient, ...] = ()
    site: str | None = None
    """The anatomy that a zero-shot finding was looked for in, if not the whole film."""
    dont_miss: bool = False
    """If it is there, it is urgent."""
    ruling: Ruling | None = None
    """A clinician's, which outranks the score."""

    @property
    def present(self) -> bool:
        return self.ruling == "confirmed" if self.ruling else self.flagged
