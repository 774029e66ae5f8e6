"""The rulings as a label file that the vision commands read."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from pathlib import PurePosixPath

from django.utils.crypto import salted_hmac

from apps.assessments.models import Entry
from apps.feedback.naming import finding_now
from apps.feedback.rulings import standing
from apps.graph.exchange.table import guard
from apps.graph.store import current_graph
from apps.studies.models import Film, Study
from ml.graph.snapshot import Snapshot
from ml.vision.data.label_file import label_of

FILE_NAME = "labels.csv"
COLUMNS = ("file", "patient", "sex", "age", "view", "gate_pose")
CELLS: dict[str, str] = {Entry.Verdict.ACCEPTED: "1", Entry.Verdict.REJECTED: "0"}
UNKNOWN = "?"

NOTHING_RULED = "No finding has been confirmed or rejected on a film that the gate passed."
CAUTIONS = (
    "Exported films are the files as they came. They are not de-identified: their headers, and "
    "perhaps their pixels, name the patients.",
    "The labels are a biased sample. Clinicians gave them while seeing the classifier's answer, "
    "and mostly on what it had flagged, so figures from them do not hold for all your films.",
    f"A finding that nobody ruled on is unknown ({UNKNOWN}), not absent.",
)


class Labels:
    """A row for each film with a standing ruling, and a column for each finding with one."""

    def __init__(self) -> None:
        graph, self._rulings = current_graph(), standing()
        ever = self._rulings.values_list("finding", "name").distinct()
        self._headings = {ruled: _heading(graph, *ruled) for ruled in ever}
        given = {self._headings.get(ruled, "") for ruled in ever.exclude(verdict="")}
        self.findings = sorted(given - {""})
        self.header = [*COLUMNS, *self.findings]

    def rows(self) -> Iterator[tuple[Film, list[str]]]:
        rulings = self._rulings.select_related("film__study__patient").order_by("film_id", "pk")
        for film, its in groupby(rulings.iterator(), attrgetter("film")):
            # Of findings that have since been merged, the last ruling stands too.
            last = {self._headings.get((r.finding, r.name)): r.verdict for r in its}
            cells = [CELLS.get(last.get(finding, ""), UNKNOWN) for finding in self.findings]
            if set(cells) - {UNKNOWN}:
                study = film.study or Study()
                age = "" if study.age is None else study.age
                facts = path_of(film), _patient(film), study.sex, age, film.view, film.pose
                yield film, [*map(str, facts), *cells]


def path_of(film: Film) -> PurePosixPath:
    """Not the uploaded name, which may be the patient's. The content tells the format."""
    return PurePosixPath("films", film.id.hex[:2], str(film.id))


def _heading(graph: Snapshot, id: str, name: str) -> str:
    """Words that the reader will take for this finding, and for nothing else. Or none."""
    entity = finding_now(graph, id, name)
    for words in (entity.name, *entity.synonyms, *entity.codes) if entity else (name,):
        if (label := label_of(guard(words))) and graph.labelled(label) == entity:
            return words
    return ""


def _patient(film: Film) -> str:
    """Opaque, and the same in every export, so that a patient stays in one split."""
    who: object = film.study_id or film.id
    if (study := film.study) and study.identifier:
        # A held study goes with the first who has its id, as it may prove to be theirs.
        who = study.identifier, study.issuer, study.patient.number if study.patient else 0
    # With a letter first, a spreadsheet never takes it for a number.
    return "p" + salted_hmac("labels", repr(who), algorithm="sha256").hexdigest()[:16]
