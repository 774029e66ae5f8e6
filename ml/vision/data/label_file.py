"""A table of films and their labels: the NIH's, or a site's own."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path

from ml.delimited import Record, read_table
from ml.graph.schema import identifier
from ml.vision.data.films import DataError

HEADER_WITHIN = 30  # rows
COLUMNS = {
    "file": ("file", "file_name", "filename", "image", "image_index", "path"),
    "labels": ("labels", "label", "findings", "finding", "finding_labels"),
    "patient": ("patient", "patient_id", "patientid", "subject", "subject_id"),
    "split": ("split",),
    "sex": ("sex", "patient_sex", "gender", "patient_gender"),
    "age": ("age", "patient_age"),
    "view": ("view", "view_position"),
    "pose": ("gate_pose",),
}
ROLES = {name: role for role, names in COLUMNS.items() for name in names}
NOTHING = {"", "no_finding", "no_findings", "none", "normal", "0"}
YES, NO, UNKNOWN = 1, 0, -1  # as CheXpert writes them
ANSWERS = {
    **dict.fromkeys(("yes", "y", "true", "x"), YES),
    **dict.fromkeys(("no", "n", "false", ""), NO),
    **dict.fromkeys(("?", "na", "n/a", "#n/a", "nan", "null", "unknown", "uncertain"), UNKNOWN),
}


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    labels: frozenset[str]
    unknown: frozenset[str]
    file: str
    patient: str = ""
    split: str = ""
    sex: str = ""
    age: str = ""
    view: str = ""
    pose: str = ""


def read_labels(path: Path) -> list[Row]:
    """Labels are in one column, or each has a column of yes, no and unknown."""
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            if table := read_table(file, _find_header, DataError):
                return list(_rows(*table))
        raise DataError(f"no header with one of the columns {', '.join(COLUMNS['file'])}")
    except UnicodeDecodeError:
        raise DataError(f"{path.name} is not UTF-8 text; save it as CSV UTF-8") from None
    except DataError as error:
        raise DataError(f"{path.name}: {error}") from None


def label_of(heading: str) -> str:
    """What a column of yes and no stands for. Nothing, if its heading has another meaning."""
    label = heading.removeprefix("'")  # which keeps a spreadsheet from running it as a formula
    return "" if identifier(heading) in ROLES or identifier(label) in NOTHING else label


def _find_header(records: Iterable[Record]) -> Record | None:
    for line, cells in islice(records, HEADER_WITHIN):
        if any(cells[1:]) and "file" in (ROLES.get(identifier(cell)) for cell in cells):
            return line, cells
    return None


def _rows(records: Iterator[Record], header: Record) -> Iterator[Row]:
    names = header[1]
    roles = [ROLES.get(identifier(name)) for name in names]
    if twice := [role for role in COLUMNS if roles.count(role) > 1]:
        raise DataError(f"two columns give the {twice[0]}")
    body = [
        (line, cells + [""] * (len(names) - len(cells)))
        for line, cells in records
        if line > header[0] and cells != names
    ]
    ticked = [] if "labels" in roles else _yes_no_columns(header, roles, body)
    columns = {at: label for at in ticked if (label := label_of(names[at]))}
    shared = cache(frozenset[str])  # most rows of a sparse table have the same many unknowns
    for line, cells in body:
        if any(cells[len(names) :]):
            raise DataError(f"line {line} has more cells than the header; put | between labels")
        fields = {role: cell for role, cell in zip(roles, cells, strict=False) if role}
        labels = [part.strip(" []'\"") for part in re.split("[|;,]", fields.pop("labels", ""))]
        if UNKNOWN in map(_answer, labels):
            raise DataError(
                f"line {line}: its labels are unknown; leave the film out, or fill them in"
            )
        labels = [label for label in labels if identifier(label) not in NOTHING]
        labels += [label for at, label in columns.items() if _answer(cells[at]) == YES]
        unknown = tuple(label for at, label in columns.items() if _answer(cells[at]) == UNKNOWN)
        yield Row(line, frozenset(labels), shared(unknown), **fields)


def _yes_no_columns(header: Record, roles: list[str | None], body: list[Record]) -> list[int]:
    """A column that is mostly yes and no must be wholly so, or a label would be lost unseen."""
    found = []
    for at, name in enumerate(header[1]):
        odd = [line for line, cells in body if _answer(cells[at]) not in (YES, NO, UNKNOWN)]
        filled = sum(bool(cells[at]) for _, cells in body)
        if name and not roles[at] and 2 * len(odd) < filled:
            if odd:
                raise DataError(f"line {odd[0]}: {name} is neither yes (1), no (0) nor unknown (?)")
            found.append(at)
    if not found:
        raise DataError("no column is named labels, and none holds only 1 and 0")
    return found


@lru_cache
def _answer(cell: str) -> float | None:
    if cell.lower() in ANSWERS:
        return ANSWERS[cell.lower()]
    try:
        return float(cell.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        return None
