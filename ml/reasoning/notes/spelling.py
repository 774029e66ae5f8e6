"""Put right a misspelling, where there is no doubt of what was meant."""

import re
from collections.abc import Iterable
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA
from spellchecker import SpellChecker

from ml.reasoning.notes.words import stem

SHORTEST_TYPED, SHORTEST_MEANT, SHORTEST_DRUG, LONGEST = 4, 5, 6, 30

_DOUBLED = re.compile(r"(.)\1+")
_VOWEL = re.compile(r"[aeiouy]")


@cache
def _english() -> frozenset[str]:
    return frozenset(SpellChecker(distance=1).word_frequency.dictionary)


def is_english(text: str) -> bool:
    """The word list is American."""
    forms = text, text.replace("our", "or"), text.replace("is", "iz"), text.replace("ae", "e")
    return not _english().isdisjoint(forms)


class Speller:
    def __init__(self, words: Iterable[str], drugs: Iterable[str]) -> None:
        words, drugs = set(words), set(drugs)
        self._known, self._drugs = words | drugs, drugs - words
        self._by_initial: dict[str, dict[str, list[str]]] = {}
        for word in sorted(self._known):
            if word.isalpha() and len(word) >= (SHORTEST_MEANT if word in words else SHORTEST_DRUG):
                sound = _sound(word)
                self._by_initial.setdefault(sound[0], {}).setdefault(sound, []).append(word)

    def meant(self, text: str) -> str | None:
        """The one known word that is a slip away, unless this is a word in its own right.

        Two slips are too many: they lie between citalopram and escitalopram, and between hypotonia
        and hypertonia.
        """
        if not (text.isalpha() and SHORTEST_TYPED <= len(text) <= LONGEST):
            return None
        if text in self._known or is_english(text):
            return None
        sound = _sound(text)
        sounds = self._by_initial.get(sound[0], {})
        near = process.extract(sound, sounds.keys(), scorer=OSA.distance, score_cutoff=1, limit=9)
        words = sounds.get(sound) or [word for found, _, _ in near for word in sounds[found]]
        if len({_sound(stem(word)) for word in words}) != 1:
            return None
        meant = min(words, key=lambda word: OSA.distance(word, text))
        return None if meant in self._drugs and not _is_slip(text, meant) else meant


def _is_slip(text: str, drug: str) -> bool:
    """A letter left out, two exchanged, or a wrong vowel. Another consonant makes another drug."""
    if _sound(text) == _sound(drug):
        return True
    is_vowel = _VOWEL.sub("", text) == _VOWEL.sub("", drug)
    is_reordered = sorted(text) == sorted(drug)
    return OSA.distance(text, drug) == 1 and (len(text) < len(drug) or is_reordered or is_vowel)


def _sound(text: str) -> str:
    """Without the differences that cannot be heard, which are not counted as slips."""
    return _DOUBLED.sub(r"\1", text.replace("y", "i"))
