"""Decode in a process of its own, so that a decoder that crashes or hangs costs one image."""

import os
import pickle
import resource
import signal
import subprocess
import sys
from multiprocessing.connection import Connection, Pipe
from typing import Any

from ml.imaging.radiograph import Radiograph, Refusal

SECONDS = 30
MEMORY = 2 * 2**30  # of address space; the largest image allowed fits, uncompressed


class Decoder:
    """`read_radiograph`, at arm's length. One thread may use it at a time."""

    def __init__(self) -> None:
        self._start()

    def read(self, data: bytes) -> Radiograph:
        if self.process.poll() is not None:  # it died idle, which is no fault of this file's
            self._restart()
        answer: Radiograph | Refusal | None = None
        try:
            self._pipe.send_bytes(data)
            if not self._pipe.poll(SECONDS):
                raise Refusal(
                    f"Decoding took more than {SECONDS} seconds; the file may be damaged."
                )
            answer = self._pipe.recv()
        except EOFError, OSError:
            raise Refusal("The decoder crashed on this file, which is probably damaged.") from None
        finally:
            if answer is None:  # one may still come, and the next file must not get it
                self._restart()
        if isinstance(answer, Refusal):
            raise answer
        return answer

    def close(self) -> None:
        self._pipe.close()
        self.process.kill()
        self.process.wait()

    def _restart(self) -> None:
        self.close()
        self._start()

    def _start(self) -> None:
        self._pipe, theirs = Pipe()
        with theirs:
            self.process = start(__name__, theirs.fileno(), pass_fds=(theirs.fileno(),))


def start(module: str, argument: int, **files: Any) -> subprocess.Popen[bytes]:
    """Run a module that decodes. It should call `confine` before it reads a file."""
    threads = {"OPENBLAS_NUM_THREADS": "1", "OPJ_NUM_THREADS": str(min(4, os.cpu_count() or 1))}
    files = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, **files}
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module, str(argument)],
        stderr=subprocess.DEVNULL,  # C decoders complain there, and may quote the file
        env=os.environ | threads | {"MALLOC_ARENA_MAX": "1"},
        **files,
    )


def confine() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core dump would hold the patient's file


def _serve(pipe: Connection) -> None:
    """Until the other end closes, which its death does too."""
    from ml.imaging.reader import read_radiograph

    confine()
    while True:
        data = pipe.recv_bytes()
        signal.alarm(2 * SECONDS)  # so that it ends even if it hangs after its parent was killed
        try:
            answer: Radiograph | Refusal = read_radiograph(data)
        except Refusal as refusal:
            answer = refusal
        signal.alarm(0)
        pipe.send_bytes(pickle.dumps(answer, pickle.HIGHEST_PROTOCOL))
        del data, answer


if __name__ == "__main__":
    _serve(Connection(int(sys.argv[1])))
