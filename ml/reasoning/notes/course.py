"""How long a complaint has lasted, as one of the graph's four courses."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from ml.graph.schema import EntityType, entity_id

COURSES = tuple(
    entity_id(EntityType.SYMPTOM, f"Course of {span}")
    for span in ("hours", "days", "weeks", "months or years")
)
LONGEST = 1, 13, 59  # days, of each course but the last

_DAYS = {"mi": 1 / 1440, "ho": 1 / 24, "hr": 1 / 24, "h": 1 / 24, "da": 1, "d": 1}
_DAYS |= {"we": 7, "wk": 7, "mo": 30, "ye": 365, "yr": 365, "/7": 1, "/5": 7, "/1": 30}
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_COUNTS = {word: at for at, word in enumerate(_NUMBERS, 1)}
_COUNTS |= {"a": 1, "an": 1, "last": 1, "past": 1, "couple of": 2, "few": 3, "several": 3}
_COUNTS |= {"many": 6, "for": 3}
_SPAN = re.compile(
    rf"(?:(?<![\d./])(?P<number>\d{{1,3}}(?:\.\d)?)[ -]?|\b(?P<word>{'|'.join(_COUNTS)})[ -])"
    r"(?P<unit>min(?:ute)?s?|hours?|hrs?|days?|weeks?|wks?|months?|years?|yrs?"
    r"|(?<=\d)(?:[hd]|/7|/52|/12))\b(?!/)"
    r"|\b(?P<today>this (?:morning|afternoon|evening)|today|tonight|last night|yesterday)\b"
)
# A rate, an age, and how long one attack lasts or how long after a meal it comes.
_NOT_BEFORE = re.compile(
    r"\b(?:every|each|per|once|twice|times|last(?:s|ed|ing)|within|after)"
    r"(?: (?:for|about|around|up to|over|only|a|\d+ ?(?:-|to)))* ?$"
)
_NOT_AFTER = re.compile(r"s?[ -](?:old|of age|after|before|later|pregnant|gestation|post)")
_OTHER_MATTERS = re.compile(
    r"\b(?:smok|pack|cigar|drink|alcohol|pregnan|lmp|menstrual|diagnosed|known|travel|returned"
    r"|surgery|operation|deliver|birth|taking|takes|prescribed|married|work(?:s|ed|ing))"
)
_CLAUSE = re.compile(r",|\b(?:and|but|who|since (?=[a-z]+ing))\b")
_OF_THE_ILLNESS = re.compile(r"\b(?:symptoms?|start\w*|beg[au]n|onset|present\w*|complain\w*)\b")


def courses(sentence: str, has_complaint: bool) -> Iterator[str]:
    """The ids. Something that has flared after months has two."""
    text = sentence.casefold()
    if not (has_complaint or _OF_THE_ILLNESS.search(text)):
        return
    for clause in _CLAUSE.split(text):
        if not _OTHER_MATTERS.search(clause):
            for found in filter(_is_a_duration, _SPAN.finditer(clause)):
                yield COURSES[bisect_left(LONGEST, _days(found))]


def _is_a_duration(found: re.Match[str]) -> bool:
    before, after = found.string[: found.start()][-40:], found.string[found.end() :][:12]
    if found["word"] in ("a", "an"):  # "three stools a day" is a rate
        return before.endswith(("for ", "about ", "over ")) or after.startswith(
            (" ago", " of", " hi")
        )
    return not (_NOT_BEFORE.search(before) or _NOT_AFTER.match(after))


def _days(found: re.Match[str]) -> float:
    if found["today"]:
        return 1
    count = float(found["number"]) if found["number"] else _COUNTS[found["word"]]
    return count * _DAYS[found["unit"][:2]]
