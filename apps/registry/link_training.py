"""Train AHTM on the live graph, and put it to use unless the model in use does better."""

import time
from collections.abc import Callable

from django.core.files.base import ContentFile
from django.db import transaction

from apps.graph.store import current_graph
from apps.jobs import Status, lease_end
from apps.registry import active
from apps.registry.models import LinkModel
from apps.registry.models.link import PREDICTIONS
from ml.ahtm import clinical
from ml.ahtm.discovery import discover
from ml.ahtm.training import course
from ml.graph.snapshot import Snapshot
from ml.linkpred.pacing import Clock
from ml.linkpred.triples import BadTriples

REPORT_SECONDS = 1
WARM_SECONDS = 25  # a change that just misses one warm start is still learned within a minute
DISCOVERY_SHARE = {True: 0.35, False: 0.1}  # of a warm start's time, and of a whole training's
FILES_KEPT = 2  # an assessment may be reading the last model but one


def train_and_store(job: LinkModel) -> None:
    started, graph = time.monotonic(), current_graph()
    job.update_if_held(graph_version=graph.version)
    try:
        data = clinical.triple_set(graph)
    except BadTriples as error:
        job.finish(Status.REFUSED, reason=f"{str(error).capitalize()}.")
        return
    in_use = active.link_model()
    earlier = in_use.load() if in_use else None
    warm = bool(earlier and not job.afresh and earlier.is_near(data))
    job.update_if_held(started_from=in_use if warm else None)

    seconds, report = 60 * job.minutes, _reporter(job)
    clock = Clock(min(seconds, WARM_SECONDS) if warm else seconds, report, started)
    training, discovering = clock.split(DISCOVERY_SHARE[warm])
    if warm and earlier:
        outcome = course.update(data, training, earlier)
    else:
        outcome = course.train(data, training, earlier)
    job.file.save(f"{job.pk}.safetensors", ContentFile(outcome.stored), save=False)

    while not _conclude(job, in_use, outcome, graph, discovering):
        in_use = active.link_model()
        judging, discovering = Clock(WARM_SECONDS, lambda _: report(1)).split(0.5)
        rival = in_use.load() if in_use else None
        outcome = course.Course(data, judging).judge(outcome.stored, rival)
    _delete_old_files(job)


def _conclude(
    job: LinkModel, in_use: LinkModel | None, outcome: course.Outcome, graph: Snapshot, clock: Clock
) -> bool:
    """False, with nothing written, if another training has replaced `in_use` meanwhile."""
    serving, status, reason = job, Status.DONE, ""
    if in_use and outcome.before and outcome.held_out.mrr < outcome.before.mrr:
        serving, status = in_use, Status.REFUSED
        reason = f"{in_use} stays in use: its MRR on these triples is {outcome.before.mrr:.4f}."
    found = discover(serving.load(), graph, clock, in_use.discoveries if in_use else [])
    figures = {"hits_at_10": outcome.held_out.hits_at_10, "mrr": outcome.held_out.mrr}
    with transaction.atomic():
        if LinkModel.objects.active() != in_use:
            return False
        if job.finish(status, reason=reason, file=job.file.name, progress=1, **figures):
            LinkModel.objects.exclude(stored_discoveries=[]).update(stored_discoveries=[])
            queue = PREDICTIONS.dump_python(found, mode="json")
            LinkModel.objects.filter(pk=serving.pk).update(stored_discoveries=queue)
    return True


def _delete_old_files(job: LinkModel) -> None:
    recent = LinkModel.objects.filter(status=Status.DONE).order_by("-finished_at")[:FILES_KEPT]
    for old in LinkModel.objects.exclude(file="").exclude(pk__in=[job.pk, *(m.pk for m in recent)]):
        old.file.delete()


def _reporter(job: LinkModel) -> Callable[[float], None]:
    """Records progress, which also renews the job's lease."""
    last = 0.0

    def report(progress: float) -> None:
        nonlocal last
        if time.monotonic() - last > REPORT_SECONDS:
            last = time.monotonic()
            job.update_if_held(progress=progress, stale_at=lease_end())

    return report
