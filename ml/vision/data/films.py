from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ml.imaging.radiograph import Radiograph, Refusal


class DataError(Exception):
    """The data set cannot be used as it is. The message says why."""


@dataclass(frozen=True, slots=True)
class Film:
    path: Path
    patient: str
    labels: frozenset[str]
    groups: dict[str, str] = field(default_factory=dict)
    """Sex, age band and view, where they are known."""

    def read(self) -> Radiograph:
        from ml.imaging.reader import read_radiograph  # the commands' --help needs no decoder

        try:
            return read_radiograph(self.path.read_bytes())
        except Refusal as refusal:
            raise DataError(f"{self.path}: {refusal}") from None


@dataclass(frozen=True)
class DataSet:
    name: str
    prevalence: dict[str, float]
    """Each label's share of the films of the hospital that these were drawn from."""
    train: list[Film]
    valid: list[Film]
    test: list[Film]

    @property
    def labels(self) -> list[str]:
        return list(self.prevalence)

    def require_examples(self, *splits: str) -> None:
        if not self.labels:
            raise DataError("no film has a label")
        for split in splits:
            counts = label_matrix(getattr(self, split), self.labels).sum(0)
            for label, count in zip(self.labels, counts, strict=True):
                if count in (0, len(getattr(self, split))):
                    raise DataError(
                        f"the {split} split needs films with {label}, and films without"
                    )

    def hiding(self, unseen: Collection[str]) -> DataSet:
        """Without those labels, and with no film that bears one left to train or choose on."""
        train, valid = (
            [film for film in films if film.labels.isdisjoint(unseen)]
            for films in (self.train, self.valid)
        )
        seen = [label for label in self.labels if label not in unseen]
        return replace(self.keeping(seen), train=train, valid=valid)

    def keeping(self, labels: Iterable[str]) -> DataSet:
        """The same films, with only those labels."""
        return replace(self, prevalence={label: self.prevalence[label] for label in labels})


def label_matrix(films: Sequence[Film], labels: Sequence[str]) -> NDArray[np.bool_]:
    """(films, labels)"""
    return np.array([[label in film.labels for label in labels] for film in films], bool).reshape(
        len(films), len(labels)
    )
