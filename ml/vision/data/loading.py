"""A folder of films and a label file, as a data set split by patient."""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path, PurePosixPath
from unicodedata import normalize

from ml.graph.schema import identifier
from ml.imaging import poses
from ml.imaging.formats import IMAGE_SUFFIXES
from ml.vision.data import nih
from ml.vision.data.films import DataError, DataSet, Film
from ml.vision.data.label_file import Row, read_labels

SPLITS = {"train": "train", "training": "train", "test": "test"} | dict.fromkeys(
    ("valid", "val", "validation"), "valid"
)
FOR_TRAINING = ("train",) * 8 + ("valid", "test")
AGE_BANDS = {40: "under 40", 60: "40 to 59", 1000: "60 and over"}


def load(
    folder: Path,
    labels: Path | None = None,
    shares: Sequence[str] = FOR_TRAINING,
    meaning: Callable[[str], object] = identifier,
) -> DataSet:
    """A patient whom neither the label file nor a list places goes to one of `shares`.

    Labels of one `meaning` are one label.
    """
    nih_file = max(folder.glob(nih.LABEL_FILES), default=None)
    labels = labels or nih_file or folder / "labels.csv"
    is_nih = labels == nih_file
    rows = read_labels(labels)
    if listed := _lists(folder):  # they also say which of the rows to use
        rows = [replace(r, split=listed[_stem(r.file)]) for r in rows if _stem(r.file) in listed]
        if missing := listed.keys() - {_stem(row.file) for row in rows}:
            raise DataError(
                f"{labels.name} lacks {len(missing)} listed films: {min(missing)} is one"
            )
    if not rows:
        raise DataError(f"{labels.name} names no film")

    find = _finder(folder, folder.glob("images*/**/*" if is_nih else "**/*"))
    spellings = {meaning(label): label for label in nih.PREVALENCE}

    @cache
    def spelled(labels: frozenset[str]) -> frozenset[str]:
        return frozenset(spellings.setdefault(meaning(label), label) for label in sorted(labels))

    films: dict[Path, Film] = {}
    split_of: dict[str, str] = {}
    for row in rows:
        path, found, unknown = find(row), spelled(row.labels), spelled(row.unknown)
        film = Film(path, row.patient or str(path), found, _groups(row), unknown, _pose(row))
        if earlier := films.get(path):  # a row for each of its labels will do
            if earlier.patient != film.patient:
                raise DataError(f"the film of line {row.line} belongs to two patients")
            found, unknown = found | earlier.labels, unknown & earlier.unknown
        if found & unknown:  # two columns have one meaning
            unknown -= found
        films[path] = replace(film, labels=found, unknown=unknown)
        split = _split(row, shares)
        if split_of.setdefault(film.patient, split) != split:
            raise DataError(f"the patient of line {row.line} is in two splits; a model would cheat")

    prevalence = nih.PREVALENCE if is_nih else _prevalence(films.values())
    train, valid, test = (
        [film for film in films.values() if split_of[film.patient] == split]
        for split in ("train", "valid", "test")
    )
    partial = any(film.unknown for film in films.values())
    name = "a site's own, partly labelled data" if partial else "a site's own data"
    return DataSet(nih.NAME if is_nih else name, prevalence, train, valid, test)


def _prevalence(films: Collection[Film]) -> dict[str, float]:
    """Each label's share of the films for which it is known."""
    having = Counter(label for film in films for label in film.labels)
    unknown = Counter(label for film in films for label in film.unknown)
    return {x: having[x] / max(1, len(films) - unknown[x]) for x in sorted(having | unknown)}


def _lists(folder: Path) -> dict[str, str]:
    """Stem -> split, from the `*_list.txt` files. The NIH's own has no validation split."""
    return {
        _stem(name.strip()): split
        for split in ("train_val", "train", "valid", "test")
        if (path := folder / f"{split}_list.txt").exists()
        for name in path.read_text("utf-8-sig").splitlines()
        if name.strip()
    }


def _split(row: Row, shares: Sequence[str]) -> str:
    if row.split in ("", "train_val"):
        choices = [share for share in shares if not (row.split and share == "test")]
        return choices[zlib.crc32((row.patient or _bare(row.file)).encode()) % len(choices)]
    if row.split.lower() not in SPLITS:
        raise DataError(f"line {row.line}: the split must be train, valid or test")
    return SPLITS[row.split.lower()]


def _finder(folder: Path, paths: Iterable[Path]) -> Callable[[Row], Path]:
    """By its path in the folder, or by a bare name. Its format may differ, as copies change it."""
    index: dict[str, list[Path]] = defaultdict(list)
    for path in filter(Path.is_file, paths):
        name = path.relative_to(folder).as_posix()
        for key in {f"./{name.lower()}", f"./{_bare(name)}", path.name.lower(), _stem(name)}:
            index[key].append(path)

    def find(row: Row) -> Path:
        name = PurePosixPath(row.file.replace("\\", "/").lower())
        if name.is_absolute() and Path(row.file).is_file():
            return Path(row.file)
        keys = [f"./{name}", f"./{_bare(row.file)}"]
        keys += [name.name, _stem(row.file)] if len(name.parts) == 1 else []
        found = next((index[key] for key in keys if key in index), [])
        if len(found) != 1:
            fault = "fits several files; give its path" if found else f"is not in {folder}"
            raise DataError(f"the film of line {row.line} {fault}")
        return found[0]

    return find


def _bare(name: str) -> str:
    """Without its format's suffix. A UID's last number is none."""
    path = PurePosixPath(name.replace("\\", "/").lower())
    return str(path.with_suffix("") if path.suffix in IMAGE_SUFFIXES else path)


def _stem(name: str) -> str:
    return _bare(name).rpartition("/")[2]


def _pose(row: Row) -> int:
    if not (number := re.fullmatch(r"([0-7])([.,]0+)?|", row.pose)):
        raise DataError(f"line {row.line}: gate_pose must be a whole number from 0 to 7")
    return int(number[1] or poses.UPRIGHT)


def _groups(row: Row) -> dict[str, str]:
    years = re.match(r"\d+(\.\d+)?(e\+?\d+)?", row.age.lower())
    band = next((name for end, name in AGE_BANDS.items() if years and float(years[0]) < end), "")
    sex = {"f": "female", "m": "male"}.get(normalize("NFKC", row.sex)[:1].lower(), "")
    return {"Sex": sex, "Age": band, "View": row.view.upper()}
