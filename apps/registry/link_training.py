"""Train AHTM on the live graph, and store the model with its predictions."""

import time
from collections.abc import Callable

from django.core.files.base import ContentFile
from django.db import transaction

from apps.graph.store import current_graph
from apps.jobs import lease_end
from apps.registry.active import PREDICTIONS
from apps.registry.models import DiseasePredictions, LinkModel
from ml.ahtm import clinical, storage

REPORT_SECONDS = 2
TRAINING_SHARE = 0.85  # of the time allowed; predicting and explaining take the rest


def train_and_store(job: LinkModel) -> None:
    graph = current_graph()
    job.update_if_held(graph_version=graph.version)
    report = _reporter(job)
    predictor, metrics = clinical.train_on_graph(
        graph, 60 * job.minutes * TRAINING_SHARE, lambda share: report(share * TRAINING_SHARE)
    )
    rows = []
    for disease in graph.diagnoses():
        links = PREDICTIONS.dump_python(list(clinical.predict(predictor, disease)), mode="json")
        rows.append(DiseasePredictions(model=job, disease=disease.id, links=links))
        report(TRAINING_SHARE)
    job.file.save(f"{job.pk}.safetensors", ContentFile(storage.dump(predictor)), save=False)

    with transaction.atomic():
        previous = LinkModel.objects.active()  # an assessment may be reading it right now
        if job.finish(
            file=job.file.name, progress=1, hits_at_10=metrics.hits_at_10, mrr=metrics.mrr
        ):
            DiseasePredictions.objects.exclude(model=previous).delete()
            DiseasePredictions.objects.bulk_create(rows)


def _reporter(job: LinkModel) -> Callable[[float], None]:
    """Records progress, which also renews the job's lease."""
    last = 0.0

    def report(progress: float) -> None:
        nonlocal last
        if time.monotonic() - last > REPORT_SECONDS:
            last = time.monotonic()
            job.update_if_held(progress=progress, stale_at=lease_end())

    return report
