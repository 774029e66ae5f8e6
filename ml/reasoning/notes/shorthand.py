"""Clinical shorthand, spelled out. Abbreviations of the graph's names are its synonyms instead."""

import re

from ml.reasoning.notes.gestation import GESTATION
from ml.reasoning.notes.plus_minus import signs_in_words

_SPELLED_OUT = {
    r"c/o": "complains of",
    r"p/w": "presents with",
    r"h/o|s/p|k/c/o": "history of",
    r"r/o": "rule out",
    r"o/e": "on examination",
    r"w/o": "without",
    r"w/(?=\s)|a/w": "with",
    r"d/c(?:'?e?d)?|dc'?d": "discontinued",
    r"b/l|bilat": "bilateral",
    r"(?-i:\bR|\bRt|\brt)(?=-side| [a-z]{3})": "right",
    r"(?<!\d )(?-i:\bL|\bLt|\blt)(?=-side| [a-z]{3})": "left",
    r"n ?[/&+] ?v ?[/&+] ?d": "nausea/vomiting/diarrhea",
    r"n ?[/&+] ?v": "nausea/vomiting",
    r"d ?[/&+] ?v": "diarrhea/vomiting",
    r"f/c/ns": "fever/chills/night sweats",
    r"f/c": "fever/chills",
    r"wt": "weight",
    r"hld": "hyperlipidemia",
    r"(?:dm|diabetes(?: mellitus)?),? ?(?:type )?(?:2|ii)(?! (?:day|week|month|year))": "T2DM",
    r"(?:dm ?|(?:dm|diabetes(?: mellitus)?),? type )1": "T1DM",
    r"non[- ]?(?:smoker|smoking)": "| not a smoker |",
    r"afebrile|apyrexial|apyretic": "| no fever |",
    r"anicteric": "| no jaundice |",
    r"nkd?a|nkfa": "no known allergies",
    r"neg|-ve": "negative",
    r"\+ve": "positive",
    r"(?:on|in) (?:ra|room air)|(?:the|to|in|from) ed": "",
    r"(?-i:Ms)(?=\.? (?-i:[A-Z]))": "",
    r"prev": "previous",
    r"(on|taking|takes) the pill": r"\1 OCP",
    r"(?:took|taken|swallowed) (?:about |over )?([1-9]\d\d?)( [a-z]+)? (tablets|tabs|pills)": (
        r"overdose, took \1\2 \3"
    ),
    r"pen(?= allerg| v\b| vk\b)|(?<=allergic to )pen": "penicillin",
    r"(breast|lung|bowel|colon|prostate|ovarian|bladder|pancreatic) ca": r"\1 cancer",
    r"(?-i:SI)(?![ -]joint| units?)": "suicidal ideation",
    r"([a-z]{4,30})(\d{1,4} ?(?:mg|mcg))": r"\1 \2",
    # Where these stand, they are not the disease or the drug of the same name.
    r"(?:(?<=%)|(?<=% ))\(?ra\)?|ra(?=:? \d{2,3} ?%)": "",
    r"pe(?= (?:is |was )?(?:normal|unremarkable|nad|wnl|notable|reveal|show|finding))": "exam",
    r"(?:(?<=mcg )|(?<=puff )|(?<=puffs ))inh|inh(?= \d+ ?(?:puff|mcg)| prn)": "inhaler",
    r"sbp(?= ?[<>~]| in the \d)": "systolic",
    r"(st|pr|segment)[ -]depression": r"\1 lowering",
    **GESTATION,
    r"(\d\d?)/52": r"\1 weeks",
}
_PATTERNS = [
    (re.compile(rf"(?<![\w/])(?:{short})(?!\w)", re.I), long)
    for short, long in _SPELLED_OUT.items()
]
_FROM_A_MONTH = (
    r"(?:(?:\d\d?|a|one|two|three|four|five|six|several|many|few)[ -](?:month|year|yr)s?"
    r"|months|years|(?:[4-9]|[1-9]\d|four|five|six|eight|several|many)[ -](?:week|wk)s?)"
)
_LONG_STANDING = re.compile(
    rf"\b(?:for|since|over|x) (?:the )?(?:past |last |about |over )?{_FROM_A_MONTH}\b"
    rf"|\b{_FROM_A_MONTH}'? (?:history of|of|duration)\b(?! age)",
    re.I,
)


def spelled_out(text: str) -> str:
    text = signs_in_words(text)
    for pattern, long in _PATTERNS:
        text = pattern.sub(long, text)
    return text


def long_standing(sentence: str) -> list[range]:
    """Where it gives a duration of a month or more."""
    return [range(*found.span()) for found in _LONG_STANDING.finditer(sentence)]
