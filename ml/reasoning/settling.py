"""Choose inspections one by one, each for the doubt that it removes after those before it.

Whether the patient has a condition is a yes or no, worth its entropy in bits. A test answers that
with some chance, and otherwise says nothing, so it is expected to yield that share of the bits.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator

from ml.graph.snapshot import Entity, Snapshot, Triple
from ml.reasoning.differential import Condition
from ml.reasoning.evidence import Evidence, evidence, strongest_first
from ml.reasoning.stakes import chances, doubt
from ml.reasoning.yields import Candidate, candidates, first_line

LENGTH = 10
NEGLIGIBLE = 0.03


def settling(
    conditions: list[Condition], graph: Snapshot, doable: Callable[[Entity], bool]
) -> Iterator[tuple[Entity, tuple[Evidence, ...]]]:
    """The best `LENGTH`; then the leader's first-line tests, and a best test for each other."""
    diseases = [graph.entities[condition.id] for condition in conditions]
    bits = dict(zip(diseases, map(doubt, chances(conditions)), strict=True))
    tests = {item: test for item, test in candidates(diseases, graph).items() if doable(item)}
    owed = _owed(tests, diseases)
    room = LENGTH
    while room > 0 or owed:
        among = list(tests) if room > 0 else [t for t in tests if any(t in one for one in owed)]
        worth = {item: sum(w for _, _, w in tests[item].yields(bits)) for item in among}
        if room > 0 and max(worth.values(), default=0) < NEGLIGIBLE:
            room = 0
            continue
        # Of equals, the narrower test wins, and then the first recorded.
        item = min(among, key=lambda t: (-round(worth[t], 9), len(tests[t].answers)))
        best = tests.pop(item)
        yields = list(best.yields(bits))
        yield item, strongest_first(_term(use, weight) for use, _, weight in yields)
        room -= 1
        owed = [choice for choice in owed if item not in choice]
        for use, removed, _ in yields:
            bits[use.head] -= removed
        for test in tests.values():
            if test.family & best.family:
                test.after_a_variant()


def _term(use: Triple, weight: float) -> Evidence:
    danger = ", not to be missed" if use.head.dont_miss else ""
    return evidence(f"Tests for {use.head.name}{danger}", weight, use)


def _owed(tests: dict[Entity, Candidate], diseases: list[Entity]) -> list[set[Entity]]:
    """Sets of tests, of which the list must hold one each."""
    by_chance: dict[Entity, dict[float, set[Entity]]] = defaultdict(lambda: defaultdict(set))
    owed = []
    for item, test in tests.items():
        for use, chance in test.answers.items():
            by_chance[use.head][chance].add(item)
            if use.head == diseases[0] and first_line(use):
                owed.append({item})
    return owed + [found[max(found)] for found in by_chance.values()]
