"""Decode a film at its full depth, in a process that lives for that film alone."""

import os
import shutil
import signal
import subprocess
import sys
from tempfile import TemporaryFile
from typing import IO

from ml.imaging.isolation import SECONDS, confine, start
from ml.imaging.radiograph import Refusal

NICENESS = 5  # the preview is on screen meanwhile, so assessments go first


def deepen(file: IO[bytes], pose: int) -> IO[bytes]:
    """What `DeepFilm.write` writes, or `Refusal`. No pixel is held in this process's memory."""
    answer = TemporaryFile()  # noqa: SIM115 - the caller closes it
    with TemporaryFile() as original:  # a remote storage's file has no descriptor to pass on
        shutil.copyfileobj(file, original)
        original.seek(0)
        with start(__name__, pose, stdin=original, stdout=answer) as process:
            try:
                process.wait(SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
    if process.returncode:
        answer.close()
        raise Refusal("The film could not be decoded at its full depth.")
    answer.seek(0)
    return answer


def _answer(pose: int) -> None:
    os.nice(NICENESS)
    signal.alarm(2 * SECONDS)  # so that it ends even if it hangs after its parent was killed
    # Whatever a C decoder prints must not land among the pixels.
    answer = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    from ml.imaging.depth import deep_film
    from ml.imaging.reader import read_stored

    confine()
    stored, _ = read_stored(sys.stdin.buffer.read())
    with answer:
        deep_film(stored, pose).write(answer)
    os._exit(0)  # somebody is waiting, and there is nothing to tidy


if __name__ == "__main__":
    _answer(int(sys.argv[1]))
