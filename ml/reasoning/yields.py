"""How likely each inspection is to answer for the conditions that call for it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import prod

from ml.graph.schema import EntityType, Relation, entity_id
from ml.graph.snapshot import Entity, Snapshot, Triple
from ml.reasoning.kinds import is_kind

ANSWERS = 0.5  # the chance that a first-line test answers for a condition that calls for it
BLUNT = {"Nonspecific test": 0.35, "Staging test": 0.1}  # factors on that chance
# What is left of a test's worth once its cost, delay and risk are counted.
COST = {"Test in an MRI scanner": 0.7, "Test with iodinated contrast": 0.7}
RISK = {"Invasive test": 0.4}


@dataclass
class Candidate:
    family: set[Entity]
    """The inspection, and those that it is a variant of."""
    ease: float
    answers: dict[Triple, float]
    """The chance that it answers for each condition that calls for it."""

    def yields(self, bits: dict[Entity, float]) -> Iterator[tuple[Triple, float, float]]:
        """For each condition: the bits of doubt that it removes, and its whole worth.

        An abnormal result points to each of its conditions only in part, so a test gains nothing
        by being called for by all. A normal one clears them all, which counts for the dangerous.
        """
        gains = {use: bits[use.head] * chance for use, chance in self.answers.items()}
        whole = sum(gains.values()) or 1
        for use, gain in gains.items():
            removed = gain * gain / whole
            yield use, removed, self.ease * (removed + gain * use.head.dont_miss)


def candidates(diseases: list[Entity], graph: Snapshot) -> dict[Entity, Candidate]:
    uses = {d: graph.outgoing(d, Relation.REQUIRED_INSPECTION) for d in diseases}
    groups = {use.tail: graph.broader(use.tail) for found in uses.values() for use in found}

    def factor(factors: dict[str, float]) -> dict[Entity, float]:
        kinds = {graph.entity(entity_id(EntityType.INSPECTION, n)): x for n, x in factors.items()}
        return {item: prod(kinds.get(g, 1) for g in found) for item, found in groups.items()}

    sharp, cost, risk = factor(BLUNT), factor(COST), factor(RISK)
    simple = {item for item in groups if cost[item] == risk[item] == 1}
    answers: dict[Entity, dict[Triple, float]] = defaultdict(dict)
    for found in uses.values():
        # Electrolytes say little about pneumonia, but hyponatremia has no sharper test.
        sharpest = max((sharp[use.tail] for use in found if first_line(use)), default=1)
        chance = {u: ANSWERS * u.strength * min(sharp[u.tail] / sharpest, 1) for u in found}
        # A burdensome further test is only done if the simple first ones leave the matter open.
        still_open = prod(1 - chance[u] for u in found if first_line(u) and u.tail in simple)
        for use in found:
            waits = not first_line(use) and use.tail not in simple
            answers[use.tail][use] = chance[use] * (still_open if waits else 1)
    return {
        item: Candidate(
            {group for group in groups[item] if not is_kind(group, graph)},
            # The risk of a lumbar puncture is accepted where it is the first thing to do.
            cost[item] * (1 if any(map(first_line, found)) else risk[item]),
            found,
        )
        for item, found in answers.items()
    }


def first_line(use: Triple) -> bool:
    return use.grade == "first-line"
