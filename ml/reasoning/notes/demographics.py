"""The patient's age and sex, as a note gives them."""

import re

from ml.reasoning.notes.cues import Cue, cues_in
from ml.reasoning.notes.words import texts_of

OLDEST = 120
_FEMALE, _MALE = "female|woman|lady|girl", "male|man|gentleman|boy"
_SEX = rf"{_FEMALE}|{_MALE}|[mf]"
_TITLE = "mrs|(?-i:[Mm]r|Ms(?= ))"  # "MS" and "MR" are diseases
_PER_YEAR = {"y": 1, "m": 12, "w": 52, "d": 365}
_OPENING = r"(?:^|(?<=[\n:(])|(?<=\D[.,])|(?<=[.,] )|(?<=\bpt)|(?<=\ba)|(?<=\bis)) ?"
_AGE = re.compile(
    r"(?<![\w.])(?P<count>\d{1,3})(?:\.\d)?[ -]?(?:"
    r"(?P<unit>y(?:ea)?r?|mo(?:nth)?|w(?:ee)?k|day)s?[ -](?:old|of age)\b"
    rf"|(?:y/o|y\.o\.?|yo)(?=[mf]?\b)|(?:y|yrs?|years?)(?= ?,? ?(?:{_SEX})\b)|(?P<months>m/o)\b)"
    r"|(?<!\bat )(?<!since )(?<!from )(?<!gestational )(?<!until )"
    r"\baged?:? ?(?P<aged>\d{1,3})\b(?: (?P<aged_unit>month|week|day)s?)?"
    # Bare, as in "67M". Elsewhere in a sentence that is a temperature, a distance or a catheter.
    rf"|{_OPENING}(?P<bare>\d{{1,3}})(?=[ /]?(?:{_SEX})\b)"
    rf"|{_OPENING}(?=(?:{_SEX})(?:, | |/)?\d{{1,3}}(?:[,.\n]|$| [a-z]{{2}}))"
    r"(?P<sex>[a-z]+)\W*(?P<after>\d+)",
    re.I,
)
_SEX_NEXT = re.compile(
    rf",? ?(?:[a-z-]+ ){{0,2}}?({_FEMALE}|{_MALE})\b|[, /]{{0,2}}([mf])\b(?!/)", re.I
)
_SEX_ALONE = re.compile(
    rf"\b(?:sex|gender): ?({_SEX})\b|^\W*(?:[a-z-]+ ){{0,2}}?({_FEMALE}|{_MALE}|{_TITLE})\b",
    re.I,
)
_MEASURE = re.compile(r"\b(?:t|temp\w*|fever|tmax|walks|distance)\W*(?:is|of)?\W*$", re.I)


def demographics(note: str) -> tuple[int | None, str, str]:
    """The age, the sex, and the note without the words that gave the age."""
    for found in _AGE.finditer(note):
        unit = found["unit"] or found["months"] or found["aged_unit"] or "y"
        count = found["count"] or found["aged"] or found["bare"] or found["after"]
        age = int(count) // _PER_YEAR[unit[0].casefold()]
        if age <= OLDEST and _is_the_patients(note, found):
            sex = _SEX_NEXT.match(note, found.end())
            end = sex.end() if sex and sex[2] else found.end()
            said = found["sex"] or _word(sex) or _word(_SEX_ALONE.search(note))
            return age, _sex(said), f"{note[: found.start()]} {note[end:]}"
    return None, _sex(_word(_SEX_ALONE.search(note))), note


def _is_the_patients(note: str, found: re.Match[str]) -> bool:
    """Unlike "his 5-year-old son", "mother, aged 60", "a 2-day-old wound" and "temp: 101F"."""
    before = re.split(r"[.\n]", note[max(found.start() - 30, 0) : found.start()])[-1]
    if _MEASURE.search(before) or re.search(
        r"\b(?:his|her|their|when|since|at)\b[ a-z]{0,9}$", before, re.I
    ):
        return False
    if re.match(r" (?:wound|rash|injury|cut|burn|bruise|history|ulcer)", note[found.end() :][:10]):
        return False
    return all(Cue.RELATIVE not in cues for _, cues in cues_in(texts_of(before)[-3:]))


def _word(found: re.Match[str] | None) -> str:
    return found[1] or found[2] if found else ""


def _sex(word: str) -> str:
    if not word:
        return ""
    return "female" if word.casefold() in (*_FEMALE.split("|"), "f", "mrs", "ms") else "male"
