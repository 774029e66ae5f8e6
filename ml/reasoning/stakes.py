"""How much each condition of a differential matters to the next step."""

from collections.abc import Sequence
from math import exp, log2

from ml.reasoning.differential import Condition

LEADING = 5
TEMPERATURE = 2.0  # naive Bayes is overconfident, so the odds against the leader are softened
DANGER = 2.0  # a don't-miss condition, beside any other that is as likely


def chances(conditions: Sequence[Condition]) -> list[float]:
    """They sum to less than 1: that it is none of them is taken to be as likely as the leader."""
    best = max((condition.score for condition in conditions), default=0)
    odds = [exp((condition.score - best) / TEMPERATURE) for condition in conditions]
    whole = sum(odds) + 1
    return [each / whole for each in odds]


def stakes(conditions: Sequence[Condition]) -> list[float]:
    """The chances, with a don't-miss condition's counted `DANGER` times."""
    return [
        chance * (DANGER if condition.dont_miss else 1)
        for condition, chance in zip(conditions, chances(conditions), strict=True)
    ]


def in_question(conditions: Sequence[Condition]) -> list[Condition]:
    """The leading ones, and those below them that are not to be missed."""
    return [c for place, c in enumerate(conditions) if place < LEADING or c.dont_miss]


def doubt(chance: float) -> float:
    """The entropy of a yes or no, in bits."""
    return -sum(p * log2(p) for p in (chance, 1 - chance) if p > 0)
