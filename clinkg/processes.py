"""The processes of a running installation, and how each is started and stopped."""

import os
import signal
import subprocess
import sys
import time
from dataclasses import dataclass, field

from billiard.util import set_pdeathsig  # Celery's wrapper sends SIGKILL, whatever it is given

GRACE_SECONDS = 20


@dataclass
class Process:
    name: str
    arguments: str
    """For `python -m`."""
    inherits: tuple[int, ...] = ()
    niceness: int = 0
    environment: dict[str, str] = field(default_factory=dict)
    _popen: subprocess.Popen[bytes] | None = None

    @property
    def running(self) -> bool:
        return self._popen is not None and self._popen.poll() is None

    def start(self) -> None:
        def prepare_child() -> None:
            os.nice(self.niceness)
            set_pdeathsig(signal.SIGTERM)  # no orphans, even if the supervisor is killed

        self._popen = subprocess.Popen(
            [sys.executable, "-P", "-m", *self.arguments.split()],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,  # only Celery's chatter about Ctrl-C; logs go to stderr
            pass_fds=self.inherits,
            env={"MALLOC_ARENA_MAX": "1", **os.environ, **self.environment},  # not a heap a thread
            preexec_fn=prepare_child,
            process_group=0,  # Ctrl-C goes to the supervisor alone, which stops the rest
        )


def stop(processes: list[Process]) -> None:
    """Ask them all, give them a while, and kill whatever is left."""
    alive = [p._popen for p in processes if p._popen and p.running]
    for popen in alive:
        popen.terminate()
    deadline = time.monotonic() + GRACE_SECONDS
    for popen in alive:
        try:
            popen.wait(max(0, deadline - time.monotonic()))
        except subprocess.TimeoutExpired:
            os.killpg(popen.pid, signal.SIGKILL)
            popen.wait()


def web_server(listener: int, count: int) -> Process:
    # By default an idle connection is closed after 2 s, just as a polling client uses it again.
    arguments = (
        f"gunicorn clinkg.wsgi --bind=fd://{listener} --workers={count} --threads=8 "
        "--keep-alive=75 --graceful-timeout=5 --no-control-socket --log-level=warning"
    )
    return Process("web server", arguments, inherits=(listener,))


def study_worker(count: int) -> Process:
    return Process("study worker", f"{_worker('studies')} --concurrency={count}")


def training_worker() -> Process:
    """On one core, behind everything else."""
    return Process(
        "training worker",
        f"{_worker('training')} --pool=solo",
        niceness=19,
        environment={"OMP_NUM_THREADS": "1"},
    )


def import_worker() -> Process:
    return Process("import worker", f"{_worker('imports')} --pool=solo", niceness=5)


def _worker(queue: str) -> str:
    return (
        f"celery --quiet --skip-checks --app=clinkg.celery worker --queues={queue} "
        f"--hostname={queue}@%h --without-gossip --without-mingle --without-heartbeat"
    )
