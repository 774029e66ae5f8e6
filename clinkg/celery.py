import signal
import warnings
from typing import Any, NoReturn

from celery import Celery, signals
from celery.concurrency import solo
from celery.exceptions import WorkerTerminate

# Containers often run as root, and the `--uid` option that this advises is not ours to offer.
warnings.filterwarnings("ignore", "You're running the worker with superuser privileges")

app = Celery("clinkg")
app.config_from_object("django.conf:settings", namespace="CELERY")


@signals.setup_logging.connect
def keep_django_logging(**_: object) -> None:
    """A receiver's presence is what stops Celery from installing its own handlers."""


@signals.worker_ready.connect
def stop_without_finishing(sender: Any, **_: object) -> None:
    """A training or an import takes minutes, and Celery has no way to cut a solo task short."""

    def interrupt(*_: object) -> NoReturn:
        raise WorkerTerminate(0)

    if isinstance(sender.pool, solo.TaskPool):
        signal.signal(signal.SIGTERM, interrupt)
