"""Vital signs, put into the words that the graph has for them."""

import re
from dataclasses import dataclass
from functools import partial
from math import inf

from ml.reasoning.notes.words import BREAK

ADULT_FROM = 12  # years. Before then the usual pulse, breathing and pressure change with age


@dataclass(frozen=True)
class Vital:
    label: str
    possible: tuple[float, float]
    normal: tuple[float, float]
    """From the first, and below the second."""
    low: str
    high: str
    unit: str = ""
    any_age: bool = False

    def pattern(self) -> re.Pattern[str]:
        link = r"(?:[ :=(]|\b(?:of|is|was|at|up to|to)\b){0,6}"
        number = r"(\d{1,3}(?:\.\d+|,\d(?!\d))?)"
        # A range is a target, and a count of days is no reading.
        end = r"(?![\w%]|[.-]\d| ?(?:day|week|hour|month|year))"
        return re.compile(rf"(?<!\w)(?:{self.label}){link}{number}(?:{self.unit})?{end}\)?", re.I)


_TEMPERATURE = r"temp(?:erature)?|t ?max|t|fevers?|febrile"
_DEGREES = r" ?(?:[\u00b0\u00ba]|deg\w*)? ?[cf]?"
_PULSE = r"hr|heart rate|pulse(?: rate)?|p"
_BREATHING = r"rr|resp(?:iratory|\.)? rate|resps?"
_PRESSURE, _DIASTOLIC = r"s?bp|blood pressure", r" ?/ ?\d{2,3}(?: ?mm ?hg)?"
_SATURATION = r"s[pa][o0]2|(?:o2 |oxygen )?sat(?:uration)?s?"
_VITALS = [
    (vital, vital.pattern())
    for vital in (
        Vital(_TEMPERATURE, (25, 45), (35, 38), "hypothermia", "fever", _DEGREES, any_age=True),
        Vital(_TEMPERATURE, (77, 113), (95, 100.4), "hypothermia", "fever", _DEGREES, any_age=True),
        Vital(_PULSE, (20, 300), (50, 101), "bradycardia", "tachycardia", r" ?(?:bpm|/min)"),
        Vital(_BREATHING, (2, 90), (10, 21), "slow breathing", "tachypnea", r" ?/min"),
        Vital(_PRESSURE, (40, 300), (90, 160), "hypotension", "high bp", _DIASTOLIC),
        Vital(_SATURATION, (40, 100), (93, inf), "hypoxemia", "", r" ?%", any_age=True),
    )
]


def in_words(text: str, age: int | None) -> str:
    """ "HR 120" becomes "tachycardia", and "HR 70" denies it. Any other number stays as it is."""
    for vital, pattern in _VITALS:
        if vital.any_age or age is None or age >= ADULT_FROM:
            text = pattern.sub(partial(_reading, vital), text)
    return text


def _reading(vital: Vital, found: re.Match[str]) -> str:
    value = float(found[1].replace(",", "."))
    if not vital.possible[0] <= value <= vital.possible[1]:
        return found[0]
    if value < vital.normal[0]:
        said = vital.low
    elif value >= vital.normal[1] or found[0].casefold().startswith("fe"):  # "fever of 37.8"
        said = vital.high
    else:
        said = "no " + " or ".join(filter(None, (vital.low, vital.high)))
    return f" {BREAK} {said} {BREAK} "
