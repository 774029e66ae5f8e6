"""Running sums of the classifier's scores, so that drift is seen without reading any result."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import Any, NamedTuple

from django.db import transaction
from django.utils import timezone

from apps.assessments.models import Assessment
from apps.assessments.result import Result
from apps.feedback.models import Tally, week_of
from apps.jobs import Status
from apps.studies.models import Film
from ml.vision.reading import Finding

MEAN_PERCENTILE = 0.5


class Scores(NamedTuple):
    """One finding's sums over some films."""

    films: float = 0
    percentiles: float = 0
    """Those of the films whose score is no probability."""
    score: float = 0
    flags: float = 0
    reference_score: float = 0
    """What as many reference films would have got, from the same classifiers and thresholds."""
    reference_flags: float = 0


def total(parts: Iterable[Sequence[float]]) -> Scores:
    return Scores(*map(sum, zip(*parts, strict=True)))


def count_film(sender: Assessment, result: Result | None, **signal: Any) -> None:
    if result is None or result.override or sender.film_id is None:
        return
    with transaction.atomic():  # so that a failure here does not undo the assessment
        if _is_first_reading(sender):
            _add(result.findings)


def tallies(since: date) -> Iterator[tuple[date, str, str, list[float]]]:
    """Each week and finding, with its name and its `Scores`."""
    for tally in Tally.objects.filter(week__gte=since):
        for id, (name, *sums) in tally.findings.items():
            yield tally.week, id, name, sums


def _is_first_reading(assessment: Assessment) -> bool:
    """Of two workers with one film, the second waits here, and then sees the first's result."""
    Film.objects.filter(pk=str(assessment.film_id)).select_for_update(no_key=True).exists()
    read = Assessment.objects.filter(film=assessment.film_id, status=Status.DONE)
    return not read.exclude(pk=assessment.pk).exists()


def _add(findings: Iterable[Finding]) -> None:
    tally, _ = Tally.objects.select_for_update().get_or_create(week=week_of(timezone.now()))
    for finding in findings:
        _, *sums = tally.findings.get(finding.id) or ("", *Scores())
        added = (round(a + b, 6) for a, b in zip(sums, _scores(finding), strict=True))
        tally.findings[finding.id] = [finding.name, *added]
    tally.save()


def _scores(finding: Finding) -> Scores:
    """A calibrated finding's reference is its card's: films with it at its natural prevalence."""
    share, threshold = finding.prevalence, finding.threshold
    if share is None:
        score, flags = MEAN_PERCENTILE, 1 - (threshold or 1)
    else:
        hits, false_alarms = finding.sensitivity or 0, 1 - (finding.specificity or 0)
        score, flags = share, share * hits + (1 - share) * false_alarms if threshold else 0
    return Scores(1, share is None, finding.score, finding.flagged, score, flags)
