"""How likely each inspection is to answer for the conditions that call for it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import prod

from ml.graph.schema import EntityType, Relation, entity_id
from ml.graph.snapshot import Entity, Snapshot, Triple
from ml.reasoning.kinds import is_kind

ANSWERS = 0.5  # the chance that a first-line test answers for a condition that calls for it
DECISIVE = 2  # so many of a condition's first-line tests, in the order recorded
SUPPORTING = 0.6  # the factor on the chance of its other first-line tests
REPEAT = 0.3  # what is left of a test's chance to answer, once a variant of it is chosen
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

    def after_a_variant(self) -> None:
        """A chest CT for a tumour does not do for the angiogram that a danger calls for."""
        for use in self.answers:
            if not (use.head.dont_miss and first_line(use)):
                self.answers[use] *= REPEAT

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
    firsts = {disease: [*filter(first_line, found)] for disease, found in uses.items()}
    foremost = {use for found in firsts.values() for use in found[:1]}
    urgent = {use for d in diseases[:1] if d.dont_miss for use in firsts[d][:DECISIVE]}
    simple = {item for item in groups if cost[item] == risk[item] == 1}
    answers: dict[Entity, dict[Triple, float]] = defaultdict(dict)
    for found in uses.values():
        chance = _chances(found, sharp)
        # A burdensome further test is only done if the simple first ones leave the matter open.
        still_open = prod(1 - chance[u] for u in found if first_line(u) and u.tail in simple)
        for use in found:
            waits = not first_line(use) and use.tail not in simple
            answers[use.tail][use] = chance[use] * (still_open if waits else 1)
    return {
        item: Candidate(
            {group for group in groups[item] if not is_kind(group, graph)},
            # The cost of an angiogram is accepted where a danger leads, and the risk of a
            # lumbar puncture where it is the first thing to do.
            (cost[item] if urgent.isdisjoint(found) else 1)
            * (risk[item] if foremost.isdisjoint(found) else 1),
            found,
        )
        for item, found in answers.items()
    }


def _chances(uses: Sequence[Triple], sharp: dict[Entity, float]) -> dict[Triple, float]:
    """For one condition, whose first-line tests are recorded with the decisive ones first."""
    firsts = [use for use in uses if first_line(use)]
    # Electrolytes say little about pneumonia, but hyponatremia has no sharper test.
    sharpest = max((sharp[use.tail] for use in firsts), default=1)
    factors = {use: min(sharp[use.tail] / sharpest, 1) for use in uses}
    # A blood count is routine in most conditions, but it is what shows anemia.
    for place, use in enumerate(firsts):
        if place >= DECISIVE:
            factors[use] *= SUPPORTING
        elif all(sharp[earlier.tail] < 1 for earlier in firsts[:place]):
            factors[use] = 1
    return {use: ANSWERS * use.strength * factors[use] for use in uses}


def first_line(use: Triple) -> bool:
    return use.grade == "first-line"
