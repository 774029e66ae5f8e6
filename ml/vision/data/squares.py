"""Films decoded once and kept on disk as model inputs, so that no epoch needs them in memory."""

import hashlib
import logging
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ml.imaging.model_input import model_input
from ml.imaging.radiograph import Grey
from ml.vision.data.films import Film

log = logging.getLogger(__name__)

CHUNK = 1000  # films decoded between writes


class Squares:
    def __init__(self, films: Sequence[Film], side: int, folder: Path) -> None:
        """Decode whichever of `films` an earlier run did not get to."""
        self.films, self.side = films, side
        self._record = np.dtype([("width", "<u4"), ("square", "u1", (side, side))])
        key = repr([(film.path.name, film.path.stat().st_size, film.pose) for film in films])
        self._path = folder / f"{hashlib.sha256(key.encode()).hexdigest()[:16]}-{side}.squares"
        folder.mkdir(parents=True, exist_ok=True)
        with self._path.open("ab") as file, ThreadPoolExecutor(os.cpu_count()) as pool:
            done = file.tell() // self._record.itemsize
            file.truncate(done * self._record.itemsize)
            for start in range(done, len(films), CHUNK):
                log.info("Decoding films: %d of %d", start, len(films))
                file.writelines(pool.map(self._encoded, films[start : start + CHUNK]))

    def __len__(self) -> int:
        return len(self.films)

    def __getitem__(self, indices: Sequence[int]) -> Grey:
        """(batch, side, side)"""
        return np.frombuffer(self._read(indices, self._record.itemsize), self._record)["square"]

    def widths(self) -> NDArray[np.uint32]:
        """Of the films as they came."""
        return np.frombuffer(self._read(range(len(self)), 4), "<u4")

    def _read(self, indices: Sequence[int], size: int) -> bytearray:
        # Not a memory map, whose pages would count as the process's own.
        with self._path.open("rb") as file:
            offsets = (at * self._record.itemsize for at in indices)
            return bytearray().join(os.pread(file.fileno(), size, at) for at in offsets)

    def _encoded(self, film: Film) -> bytes:
        pixels = film.read().pixels
        square, _ = model_input(pixels, self.side)
        return np.array((pixels.shape[1], square.round()), self._record).tobytes()
