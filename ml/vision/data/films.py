import logging
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ml.imaging import poses
from ml.imaging.radiograph import Radiograph, Refusal

log = logging.getLogger(__name__)


class DataError(Exception):
    """The data set cannot be used as it is. The message says why."""


@dataclass(frozen=True, slots=True)
class Film:
    path: Path
    patient: str
    labels: frozenset[str]
    groups: dict[str, str] = field(default_factory=dict)
    """Sex, age band and view, where they are known."""
    unknown: frozenset[str] = frozenset()
    """The labels that it may or may not have. They are never taken as absent."""
    pose: int = poses.UPRIGHT
    """The one to put it right from, as the gate did."""

    def read(self) -> Radiograph:
        from ml.imaging.reader import read_radiograph  # the commands' --help needs no decoder

        try:
            film = read_radiograph(self.path.read_bytes())
        except Refusal as refusal:
            raise DataError(f"{self.path}: {refusal}") from None
        return replace(film, pixels=poses.put_right(film.pixels, self.pose))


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

    @cached_property
    def partial(self) -> set[str]:
        """The labels that are unknown for some film."""
        unknown = {film.unknown for film in self.train + self.valid + self.test}
        return set().union(*unknown).intersection(self.labels)

    def lacking_examples(self, *splits: str) -> dict[str, str]:
        """The labels that one of the splits cannot teach or measure, each with the reason."""
        reasons: dict[str, str] = {}
        for split in splits:
            films = getattr(self, split)
            having = label_matrix(films, self.labels).sum(0)
            others = known_matrix(films, self.labels).sum(0) - having
            for label, ill, well in zip(self.labels, having, others, strict=True):
                if not (ill and well):
                    reasons.setdefault(
                        label,
                        f"the {split} split needs films with {label}, and films without; "
                        f"{ill} are known to have it, and {well} not to",
                    )
        return reasons

    def require_examples(self, *splits: str) -> None:
        if not self.labels:
            raise DataError("no film has a label")
        for reason in self.lacking_examples(*splits).values():
            raise DataError(reason)

    def known_enough(self, *splits: str) -> DataSet:
        """Without the partial labels that lack examples, as a rare finding's always will."""
        lacking = self.lacking_examples(*splits)
        scarce = [label for label in lacking if label in self.partial]
        if scarce and len(scarce) == len(self.labels):
            raise DataError(f"no label is known for enough films. For one, {lacking[scarce[0]]}")
        for label in scarce:
            log.warning("Left out %s: %s", label, lacking[label])
        return self.keeping(label for label in self.labels if label not in scarce)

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
    """(films, labels): false where a label is absent, and where it is unknown."""
    return _matrix([film.labels for film in films], labels)


def known_matrix(films: Sequence[Film], labels: Sequence[str]) -> NDArray[np.bool_]:
    """(films, labels)"""
    return ~_matrix([film.unknown for film in films], labels)


def _matrix(sets: Sequence[frozenset[str]], labels: Sequence[str]) -> NDArray[np.bool_]:
    cells = (label in each for each in sets for label in labels)
    return np.fromiter(cells, bool).reshape(len(sets), len(labels))
