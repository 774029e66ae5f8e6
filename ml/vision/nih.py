"""The NIH ChestX-ray14 data set (Wang et al., CVPR 2017)."""

import csv
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ml.imaging.radiograph import Grey
from ml.imaging.raster import read_raster

# The share of the full set's 112,120 films that carries each label.
PREVALENCE = {
    "Atelectasis": 0.103,
    "Cardiomegaly": 0.025,
    "Consolidation": 0.042,
    "Edema": 0.021,
    "Effusion": 0.119,
    "Emphysema": 0.022,
    "Fibrosis": 0.015,
    "Hernia": 0.002,
    "Infiltration": 0.177,
    "Mass": 0.052,
    "Nodule": 0.056,
    "Pleural_Thickening": 0.030,
    "Pneumonia": 0.013,
    "Pneumothorax": 0.047,
}
LABELS = tuple(PREVALENCE)


@dataclass(frozen=True)
class Film:
    path: Path
    patient: str
    labels: frozenset[str]

    def pixels(self) -> Grey:
        return read_raster(self.path.read_bytes()).pixels


def load_split(folder: Path, split: str) -> list[Film]:
    """The films that `<split>_list.txt` names, found by stem in any `images*` folder."""
    paths = {path.stem: path for path in sorted(folder.glob("images*/**/*.*"))}
    with (folder / "Data_Entry_2017_v2020.csv").open(newline="") as file:
        rows = {Path(row["Image Index"]).stem: row for row in csv.DictReader(file)}
    stems = [Path(name).stem for name in (folder / f"{split}_list.txt").read_text().split()]
    if missing := [stem for stem in stems if stem not in paths or stem not in rows]:
        raise FileNotFoundError(
            f"{len(missing)} films of {split}_list.txt lack an image or labels: {missing[0]} is one"
        )
    return [
        Film(
            paths[stem],
            rows[stem]["Patient ID"],
            frozenset(rows[stem]["Finding Labels"].split("|")).intersection(LABELS),
        )
        for stem in stems
    ]


def label_matrix(films: list[Film]) -> NDArray[np.bool_]:
    """(films, labels)"""
    return np.array([[label in film.labels for label in LABELS] for film in films])
