"""From a stored film to its findings."""

import atexit
from dataclasses import dataclass
from functools import cache

from apps.registry import active
from apps.studies.filing import file_film
from apps.studies.models import Film
from ml.graph.snapshot import Snapshot
from ml.imaging.isolation import Decoder
from ml.imaging.radiograph import Header, Radiograph, Refusal
from ml.vision.gate import Objection, Verdict
from ml.vision.reading import Finding


@dataclass(frozen=True)
class Examination:
    film: Radiograph
    verdict: Verdict
    findings: list[Finding]
    model: str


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
    stored.keep_preview(verdict.pixels, verdict.pose)
    if verdict.objection and not overridden:
        raise Objection(verdict.objection)
    return Examination(film, verdict, model.read(verdict.square, graph), name)


def _file(stored: Film, header: Header | None) -> None:
    if header and not stored.study_id:
        file_film(stored, header)
