"""From a stored film to its findings, and what the reader must know about them."""

import atexit
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from apps.registry import active
from apps.studies.filing import file_film
from apps.studies.models import Film
from ml.graph.snapshot import Snapshot
from ml.imaging.isolation import Decoder
from ml.imaging.radiograph import Header, Radiograph, Refusal
from ml.reasoning.context import Context
from ml.vision.gate import Objection, Verdict
from ml.vision.reading import Finding

ADULT = 18
CHILD = "This is a child's film. The classifier was trained on adults, and its figures do not hold."


@dataclass(frozen=True)
class Examination:
    film: Radiograph
    verdict: Verdict
    findings: list[Finding]
    model: str

    def completed(self, typed: Context) -> Context:
        """With the header's age and sex, where none was typed."""
        header = self.film.header
        age = header.age if typed.age is None else typed.age
        return replace(typed, age=age, sex=typed.sex or header.sex)  # type: ignore[arg-type]

    def cautions(self, typed: Context) -> Iterator[str]:
        yield from self.verdict.cautions
        header = self.film.header
        ages = [age for age in (typed.age, header.age) if age is not None]
        if any(age < ADULT for age in ages):
            yield CHILD
        if ages and max(ages) - min(ages) > 1:
            yield _mismatch("age", header.age, typed.age)
        if typed.sex and header.sex and typed.sex != header.sex:
            yield _mismatch("sex", header.sex, typed.sex)


@cache
def decoder() -> Decoder:
    """Started on first use, which in a worker is after its fork."""
    started = Decoder()
    atexit.register(started.close)
    return started


def examine(stored: Film, graph: Snapshot, *, overridden: bool) -> Examination:
    """Or `Refusal`; of the kind `Objection` if it is the gate's."""
    reader = decoder()  # so that it starts while the models load
    name, model = active.vision_model(graph)
    try:
        film = reader.read(stored.data())
    except Refusal as refusal:
        _file(stored, refusal.header)
        raise
    _file(stored, film.header)
    verdict = active.gate().judge(film, model.side)
    stored.keep_preview(verdict.pixels)
    if verdict.objection and not overridden:
        raise Objection(verdict.objection)
    return Examination(film, verdict, model.read(verdict.square, graph), name)


def _file(stored: Film, header: Header | None) -> None:
    if header and not stored.study_id:
        file_film(stored, header)


def _mismatch(what: str, stated: object, typed: object) -> str:
    return (
        f"The film's header gives the {what} as {stated}, but {typed} was entered, and used. "
        "Check that it is this patient's film."
    )
