"""How a finding fared over some weeks: with the clinicians, and beside the reference films."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date
from functools import cache, cached_property, partial
from typing import Any, NamedTuple

from django.db.models import Count, Q

from apps.assessments.models import Entry
from apps.feedback.naming import name_now
from apps.feedback.rulings import standing
from apps.feedback.tally import Scores, tallies, total
from ml.graph.snapshot import Snapshot

Z = 1.959964  # 95%
RECENT = 4  # weeks
ACCEPTED, REJECTED = Entry.Verdict.ACCEPTED, Entry.Verdict.REJECTED
# By verdict, and whether it was flagged. To reject what was not flagged is to agree in silence.
OUTCOMES = {
    (ACCEPTED, True): "confirmed",
    (REJECTED, True): "rejected",
    (ACCEPTED, False): "missed",
}


class Share(NamedTuple):
    value: float
    low: float
    high: float


def share(part: float, whole: float) -> Share | None:
    """With Wilson's interval, which stays honest for a handful of cases."""
    if not whole:
        return None
    centre = (part + Z**2 / 2) / (whole + Z**2)
    reach = Z * math.sqrt(part * (whole - part) / whole + Z**2 / 4) / (whole + Z**2)
    return Share(part / whole, max(0, centre - reach), min(1, centre + reach))


@dataclass
class Figures:
    rulings: Counter[str] = field(default_factory=Counter)
    sums: list[list[float]] = field(default_factory=list)

    @cached_property
    def scores(self) -> Scores:
        return total(self.sums)

    @property
    def ruled(self) -> int:
        return self.rulings["confirmed"] + self.rulings["rejected"]

    @property
    def agreement(self) -> Share | None:
        return share(self.rulings["confirmed"], self.ruled)

    @property
    def flag_rate(self) -> Share | None:
        return share(self.scores.flags, self.scores.films)

    @cached_property
    def means(self) -> Scores | None:
        films = self.scores.films
        return Scores(*(each / films for each in self.scores)) if films else None

    @property
    def scale(self) -> str:
        scales = {0: "probability", self.scores.films: "zero-shot percentile"}
        return scales.get(self.scores.percentiles, "percentile and probability")


class Period:
    """Findings go by their names of today, so that merged ones are counted together."""

    def __init__(self, weeks: list[date], graph: Snapshot) -> None:
        self.weeks, self._name = weeks, cache(partial(name_now, graph))
        self._rulings = standing().filter(week__gte=weeks[0], week__lte=weeks[-1])
        self._tallies = [(w, self._name(id, n), sums) for w, id, n, sums in tallies(weeks[0])]
        self._ids: dict[str, set[str]] = defaultdict(set)
        self.whole: dict[str, Figures] = defaultdict(Figures)
        self.recent: dict[str, Figures] = defaultdict(Figures)
        for id, called, outcome, count in self._counts(Q(), "finding", "name"):
            self._ids[name := self._name(id, called)].add(id)
            self.whole[name].rulings[outcome] += count
        for week, name, sums in self._tallies:
            self.whole[name].sums.append(sums)
            if week >= weeks[-RECENT]:
                self.recent[name].sums.append(sums)

    def findings(self) -> list[str]:
        """The most ruled on first, then the most flagged."""
        weight = {name: (-f.rulings.total(), -f.scores.flags) for name, f in self.whole.items()}
        return sorted(weight, key=lambda name: (weight[name], name))

    def weekly(self, finding: str) -> dict[date, Figures]:
        weekly = {week: Figures() for week in self.weeks}
        for week, outcome, count in self._counts(Q(finding__in=self._ids[finding]), "week"):
            weekly[week].rulings[outcome] += count
        for week, name, sums in self._tallies:
            if name == finding and week in weekly:
                weekly[week].sums.append(sums)
        return weekly

    def _counts(self, which: Q, *by: str) -> list[tuple[Any, ...]]:
        rows = (
            self._rulings.filter(which).values_list(*by, "verdict", "flagged").annotate(Count("pk"))
        )
        return [
            (*key, OUTCOMES[verdict, flagged], count)
            for *key, verdict, flagged, count in rows
            if (verdict, flagged) in OUTCOMES
        ]
