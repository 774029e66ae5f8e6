"""A patient's earlier films, and how the findings on one of them differ from this film's."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.db import models
from django.db.models import F, Q

from apps.assessments.items import Item, stands
from apps.assessments.models import Assessment, Case
from apps.studies.models import Film, Study

OFFERED = 100
STUDY = "latest__film__study"

UNKNOWN_ORDER = "The headers' dates and times do not say which of these films came first."
OTHER_MODEL = (
    "The two were assessed by different versions of the classifier or its thresholds, "
    "so a difference may be the classifier's and not the patient's."
)
OVERRIDDEN = (
    "One of these films was refused and assessed all the same, so its scores may mean nothing."
)

# By whether a finding is present on this film, and on the other. None is "not assessed".
CHANGES = {
    (True, False): ("Newly flagged", "Flagged on this film only"),
    (False, True): ("No longer flagged", "Flagged on the other film only"),
    (True, True): ("Still flagged", "Flagged on both"),
    **dict.fromkeys([(True, None), (None, True)], ("Assessed on one film only",) * 2),
}


@dataclass(frozen=True)
class Earlier:
    film: Film
    assessment: Assessment
    order_known: bool
    """If not, it may as well be the later one."""


@dataclass(frozen=True)
class Change:
    name: str
    now: Item | None
    before: Item | None
    """The stored findings, each with its `position`."""


def has_earlier(film: Film) -> bool:
    return bool(film.study and film.study.patient_id and _not_later(film.study).exists())


def earlier_films(film: Film) -> list[Earlier]:
    """The most recent first, and last those of which the order is not known."""
    if not (film.study and film.study.patient_id):
        return []
    cases = _not_later(film.study).annotate(known=_whether(_taken("lt", film.study)))
    ordered = (
        cases.select_related(STUDY)
        .defer("latest__result", "latest__context")
        .order_by(
            "-known",
            F(f"{STUDY}__date").desc(nulls_last=True),
            F(f"{STUDY}__time").desc(nulls_last=True),
            _whether(Q(latest__film__view=film.view)).desc(),
            # A film that was sent twice has two cases, and the rulings are on the one worked on.
            "-signed",
            _whether(Q(version__gt=0)).desc(),
            "-latest__created_at",
        )
    )
    found: dict[Film, Earlier] = {}
    for case in ordered[:OFFERED]:
        if other := case.latest.film:
            found.setdefault(other, Earlier(other, case.latest, case.known))
    return list(found.values())


def _not_later(study: Study) -> models.QuerySet[Case]:
    """A held study has no patient. A join, or a test of the status, lets SQLite read every case."""
    others = Study.objects.filter(patient=study.patient_id).exclude(pk=study.pk)
    finished = Assessment.objects.filter(film__study__in=others, result__isnull=False)
    return Case.objects.filter(~_whether(_taken("gt", study)), latest__in=finished)


def _taken(lookup: str, study: Study) -> Q:
    """Known to be before ("lt") or after ("gt") `study`."""
    if not study.date:
        return Q(pk__in=[])
    by_date = Q((f"{STUDY}__date__{lookup}", study.date))
    by_time = Q((f"{STUDY}__date", study.date), (f"{STUDY}__time__{lookup}", study.time))
    return by_date | by_time if study.time else by_date


def _whether(condition: Q) -> models.Case:
    """False where the condition is NULL."""
    return models.Case(models.When(condition, then=True), default=False)


def changes(now: Item, before: Item, order_known: bool) -> dict[str, list[Change]]:
    """Of two stored results: the findings present on either, under headings."""
    ours, theirs = _findings(now), _findings(before)
    groups: dict[str, list[Change]] = {names[not order_known]: [] for names in CHANGES.values()}
    for key, finding in (ours | theirs).items():
        pair = ours.get(key), theirs.get(key)
        if names := CHANGES.get((_present(pair[0]), _present(pair[1]))):
            groups[names[not order_known]].append(Change((pair[0] or finding)["name"], *pair))
    return {heading: group for heading, group in groups.items() if group}


def _findings(result: Item) -> dict[str, Item]:
    return {item["id"]: item | {"position": at} for at, item in enumerate(result["findings"])}


def _present(finding: Item | None) -> bool | None:
    return None if finding is None else stands(finding)


def cautions(film: Film, now: Item, earlier: Earlier, before: Item) -> Iterator[str]:
    """What else than the patient may have changed."""
    if not earlier.order_known:
        yield UNKNOWN_ORDER
    if now["provenance"]["vision_model"] != before["provenance"]["vision_model"]:
        yield OTHER_MODEL
    if film.view != earlier.film.view:
        yield (
            f"This film's view is {film.view or 'not stated'}, and the other's is "
            f"{earlier.film.view or 'not stated'}. The view alters the heart's size and the scores."
        )
    if now["override"] or before["override"]:
        yield OVERRIDDEN
