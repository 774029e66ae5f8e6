"""Queued work. The row is the truth, and the message only a nudge."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, Self

from celery import Task, shared_task
from django.db import models, transaction
from django.utils import timezone

log = logging.getLogger(__name__)

LEASE = timedelta(seconds=60)
MAX_ATTEMPTS = 3


class Status(models.TextChoices):
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    REFUSED = "refused"
    FAILED = "failed"


PENDING = (Status.QUEUED, Status.RUNNING)


def lease_end() -> datetime:
    return timezone.now() + LEASE


class Job(models.Model):
    status = models.CharField(max_length=8, choices=Status, default=Status.QUEUED, db_index=True)
    reason = models.TextField(blank=True, help_text="Why it was refused, or failed.")
    attempts = models.PositiveSmallIntegerField(default=0)
    stale_at = models.DateTimeField(default=lease_end, help_text="When to send it again.")
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        abstract = True

    @property
    def pending(self) -> bool:
        return self.status in PENDING

    @classmethod
    def claim(cls, pk: object) -> Self | None:
        """One conditional update, so of any number of messages only one starts the job."""
        row = cls._default_manager.filter(pk=pk)
        claimed = row.filter(status=Status.QUEUED).update(
            status=Status.RUNNING, attempts=models.F("attempts") + 1, stale_at=lease_end()
        )
        return row.get() if claimed else None

    def update_if_held(self, **fields: object) -> bool:
        """Write nothing if the job has ended, or has passed to another worker."""
        row = type(self)._default_manager.filter(pk=self.pk)
        return bool(row.filter(status=Status.RUNNING, attempts=self.attempts).update(**fields))

    def finish(self, status: Status = Status.DONE, **fields: object) -> bool:
        return self.update_if_held(status=status, finished_at=timezone.now(), **fields)

    def send(self) -> None:
        """Nudge a worker once the row is committed. If the broker is down, the sweep will."""
        transaction.on_commit(lambda: _tasks[type(self)].delay(str(self.pk)), robust=True)

    def run_here(self) -> None:
        """Do in this process what a worker would."""
        _tasks[type(self)](str(self.pk))
        self.refresh_from_db()


_tasks: dict[type[Job], Task] = {}


def job_task[AnyJob: Job](
    model: type[AnyJob], **options: Any
) -> Callable[[Callable[[AnyJob], None]], Task]:
    """Make the Celery task that claims a row of `model` and works on it."""

    def decorate(work: Callable[[AnyJob], None]) -> Task:
        def run(pk: str) -> None:
            job = model.claim(pk)
            if job is None:
                return
            try:
                work(job)
            except Exception as error:
                log.exception("%s %s failed", model.__name__, pk)
                reason = f"An internal error stopped it ({type(error).__name__}). The log has more."
                job.finish(Status.FAILED, reason=reason)
            except KeyboardInterrupt, SystemExit:  # a shutdown is no fault of the job's
                job.update_if_held(
                    status=Status.QUEUED, attempts=job.attempts - 1, stale_at=timezone.now()
                )
                raise

        _tasks[model] = shared_task(run, name=f"{work.__module__}.{work.__name__}", **options)
        return _tasks[model]

    return decorate


def resend_stale() -> None:
    """Recover the jobs whose message was lost or whose worker died."""
    for model in _tasks:
        stale = model._default_manager.filter(status__in=PENDING, stale_at__lte=timezone.now())
        stale.filter(attempts__gte=MAX_ATTEMPTS).update(
            status=Status.FAILED,
            reason=f"Its worker stopped unexpectedly {MAX_ATTEMPTS} times.",
            finished_at=timezone.now(),
        )
        for job in stale.only("pk").order_by("created_at")[:500]:
            if stale.filter(pk=job.pk).update(status=Status.QUEUED, stale_at=lease_end()):
                job.send()
