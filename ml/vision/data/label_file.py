"""A table of films and their labels: the NIH's, or a site's own."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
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
}
ROLES = {name: role for role, names in COLUMNS.items() for name in names}
NOTHING = {"", "no_finding", "no_findings", "none", "normal", "0"}
ANSWERS = dict.fromkeys(("yes", "y", "true", "x"), 1.0) | dict.fromkeys(
    ("no", "n", "false", ""), 0.0
)
UNKNOWN = {"-1", "-1.0", "na", "n/a", "nan", "?"}


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    labels: frozenset[str]
    file: str
    patient: str = ""
    split: str = ""
    sex: str = ""
    age: str = ""
    view: str = ""


def read_labels(path: Path) -> list[Row]:
    """Labels are in one column, or each has a column of yes and no."""
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            if table := read_table(file, _find_header, DataError):
                return list(_rows(*table))
        raise DataError(f"no header with one of the columns {', '.join(COLUMNS['file'])}")
    except UnicodeDecodeError:
        raise DataError(f"{path.name} is not UTF-8 text; save it as CSV UTF-8") from None
    except DataError as error:
        raise DataError(f"{path.name}: {error}") from None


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
    for line, cells in body:
        if any(cells[len(names) :]):
            raise DataError(f"line {line} has more cells than the header; put | between labels")
        fields = {role: cell for role, cell in zip(roles, cells, strict=False) if role}
        labels = [part.strip(" []'\"") for part in re.split("[|;,]", fields.pop("labels", ""))]
        if UNKNOWN.intersection(label.lower() for label in labels):
            raise DataError(
                f"line {line}: its labels are unknown; leave the film out, or fill them in"
            )
        labels += [names[at] for at in ticked if _answer(cells[at])]
        yield Row(line, frozenset(x for x in labels if identifier(x) not in NOTHING), **fields)


def _yes_no_columns(header: Record, roles: list[str | None], body: list[Record]) -> list[int]:
    """A column that is mostly yes and no must be wholly so, or a label would be lost unseen."""
    found = []
    for at, name in enumerate(header[1]):
        odd = [line for line, cells in body if _answer(cells[at]) not in (0, 1)]
        unknown = sum(cells[at].lower() in UNKNOWN for _, cells in body)
        filled = sum(bool(cells[at]) for _, cells in body)
        if name and not roles[at] and 2 * (len(odd) - unknown) < filled:
            if odd:
                raise DataError(f"line {odd[0]}: {name} is neither yes nor no, neither 1 nor 0")
            found.append(at)
    if not found:
        raise DataError("no column is named labels, and none holds only 1 and 0")
    return found


def _answer(cell: str) -> float | None:
    try:
        return float(cell.replace(",", "."))
    except ValueError:
        return ANSWERS.get(cell.lower())
