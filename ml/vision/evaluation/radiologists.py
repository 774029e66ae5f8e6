"""Against what radiologists said of some NIH films: adjudicated labels, and boxes."""

import csv
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ml.graph.snapshot import Snapshot
from ml.markdown import table
from ml.vision.data import nih
from ml.vision.data.films import Film
from ml.vision.metrics import auroc, measurable
from ml.vision.model import VisionModel
from ml.vision.scoring import Scored
from ml.vision.zones import side_of

Array = NDArray[np.float64]

# Majkowska et al. (Radiology 2020): their finding -> ours, whose scores add up to it.
ADJUDICATED = {
    "Pneumothorax": ("Pneumothorax",),
    "Nodule or mass": ("Nodule", "Mass"),
    "Airspace opacity": ("Airspace opacity",),
}
BOX_LABELS = {"Infiltrate": "Infiltration"}


def adjudicated(
    model: VisionModel, folder: Path, films: list[Film], scored: Scored, graph: Snapshot
) -> Iterator[str]:
    said = {Path(row["Image Index"]).stem: row for row in _rows(folder / nih.RADIOLOGISTS_FILE)}
    read = [at for at, film in enumerate(films) if film.path.stem in said]
    scores, patients = model.scores(scored.logits[read])[0], [films[at].patient for at in read]
    rows = []
    for theirs, ours in ADJUDICATED.items():
        truth = np.array([said[films[at].path.stem][theirs] == "YES" for at in read], bool)
        places = list(model.places(ours, graph).values())
        if len(places) == len(ours) and measurable(truth):
            area = auroc(truth, scores[:, places].sum(1), patients)
            rows.append((theirs, f"{truth.sum()} of {len(truth)}", area))
    if rows:
        yield from table(("Radiologists' finding", "Positives", "AUROC (95% interval)"), rows)


def pointing(
    model: VisionModel, folder: Path, films: list[Film], scored: Scored, graph: Snapshot
) -> Iterator[str]:
    """How often a heat map peaks in the box, beside the best fixed place for its label."""
    position = {film.path.stem: at for at, film in enumerate(films)}
    boxes: dict[str, list[tuple[int | None, Array]]] = defaultdict(list)
    for row in _rows(folder / nih.BOX_FILE):
        name, label, *numbers = list(row.values())[:6]
        corner, size = np.array(numbers, float).reshape(2, 2) / nih.BOX_SIDE
        box = np.stack([corner, corner + size])
        boxes[BOX_LABELS.get(label, label)].append((position.get(Path(name).stem), box))

    tallies, columns = {}, model.places(boxes, graph)
    for label, found in sorted(boxes.items()):
        tested = [(at, box) for at, box in found if at is not None]
        others = np.array([box for at, box in found if at is None])
        if tested and len(others) and label in columns:
            fixed = _most_covered(others)
            tallies[label] = np.sum(
                [_tally(scored.peaks[at, columns[label]], fixed, box) for at, box in tested], 0
            )
    if tallies:
        tallies["All"] = np.sum(list(tallies.values()), 0)
        header = ("Label", "Boxes", "Peak in the box", "Best fixed place", "Same side as the box")
        rows = ((name, t[0], *(f"{n / t[0]:.0%}" for n in t[1:])) for name, t in tallies.items())
        yield from table(header, rows)


def _tally(peak: Array, fixed: Array, box: Array) -> list[int]:
    same_side = side_of(peak[0]) in (side_of(box.mean(0)[0]), *_sides_spanned(box))
    return [1, bool(_inside(peak, box)), bool(_inside(fixed, box)), same_side]


def _sides_spanned(box: Array) -> tuple[str, ...]:
    """A box across the midline, such as the heart's, is on every side."""
    ends = side_of(box[0, 0]), side_of(box[1, 0])
    return (*ends, "midline") if ends == ("right", "left") else ()


def _inside(points: Array, boxes: Array) -> NDArray[np.bool_]:
    return np.asarray(((boxes[..., 0, :] <= points) & (points <= boxes[..., 1, :])).all(-1))


def _most_covered(boxes: Array) -> Array:
    """The point inside most of `boxes`, which are not those of the test films."""
    points = (np.mgrid[:64, :64].reshape(2, -1).T + 0.5) / 64
    return points[_inside(points[:, np.newaxis], boxes).sum(1).argmax()]


def _rows(path: Path) -> list[dict[str, str]]:
    """No rows if the file is not there: a site's own data has none."""
    return list(csv.DictReader(path.read_text().splitlines())) if path.exists() else []
