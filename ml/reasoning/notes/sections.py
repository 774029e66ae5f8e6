"""A note's sentences, each with the heading that it stands under."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto


class Section(Enum):
    NARRATIVE = auto()
    HISTORY = auto()
    FAMILY = auto()
    MEDICATIONS = auto()
    ALLERGIES = auto()
    OPINION = auto()
    """Someone's assessment or plan, which is no fact about the patient."""


_HEADINGS = {
    Section.FAMILY: r"family (?:medical )?(?:history|hx)|fhx?|fam hx",
    Section.ALLERGIES: r"(?:(?:drug|known|medication) )?allerg(?:y|ies)(?: history)?"
    r"(?:\s?(?:/|and|&)\s?(?:adrs?|intolerances?|reactions?))?|adrs?|intolerances|all",
    Section.MEDICATIONS: r"(?:(?:current|home|regular|usual|discharge) )?"
    r"(?:medications?|meds|medicines|drugs)|(?:drug|medication) (?:history|hx|list)|dhx?|rx",
    Section.HISTORY: r"(?:past|medical|surgical|past medical|past surgical) (?:history|hx)"
    r"|p[ms]hx?|phx|background|co-?morbidities|(?:known )?conditions|problem list"
    r"|(?:discharge|secondary|other) (?:diagnos[ei]s|dx)",
    Section.OPINION: r"assessment(?: and plan)?|a[/&]p|impression|imp|plan|ddx|advice"
    r"|differentials?(?: diagnos[ei]s)?|(?:working )?diagnosis|dx",
    Section.NARRATIVE: r"(?:(?:chief|presenting) )?complaints?|cc|pc|hpi|hpc|presentation|symptoms"
    r"|history(?: of (?:the )?present\w* \w+)?|social(?: history| hx)?|shx?|ros|review of systems"
    r"|(?:physical |on )?exam(?:ination)?|o/e|pe|vitals|vital signs|obs|observations|subjective"
    r"|objective|labs|results|investigations",
}
_ANY = "|".join(f"(?P<{section.name}>{words})" for section, words in _HEADINGS.items())
_HEADING = re.compile(rf"\b(?:{_ANY}) ?(?::| - |$)", re.I)
_LINE_WRAP = re.compile(r"(?<=[^\n]{60}[a-z,])\n(?=[a-z])(?![a-z /]{1,30}:)")
_SENTENCE_END = re.compile(
    r"[;!]|(?<=[^\s(,:])\?(?! ?(?i:yes|no)\b)(?= [A-Z])"
    r"|(?<!\b(?i:st|dr|mr|vs))(?<!\b(?i:mrs))(?<!\b[CEH](?=\. ?(?:dif|col|pyl)))\.(?!(?<=\d\.)\d)"
)
_BULLET = re.compile(r" ?(?:[-*\u2022]|\d{1,2}[.)] )")
_NOTHING = re.compile(r"(?:none|nil|no)(?: known| regular| drug| allergies)*|n/a", re.I)
_STORY = re.compile(
    r"\b(?:present(?:s|ed|ing)|complain\w*|reports|denies|c/o|today|now|o/e|exam\w*)\b", re.I
)


@dataclass(frozen=True)
class Sentence:
    text: str
    section: Section
    surely: bool
    """Whether it is plainly part of the section, and not the story going on without a heading."""
    is_entry: bool = False
    """Whether it was typed into the field for such things."""


def entry(text: str, section: Section) -> Iterator[Sentence]:
    for line in text.splitlines():
        for part in _SENTENCE_END.split(" ".join(line.split())):
            yield Sentence(part, section, surely=True, is_entry=True)


def sentences(note: str) -> Iterator[Sentence]:
    section, block, empty = Section.NARRATIVE, False, False
    for line in _LINE_WRAP.sub(" ", note).splitlines():
        line = " ".join(line.split())
        if not line and not empty:
            section, block = Section.NARRATIVE, False
        bullet = _BULLET.match(line)
        listed = block or bool(bullet)
        if not listed and section in (Section.FAMILY, Section.OPINION):
            section = Section.NARRATIVE
        for heading, text in _parts(line[bullet.end() if bullet else 0 :]):
            if heading:
                section, block, empty, listed = heading, True, True, False
            elif text.strip(" ?"):
                if not empty and section != Section.OPINION and _STORY.search(text):
                    section = Section.NARRATIVE
                yield Sentence(text, section, empty or listed)
                block, empty = block and listed, False
                if section != Section.OPINION and _NOTHING.fullmatch(text.strip()):
                    section = Section.NARRATIVE


def _parts(line: str) -> Iterator[tuple[Section | None, str]]:
    for text in map(str.strip, _SENTENCE_END.split(line)):
        start = 0
        for found in _HEADING.finditer(text):
            if found.lastgroup and _is_heading(found, line):
                yield None, text[start : found.start()]
                yield Section[found.lastgroup], ""
                start = found.end()
        yield None, text[start:]


def _is_heading(found: re.Match[str], line: str) -> bool:
    """Unlike the word in "penicillin allergy: rash", "no allergies" and "?PE"."""
    word, before = found[0], found.string[max(found.start() - 2, 0) : found.start()]
    if not word.endswith((":", "- ")):
        return word == line and len(word) > 3
    if before in ("", ", "):
        return word.endswith(":") or len(word) > 5
    return word.endswith(":") and not word.casefold().startswith(("allergy", "all:", "pe:"))
