"""What the gate makes of the NIH test films, of changed copies, and of each given folder.

All are PNG or JPEG files, so it judges pixels alone.
"""

import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from benchmarks.inputs import nih
from ml.imaging.radiograph import Grey, Radiograph, Refusal
from ml.imaging.reader import read_radiograph
from ml.vision import GATE
from ml.vision.data.loading import load
from ml.vision.gate import MIRRORED, Gate

SIDE = 256
CHANGES = {
    "as they are": lambda pixels: pixels,
    "inverted": np.invert,
    "on their side": np.rot90,
    "upside down": lambda pixels: np.rot90(pixels, 2),
    "mirrored": np.fliplr,
}


def outcome(gate: Gate, given: Grey, original: Grey) -> str:
    try:
        verdict = gate.judge(Radiograph(np.ascontiguousarray(given), ""), SIDE)
    except Refusal:
        return "refused"
    if verdict.objection:
        return "refused"
    if MIRRORED in verdict.cautions:
        return "called mirrored"
    if np.array_equal(verdict.pixels, given):
        return "passed"
    return "put right" if np.array_equal(verdict.pixels, original) else "put into another pose"


def report(name: str, outcomes: Iterable[str]) -> None:
    counts = Counter(outcomes)
    print(f"{name}, {counts.total()}: {', '.join(f'{n} {k}' for k, n in counts.most_common())}")


def main(folders: list[Path]) -> None:
    gate = Gate(GATE.read_bytes())
    films = [film.read().pixels for film in load(nih()).test]
    for name, change in CHANGES.items():
        report(f"NIH test, {name}", (outcome(gate, change(film), film) for film in films))
    for folder in folders:
        paths = [path for path in folder.iterdir() if path.suffix in (".png", ".jpg", ".jpeg")]
        films = [read_radiograph(path.read_bytes()).pixels for path in paths]
        report(folder.name, (outcome(gate, film, film) for film in films))


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]])
