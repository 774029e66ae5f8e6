"""Words that mean the same, so that "sore tummy" and "abdominal pain" have the same senses."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import yaml

from ml.reasoning.notes.words import stem, texts_of

Senses = tuple[str, ...]

_NO_SENSE = "(none)"
_DEGREES = """chronic severe constant left right side bilateral unilateral worse recurrent after
    before more few several multiple episode time sensation increased gradual diagnosis still"""
DEGREES = frozenset(map(stem, _DEGREES.split()))
"""They say how much, where or when, and nothing by themselves."""


@cache
def _entries() -> list[tuple[list[str], Senses]]:
    text = Path(__file__).with_suffix(".yaml").read_bytes()
    return [
        (texts_of(wording), () if meaning == _NO_SENSE else tuple(map(stem, meaning.split())))
        for meaning, wordings in yaml.load(text, yaml.CBaseLoader).items()
        for wording in (*wordings.split(","), *([] if meaning == _NO_SENSE else [meaning]))
    ]


@cache
def _table() -> dict[str, dict[tuple[str, ...], Senses]]:
    """By first stem, longest wording first."""
    table: dict[str, dict[tuple[str, ...], Senses]] = {}
    for texts, senses in sorted(_entries(), key=lambda entry: -len(entry[0])):
        stems = tuple(map(stem, texts))
        table.setdefault(stems[0], {}).setdefault(stems, senses)
    return table


@cache
def _exceptions() -> dict[str, Senses]:
    """Words whose stem has another meaning: "sores" are not "sore"."""
    return {texts[0]: senses for texts, senses in _entries() if len(texts) == 1}


def wordings() -> set[str]:
    return {text for texts, _ in _entries() for text in texts}


def has(text: str) -> bool:
    return (stem(text),) in _table().get(stem(text), {})


def senses_of(texts: Sequence[str], stems: Sequence[str]) -> list[Senses | None]:
    """For each word. The first of an idiom has the idiom's senses, and the rest have None."""
    table, exceptions = _table(), _exceptions()
    found: list[Senses | None] = []
    while (at := len(found)) < len(stems):
        for wording, senses in table.get(stems[at], {}).items():
            if len(wording) == 1:
                found.append(exceptions.get(texts[at], senses))
                break
            if tuple(stems[at : at + len(wording)]) == wording:
                found += [senses, *[None] * (len(wording) - 1)]
                break
        else:
            found.append((stems[at],))
    return found
