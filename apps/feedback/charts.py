"""Weekly figures as shapes on an SVG canvas."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from apps.feedback.figures import Figures, Share

LEFT, RIGHT, TOP, BOTTOM = 44, 510, 24, 164  # of the plot, on a canvas of 520 by 190
GRID_LINES, DATES = 5, 5

Series = Sequence[float | None]


@dataclass(frozen=True)
class Axis:
    weeks: list[date]

    @property
    def step(self) -> float:
        return (RIGHT - LEFT) / len(self.weeks)

    def x(self, at: int) -> float:
        return round(LEFT + self.step * (at + 0.5), 1)

    def dates(self) -> list[tuple[float, date]]:
        every = math.ceil(len(self.weeks) / DATES)
        places = range(0, len(self.weeks) - every // 3, every)
        return [(self.x(at), self.weeks[at]) for at in places]

    def marks(self, weeks: Iterable[date]) -> list[float]:
        return [self.x(self.weeks.index(week)) for week in weeks]


@dataclass(frozen=True)
class Chart:
    title: str
    legend: str
    axis: Axis
    values: Series
    unit: str = ""
    shares: Sequence[Share | None] = ()
    reference: Series = ()
    bars: bool = False

    @property
    def empty(self) -> bool:
        return all(value is None for value in self.values)

    def grid(self) -> list[tuple[float, str]]:
        scale = 100 if self.unit == "%" else 1
        levels = (self._top * n / GRID_LINES for n in range(GRID_LINES + 1))
        return [(self._y(level), f"{level * scale:g}{self.unit}") for level in levels]

    def dots(self) -> str:
        return "".join(f"M{x},{y}h0" for x, y in self._points(self.values))

    def columns(self) -> str:
        return "".join(f"M{x},{BOTTOM}V{y}" for x, y in self._points(self.values))

    def line(self) -> str:
        """Broken where a week has no value."""
        joined = zip([None, *self.values], self.values, strict=False)
        moves = ("M" if before is None else "L" for before, value in joined if value is not None)
        points = zip(moves, self._points(self.values), strict=True)
        return "".join(f"{move}{x},{y}" for move, (x, y) in points)

    def intervals(self) -> str:
        given = ((self.axis.x(at), share) for at, share in enumerate(self.shares) if share)
        return "".join(f"M{x},{self._y(s.low)}V{self._y(s.high)}" for x, s in given)

    def reference_line(self) -> str:
        """Level across each week, since it moves only in steps."""
        half = self.axis.step / 2
        steps = (f"{x - half:.1f},{y} {x + half:.1f},{y}" for x, y in self._points(self.reference))
        return " ".join(steps)

    @cached_property
    def _top(self) -> float:
        """The least that is above everything and gives round grid lines."""
        highs = (share.high for share in self.shares if share)
        highest = max(filter(None, (*self.values, *self.reference, *highs)), default=0)
        least = max(highest / GRID_LINES, 1 if self.bars else 0.001)
        power = 10 ** math.floor(math.log10(least))
        return GRID_LINES * next(n * power for n in (1, 2, 3, 4, 5, 10) if n * power >= least)

    def _y(self, value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * value / self._top, 1)

    def _points(self, series: Series) -> Iterator[tuple[float, float]]:
        return ((self.axis.x(at), self._y(v)) for at, v in enumerate(series) if v is not None)


def agreement_charts(axis: Axis, weeks: list[Figures]) -> list[Chart]:
    shares = [week.agreement for week in weeks]
    confirmed = [share.value if share else None for share in shares]
    missed = [week.rulings["missed"] or None for week in weeks]
    legend = "Of those ruled on, with 95% intervals."
    return [
        Chart("Flags confirmed", legend, axis, confirmed, "%", shares),
        Chart("Misses added", "Confirmed, though not flagged.", axis, missed, bars=True),
    ]


def drift_charts(axis: Axis, weeks: list[Figures], scale: str) -> list[Chart]:
    def means(of: str) -> Series:
        return [getattr(week.means, of, None) for week in weeks]

    shares, dashed = [week.flag_rate for week in weeks], "The dashed line is the reference."
    flags = f"With 95% intervals. {dashed}"
    score = f"As a {scale}. {dashed}"
    return [
        Chart("Films flagged", flags, axis, means("flags"), "%", shares, means("reference_flags")),
        Chart("Mean score", score, axis, means("score"), reference=means("reference_score")),
    ]
