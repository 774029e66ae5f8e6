"""Names to offer while a clinician types one."""

from bisect import bisect_left
from functools import lru_cache
from itertools import islice, takewhile
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ml.graph.schema import EntityType, Relation, fold
from ml.graph.snapshot import Entity, Snapshot
from ml.reasoning.notes.lexicon import is_allergy

LENGTH = 8
LETTERS_PER_SLIP = 5


class Completion(NamedTuple):
    name: str
    matched: str
    """The synonym that the typed words fit, if it was not the name."""


def complete(typed: str, kind: str, graph: Snapshot) -> list[Completion]:
    """`kind` is one of the patient's lists. Whole matches come first, and misspelt ones last."""
    text = fold(typed)
    return _index("present" if kind == "absent" else kind, graph).find(text) if text else []


class _Index:
    def __init__(self, entities: list[Entity]) -> None:
        self._names = [(fold(name), name, e) for e in entities for name in (e.name, *e.synonyms)]
        self._folded = [folded for folded, _, _ in self._names]
        self._words = sorted(
            (word, at) for at, folded in enumerate(self._folded) for word in _split(folded)
        )

    def find(self, text: str) -> list[Completion]:
        words = _split(text)
        fitting = set.intersection(*map(self._starting, words)) if words else set()
        found = sorted(fitting, key=lambda at: self._closeness(at, text))
        if not found and (slips := len(text) // LETTERS_PER_SLIP):
            near = process.extract(
                text, self._folded, scorer=OSA.distance, score_cutoff=slips, limit=LENGTH
            )
            found = [at for _, _, at in near]
        best: dict[str, Completion] = {}
        for _, name, entity in (self._names[at] for at in found):
            best.setdefault(entity.name, Completion(entity.name, name * (name != entity.name)))
        return list(islice(best.values(), LENGTH))

    def _starting(self, start: str) -> set[int]:
        later = (
            self._words[at] for at in range(bisect_left(self._words, (start,)), len(self._words))
        )
        return {at for _, at in takewhile(lambda pair: pair[0].startswith(start), later)}

    def _closeness(self, at: int, text: str) -> tuple[object, ...]:
        folded, name, entity = self._names[at]
        return folded != text, not folded.startswith(text), name != entity.name, len(folded), folded


def _split(folded: str) -> list[str]:
    return folded.replace("-", " ").split()


@lru_cache(maxsize=4)
def _index(kind: str, graph: Snapshot) -> _Index:
    diseases = graph.of_type(EntityType.DISEASE)
    classes = [
        c for c in graph.of_type(EntityType.DRUG_CLASS) if graph.outgoing(c, Relation.HAS_MEMBER)
    ]
    drugs = graph.of_type(EntityType.DRUG) + classes
    match kind:
        case "present":
            return _Index(graph.of_type(EntityType.SYMPTOM))
        case "allergies":
            return _Index(drugs + list(filter(is_allergy, diseases)))
        case "medications":
            return _Index(drugs)
    return _Index(diseases)
