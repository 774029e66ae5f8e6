"""A calibration's two plots, as points on an SVG canvas 100 wide and high."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from ml.vision.card import Calibration, Point

DECADES = 3  # of the calibration plot's axes, from 0.1% to 100%

Dot = tuple[float, float]


@dataclass(frozen=True)
class Plots:
    head: Calibration
    place: int

    @property
    def point(self) -> Point:
        return self.head.curve[self.place]

    @property
    def last_place(self) -> int:
        return len(self.head.curve) - 1

    def roc(self) -> str:
        return _polyline([(100, 0), *map(_on_roc, self.head.curve), (0, 100)])

    def marker(self) -> Dot:
        return _on_roc(self.point)

    def bins(self) -> list[Dot]:
        return [(_on_log(said), 100 - _on_log(seen)) for said, seen in self.head.reliability]

    def reliability(self) -> str:
        return _polyline(self.bins())


def _on_roc(point: Point) -> Dot:
    return round(100 * (1 - point.specificity), 1), round(100 * (1 - point.sensitivity), 1)


def _on_log(share: float) -> float:
    return round(100 * (1 + math.log10(max(share, 10**-DECADES)) / DECADES), 1)


def _polyline(dots: Iterable[Dot]) -> str:
    return " ".join(f"{x},{y}" for x, y in dots)
