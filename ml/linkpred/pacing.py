"""Loops that keep to their time."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import numpy as np

from ml.linkpred.triples import Ints


@dataclass
class Clock:
    """A training's time, dealt out to its phases. What one leaves over goes to the later ones."""

    seconds: float
    on_progress: Callable[[float], None] = lambda share: None
    started: float = field(default_factory=time.monotonic)
    dealt: float = 0

    @property
    def left(self) -> float:
        """The share that has not been dealt out."""
        return 1 - self.dealt

    def split(self, last_share: float) -> tuple[Clock, Clock]:
        """One for most of the work, and one for its last part."""
        most, report = 1 - last_share, self.on_progress
        return (
            Clock(self.seconds * most, lambda done: report(done * most), self.started),
            Clock(self.seconds, lambda done: report(most + done * last_share), self.started),
        )

    def phase(self, share: float, steps: int) -> Iterator[float]:
        """Progress from 0 to 1, by steps or by time, whichever is ahead. Takes a step at least."""
        start, before = time.monotonic(), self.dealt
        self.dealt += share
        seconds = max((self.started + self.seconds - start) * share / (1 - before), 1e-9)
        step, progress = 0, 0.0
        while progress < 1:
            self.on_progress(before + share * progress)
            yield progress
            step += 1
            progress = max(step / steps, (time.monotonic() - start) / seconds)


def batches(count: int, size: int, random: np.random.Generator) -> Iterator[Ints]:
    """Endless epochs of positions."""
    while True:
        yield from np.array_split(random.permutation(count), max(1, count // size))
