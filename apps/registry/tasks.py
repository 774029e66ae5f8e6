from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from apps.graph.models import Change
from apps.jobs import PENDING, Status, job_task
from apps.registry.models import LinkModel

RETRY_AFTER = timedelta(hours=1)


@job_task(LinkModel)
def train_link_model(job: LinkModel) -> None:
    from apps.registry.link_training import train_and_store  # the web server must not load PyTorch

    train_and_store(job)


def keep_link_model_current() -> None:
    """Queue a training if the graph has changed since the last one."""
    trainings = LinkModel.objects
    current = trainings.filter(status=Status.DONE, graph_version=Change.latest_version())
    failed = trainings.filter(status=Status.FAILED, finished_at__gt=timezone.now() - RETRY_AFTER)
    if not (current | failed | trainings.filter(status__in=PENDING)).exists():
        trainings.create(minutes=settings.LINK_MINUTES).send()
