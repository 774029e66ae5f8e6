from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from apps.graph.models import Change
from apps.graph.store import current_graph
from apps.jobs import PENDING, Status, job_task
from apps.registry.models import Activation, Derivation, LinkModel
from apps.registry.models.vision import ZERO_SHOT
from ml.heterokg.zero_shot import derive

RETRY_AFTER = timedelta(hours=1)


@job_task(LinkModel)
def train_link_model(job: LinkModel) -> None:
    from apps.registry.link_training import train_and_store  # the web server must not load PyTorch

    train_and_store(job)


@job_task(Derivation)
def derive_zero_shot(job: Derivation) -> None:
    classifier, graph = job.classifier, current_graph()
    findings = derive(classifier.card, classifier.read_reference().logits, graph)
    stored = ZERO_SHOT.dump_python(findings, mode="json")
    job.finish(graph_version=graph.version, stored_findings=stored)


def keep_link_model_current() -> None:
    if _outdated(LinkModel.objects.all()):
        LinkModel.objects.create(minutes=settings.LINK_MINUTES).send()


def keep_zero_shot_current() -> None:
    derivations = Activation.objects.latest().classifier.derivations
    if _outdated(derivations.all()):
        derivations.create().send()
    # Results hold their own mixes, so those of a day ago serve nobody.
    old = derivations.filter(finished_at__lt=timezone.now() - timedelta(days=1))
    if (old := old.exclude(graph_version=Change.latest_version())).exists():
        old.delete()


def _outdated(jobs: QuerySet[Any]) -> bool:
    """Whether the graph has changed since the last of these jobs, and none is on its way."""
    ended = Status.DONE, Status.REFUSED
    current = jobs.filter(status__in=ended, graph_version=Change.latest_version())
    failed = jobs.filter(status=Status.FAILED, finished_at__gt=timezone.now() - RETRY_AFTER)
    return not (current | failed | jobs.filter(status__in=PENDING)).exists()
