"""Plus and minus signs that stand for yes and no, put into words."""

import re

from ml.reasoning.notes.words import BREAK

_BRACKETED = re.compile(r"\(([-+\u2212\u2013])\)")
_CLAUSE = re.compile(r"[^.,;\n]+")
_SENTENCE = re.compile(r"[^.\n]+")
_BARE_PLUS = re.compile(r"[,:] ?\+(?!ve\b)[a-z]", re.I)
_BARE_MINUS = re.compile(r"(?<![^\s,:])-(?!ve\b)(?=[a-z])", re.I)
_NONE = re.compile(r"(?<!\w)[\u00d8\u00f8\u2205] (?=[a-zA-Z])")


def signs_in_words(text: str) -> str:
    return _NONE.sub("no ", _CLAUSE.sub(_bracketed, _SENTENCE.sub(_bare, text)))


def _bare(sentence: re.Match[str]) -> str:
    """ "-fever" is a bullet, unless "+cough" stands in the same list."""
    text = sentence[0]
    return _BARE_MINUS.sub(f"{BREAK} no ", text) if _BARE_PLUS.search(text) else text


def _bracketed(clause: re.Match[str]) -> str:
    """The signs follow their words in "fever (-) cough (+)", and lead in "(-) fever (+) cough"."""
    follow = _BRACKETED.fullmatch(clause[0].rstrip()[-3:])
    yes, no = (f" positive {BREAK}", f" negative {BREAK}") if follow else (BREAK, f"{BREAK} no ")
    return _BRACKETED.sub(lambda sign: yes if sign[1] == "+" else no, clause[0])
