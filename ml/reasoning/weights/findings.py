"""The film's findings, by the classifier's certainty or by a clinician's ruling."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import log

from ml.graph.schema import Relation
from ml.graph.snapshot import Entity, Path, Snapshot
from ml.reasoning.weights.term import CERTAINTY, Term
from ml.vision.reading import Finding

LEAK = 0.02  # how often an unlabelled finding is there with nothing to explain it
UNEXPLAINED = 0.25  # of a labelled finding's prevalence, the part that no condition accounts for
ZERO_SHOT_RATIO = 3.0  # an assumption: there are no labels to measure a likelihood ratio on
MIN_RATIO, MAX_RATIO = 0.25, 40.0  # the labels behind the probabilities are text-mined, and noisy
KIND_SHARE = 0.5  # of the cases that show a broad finding, those that show a given kind of it
OVERLAP = 0.8  # what a finding loses beside one that closely resembles it

Weighed = tuple[float, Finding, Path]


def for_findings(findings: list[Finding], graph: Snapshot) -> Iterator[Term]:
    return _terms([finding for finding in findings if finding.present], graph)


def against_findings(findings: list[Finding], graph: Snapshot) -> Iterator[Term]:
    """A zero-shot finding that was not flagged says nothing, as its sensitivity is unknown."""
    absent = (finding for finding in findings if not finding.present)
    telling = [f for f in absent if f.ruling or (f.kind == "trained" and f.threshold is not None)]
    return (term for term in _terms(telling, graph) if term.weight < 0)


def _terms(findings: list[Finding], graph: Snapshot) -> Iterator[Term]:
    weighed: dict[Entity, list[Weighed]] = defaultdict(list)
    known = [finding for finding in findings if finding.id in graph.entities]
    for finding in known:
        for disease, (chance, path) in _causes(finding, graph).items():
            weighed[disease].append((_weight(finding, chance), finding, path))
    overlaps = {finding.id: _overlaps(finding, graph) for finding in known}
    for disease, found in weighed.items():
        found.sort(key=lambda each: -abs(each[0]))
        for place, (weight, finding, path) in enumerate(found):
            counted = (other for _, other, _ in found[:place])
            overlap, twin = _closest(finding, counted, overlaps)
            note = f", in part the same as {twin}" if overlap else ""
            yield Term(disease, _summary(finding) + note, weight * (1 - overlap), path)


def _causes(finding: Finding, graph: Snapshot) -> dict[Entity, tuple[float, Path]]:
    """A consolidation is an airspace opacity, and with no airspace opacity there is none."""
    entity = graph.entities[finding.id]
    implied = graph.broader(entity) if finding.present else graph.narrower(entity)
    found = [
        (triple.strength * (KIND_SHARE if path and finding.present else 1), (triple, *path))
        for other, path in implied.items()
        if not path or finding.present or finding.ruling
        for triple in graph.incoming(other, Relation.DISEASE_FINDING)
    ]
    return {path[0].head: (chance, path) for chance, path in sorted(found, key=lambda f: f[0])}


def _weight(finding: Finding, chance: float) -> float:
    """How much likelier the score, or the ruling, is with the condition than without it."""
    background = finding.prevalence * UNEXPLAINED if finding.prevalence else LEAK
    if finding.ruling == "confirmed":
        return log(max(chance / background, 1))
    if finding.ruling == "rejected":
        return log((1 - CERTAINTY * chance) / (1 - background))
    ratio = ZERO_SHOT_RATIO
    if finding.prevalence:
        ratio = min(max(_odds(finding.score) / _odds(finding.prevalence), MIN_RATIO), MAX_RATIO)
    return log((1 + chance * (ratio - 1)) / (1 + background * (ratio - 1)))


def _odds(probability: float) -> float:
    return probability / max(1 - probability, 1e-6)


def _overlaps(finding: Finding, graph: Snapshot) -> dict[str, float]:
    """By id, the findings that may be the same shadow under another name."""
    entity = graph.entities[finding.id]
    found = {t.tail.id: OVERLAP * t.strength for t in graph.outgoing(entity, Relation.RESEMBLES)}
    if not finding.ruling:  # a zero-shot score is made of the trained ones
        for part in finding.derived_from:
            if (trained := graph.labelled(part.label)) and part.share > 0:
                found[trained.id] = max(found.get(trained.id, 0), min(part.share, 1))
    return found | {broader.id: 1 for broader in graph.broader(entity)}


def _closest(
    finding: Finding, others: Iterable[Finding], overlaps: dict[str, dict[str, float]]
) -> tuple[float, str]:
    mine = overlaps[finding.id]
    found = ((max(mine.get(o.id, 0), overlaps[o.id].get(finding.id, 0)), o.name) for o in others)
    return max(found, default=(0, ""))


def _summary(finding: Finding) -> str:
    if finding.ruling:
        return f"{finding.name} {finding.ruling}"
    if not finding.flagged:
        return f"{finding.name} not flagged"
    return f"{finding.name} flagged{' (zero-shot)' if finding.kind == 'zero_shot' else ''}"
