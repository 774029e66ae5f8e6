"""Find the graph's entities in what a clinician typed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ml.graph.snapshot import Entity
from ml.reasoning.negation import GRAMMAR, PHRASE, denials

Words = tuple[str, ...]

_CLAUSE_END = re.compile(r"[;!?\n]|\.(?!\d)|\b(?:but|however|although|though|except)\b", re.I)
_CONTRACTION = re.compile(r"n['\u2019]t\b")
_WORD = re.compile(r"[^\W_]+|,")


@dataclass(frozen=True)
class Mentions:
    present: tuple[Entity, ...]
    denied: tuple[Entity, ...]
    unread: tuple[str, ...]
    """Runs of words that name nothing known."""


class Lexicon:
    def __init__(self, entities: Iterable[Entity]) -> None:
        # A phrase means all that bear it, so an imported namesake hides no contraindication.
        self._phrases: dict[Words, list[Entity]] = {}
        for entity in entities:
            for name in (entity.name, *entity.synonyms):
                self._phrases.setdefault(_stems(_words(name)), []).append(entity)
        self._longest = max(map(len, self._phrases), default=0)

    def read(self, text: str) -> Mentions:
        present: list[Entity] = []
        denied: list[Entity] = []
        unread: list[str] = []
        for clause in _CLAUSE_END.split(text):
            pieces = list(self._pieces(_words(clause)))
            words = [piece if isinstance(piece, str) else PHRASE for piece in pieces]
            phrases = [piece for piece in pieces if isinstance(piece, list)]
            for entities, is_denied in zip(phrases, denials(words), strict=True):
                (denied if is_denied else present).extend(entities)
            runs = " ".join(word or "," for word in words).split(",")
            unread += [run.strip() for run in runs if set(run.split()) - GRAMMAR]
        return Mentions(_once(present), _once(denied), _once(unread))

    def _pieces(self, words: Words) -> Iterator[list[Entity] | str]:
        """The longest known phrase at each place, or else the word itself."""
        stems, at = _stems(words), 0
        while at < len(words):
            sizes = range(min(self._longest, len(words) - at), 0, -1)
            size = next((n for n in sizes if stems[at : at + n] in self._phrases), 0)
            yield self._phrases[stems[at : at + size]] if size else words[at]
            at += size or 1


def _once[Item](items: list[Item]) -> tuple[Item, ...]:
    return tuple(dict.fromkeys(items))


def _words(text: str) -> Words:
    return tuple(_WORD.findall(_CONTRACTION.sub(" not", text.casefold())))


def _stems(words: Words) -> Words:
    """Without a plural's s. Short words keep theirs, as they tend to be abbreviations."""
    return tuple(word.removesuffix("s") if len(word) > 4 else word for word in words)
