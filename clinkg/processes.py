"""The processes of a running installation, and how each is started and stopped."""

import os
import signal
import subprocess
import sys
import time
from dataclasses import dataclass, field

from celery.platforms import set_pdeathsig

GRACE_SECONDS = 20


@dataclass
class Process:
    name: str
    arguments: str
    """For `python -m`."""
    stop_signal: signal.Signals = signal.SIGTERM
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
            set_pdeathsig(self.stop_signal.name)  # no orphans, even if the supervisor is killed

        self._popen = subprocess.Popen(
            [sys.executable, "-P", "-m", *self.arguments.split()],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,  # only Celery's chatter about Ctrl-C; logs go to stderr
            pass_fds=self.inherits,
            env=os.environ | self.environment,
            preexec_fn=prepare_child,
            process_group=0,  # Ctrl-C goes to the supervisor alone, which stops each in its own way
        )


def stop(processes: list[Process]) -> None:
    """Ask them all, give them a while, and kill whatever is left."""
    alive = [(p._popen, p.stop_signal) for p in processes if p._popen and p.running]
    for popen, stop_signal in alive:
        popen.send_signal(stop_signal)
    deadline = time.monotonic() + GRACE_SECONDS
    for popen, _ in alive:
        try:
            popen.wait(max(0, deadline - time.monotonic()))
        except subprocess.TimeoutExpired:
            os.killpg(popen.pid, signal.SIGKILL)
            popen.wait()


def web_server(listener: int, count: int) -> Process:
    arguments = (
        f"gunicorn clinkg.wsgi --bind=fd://{listener} --workers={count} --threads=8 "
        "--graceful-timeout=5 --no-control-socket --log-level=warning"
    )
    return Process("web server", arguments, inherits=(listener,))


def study_worker(count: int) -> Process:
    return Process("study worker", f"{_worker('studies')} --concurrency={count}")


def training_worker() -> Process:
    """On one core, behind everything else. SIGQUIT does not wait for a training to end."""
    return Process(
        "training worker",
        f"{_worker('training')} --pool=solo",
        signal.SIGQUIT,
        niceness=19,
        environment={"OMP_NUM_THREADS": "1"},
    )


def import_worker() -> Process:
    return Process("import worker", f"{_worker('imports')} --pool=solo", signal.SIGQUIT, niceness=5)


def _worker(queue: str) -> str:
    return (
        f"celery --quiet --skip-checks --app=clinkg.celery worker --queues={queue} "
        f"--hostname={queue}@%h --without-gossip --without-mingle --without-heartbeat"
    )
