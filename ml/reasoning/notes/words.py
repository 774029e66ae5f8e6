"""A sentence as words, and the forms in which words are compared."""

import re
from dataclasses import dataclass
from functools import cache
from unicodedata import normalize

BREAK = "|"
"""Stands where a clause ends but its sentence goes on."""

_WORD = re.compile(r"[^\W_]+(?:(?:['\u2019]|(?<=\d)\.(?=\d))[^\W_]+)*|[,:?/()|&+]")
_SAME = {
    **dict.fromkeys(("can't", "cant", "couldn't"), "cannot"),
    **dict.fromkeys(("dont", "doesnt", "didnt", "hasnt", "havent", "isnt", "wasnt"), "not"),
    **dict.fromkeys("&+", "and"),
}
_DETERMINERS = {"a", "an", "the", "my", "his", "her", "their", "its", "your", "any"}
_ENDINGS = tuple(
    (re.compile(ending), stem)
    for ending, stem in (
        (r"(?<=\w{3})ness$|(?<=\w{4})ly$", ""),
        (r"^([^aeiou][aeiou][^aeiouwxy]|ach)(ed|ing)$", r"\1e"),  # "noted" is not "not"
        (r"(?<=\w\w[^e])ed$|(?<=\w{3})ing$", ""),
        (r"(?<=\w{4})e$", ""),
        (r"(?<=\w{3})y$", "i"),
        (r"(?<=\w\w)([^s])\1$", r"\1"),
    )
)
_BRITISH = re.compile(r"[ao](?=e\w\w)|(?<=pn)o(?=e)|(?<=rh)o(?=e)|(?<=\w\wo)u(?=r)")


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    """In lower case, without accents or a possessive, and respelled if it had to be."""
    typed: str
    start: int
    respelled: bool = False

    @property
    def end(self) -> int:
        return self.start + len(self.typed)


def words_of(sentence: str) -> list[Word]:
    return [Word(_bare(found[0]), found[0], found.start()) for found in _WORD.finditer(sentence)]


def texts_of(name: str) -> list[str]:
    return [_bare(word) for word in _WORD.findall(name)]


def _bare(typed: str) -> str:
    text = typed.casefold()
    if not text.isascii():
        text = re.sub(r"[\u0300-\u036f]", "", normalize("NFKD", text)).replace("\u2019", "'")
    return _SAME.get(text) or ("not" if text.endswith("n't") else text.removesuffix("'s"))


def is_skipped(text: str) -> bool:
    """Whether a name is the same with or without this word, unless it ends in it: "vitamin A"."""
    return text in _DETERMINERS


def singular(text: str) -> str:
    """Short words keep their s: they tend to be abbreviations, and "legs" is not "leg"."""
    return text.removesuffix("s") if len(text) > 4 else text


def stem(text: str) -> str:
    """Without inflection or British spelling.

    Milder than Porter's, which makes one word of "irritable" and "irritation", and of "tearful"
    and "tearing".
    """
    if len(text) > 3 and not text.endswith(("ss", "us", "is")):
        text = text.removesuffix("s")
    for ending, replacement in _ENDINGS:
        text = ending.sub(replacement, text)
    return _BRITISH.sub("", text) if len(text) > 5 else text


known_stem = cache(stem)
"""For the graph's words, which repeat. A patient's words are never kept."""
