from django.db import transaction

from apps.assessments.concluding import Reading, conclude
from apps.assessments.models import Assessment, Case
from apps.assessments.result import Override, Result
from apps.assessments.signals import assessed
from apps.assessments.triage import triage
from apps.graph.store import current_graph
from apps.jobs import LEASE, Status, job_task
from apps.studies.models import Film
from ml.graph.snapshot import Snapshot
from ml.imaging.radiograph import Refusal
from ml.vision.gate import Objection


@job_task(Assessment, time_limit=LEASE.seconds - 5)
def assess(assessment: Assessment) -> None:
    graph = current_graph()
    try:
        reading = _read(assessment, assessment.film, graph) if assessment.film else Reading()
    except Refusal as refusal:
        overridable = isinstance(refusal, Objection)
        _finish(assessment, None, Status.REFUSED, reason=str(refusal), overridable=overridable)
    else:
        result = conclude(assessment, reading, graph)
        _finish(assessment, result, Status.DONE, result=result.model_dump(mode="json"))


def _read(assessment: Assessment, film: Film, graph: Snapshot) -> Reading:
    from apps.assessments.examination import examine  # the web server has no use for it

    refused, override = assessment.overrides, None
    seen = examine(film, graph, overridden=bool(refused))
    cautions = seen.verdict.cautions
    if refused:
        who = str(assessment.requested_by)
        override = Override(who, assessment.override_reason, refused.reason)
        cautions = (_caution(override), *cautions)
    region, window = seen.verdict.region, seen.film.window
    return Reading(seen.findings, region, cautions, override, seen.model, window)


@transaction.atomic
def _finish(
    assessment: Assessment, result: Result | None, status: Status, /, **fields: object
) -> None:
    if assessment.finish(status, **fields):
        Case.objects.filter(latest=assessment).update(**triage(assessment, result))
        assessed.send_robust(assessment, result=result)


def _caution(override: Override) -> str:
    return (
        f"This film was refused, so its scores may mean nothing. {override.refusal} "
        f"{override.by} had it assessed all the same: {override.reason}"
    )
