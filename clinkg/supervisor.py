"""Keeps the processes up and the queues moving."""

import logging
import signal
import time
from collections.abc import Callable
from typing import Self

from django.conf import settings
from django.core.management import CommandError
from django.db import Error, close_old_connections

from apps.jobs import PENDING, Job, resend_stale
from apps.registry.models import LinkModel
from apps.registry.tasks import keep_link_model_current, keep_zero_shot_current
from clinkg import broker
from clinkg.home import set_up_lock
from clinkg.processes import Process, stop

log = logging.getLogger(__name__)

SWEEP_SECONDS = 5


class Supervisor:
    def __init__(self, steady: list[Process], on_demand: dict[type[Job], Process]) -> None:
        self.steady = steady
        self.on_demand = on_demand
        """Each runs only while a job of its kind is pending, as they outweigh all the rest."""
        self.stopping = False
        self._next_sweep = 0.0

    def __enter__(self) -> Self:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, lambda *_: setattr(self, "stopping", True))
        if settings.EMBEDDED_BROKER:
            with set_up_lock(settings.CLINKG_HOME):
                broker.create(settings.EMBEDDED_BROKER)
        for process in self.steady:
            process.start()
        return self

    def __exit__(self, *_: object) -> None:
        stop([*self.steady, *self.on_demand.values()])

    def watch(self, until: Callable[[], bool] = lambda: False) -> None:
        """Return once `until` holds or a signal asks for a stop. Raise if a process has died."""
        while not (self.stopping or until()):
            for process in self.steady:
                if not (process.running or self.stopping):
                    raise CommandError(f"the {process.name} stopped unexpectedly")
            if time.monotonic() >= self._next_sweep:
                self._next_sweep = time.monotonic() + SWEEP_SECONDS
                try:
                    self._sweep()
                except Error:
                    log.exception("The database cannot be reached; trying again")
            time.sleep(0.1)

    def _sweep(self) -> None:
        close_old_connections()
        resend_stale()
        if LinkModel in self.on_demand:
            keep_link_model_current()
            keep_zero_shot_current()
        for model, worker in self.on_demand.items():
            if not model._default_manager.filter(status__in=PENDING).exists():
                stop([worker])
            elif not worker.running:
                worker.start()
