"""Train AHTM on the live graph, and put it to use unless the model in use does better."""

import time
from collections.abc import Callable

from django.core.files.base import ContentFile
from django.db import transaction

from apps.graph.store import current_graph
from apps.jobs import Status, lease_end
from apps.registry.models import LinkModel
from apps.registry.models.link import PREDICTIONS
from ml.ahtm import clinical, storage
from ml.ahtm.discovery import discover
from ml.ahtm.training import course
from ml.graph.prediction import Prediction
from ml.linkpred.pacing import Clock
from ml.linkpred.triples import BadTriples

REPORT_SECONDS = 1
WARM_SECONDS = 35  # with the worker's start, a change is learned within a minute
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
    in_use = LinkModel.objects.active()
    earlier = in_use.load() if in_use else None
    warm = bool(earlier and not job.afresh and earlier.is_near(data))
    job.update_if_held(started_from=in_use if warm else None)

    seconds = min(60 * job.minutes, WARM_SECONDS) if warm else 60 * job.minutes
    training, discovering = Clock(seconds, _reporter(job), started).split(DISCOVERY_SHARE[warm])
    if warm and earlier:
        outcome = course.update(data, training, earlier)
    else:
        outcome = course.train(data, training, earlier)
    serving = earlier if earlier and outcome.is_worse else storage.load(outcome.stored)
    _store(job, in_use, outcome, discover(serving, graph, discovering))
    _delete_old_files(job)


def _store(
    job: LinkModel, in_use: LinkModel | None, outcome: course.Outcome, found: list[Prediction]
) -> None:
    """The curators' queue goes with whichever model serves."""
    job.file.save(f"{job.pk}.safetensors", ContentFile(outcome.stored), save=False)
    serving, status, reason = job, Status.DONE, ""
    if in_use and outcome.before and outcome.is_worse:
        serving, status = in_use, Status.REFUSED
        reason = f"{in_use} stays in use: its MRR on these triples is {outcome.before.mrr:.4f}."
    figures = {"hits_at_10": outcome.held_out.hits_at_10, "mrr": outcome.held_out.mrr}
    queue = PREDICTIONS.dump_python(found, mode="json")
    with transaction.atomic():
        if job.finish(status, reason=reason, file=job.file.name, progress=1, **figures):
            LinkModel.objects.exclude(stored_discoveries=[]).update(stored_discoveries=[])
            LinkModel.objects.filter(pk=serving.pk).update(stored_discoveries=queue)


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
