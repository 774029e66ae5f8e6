"""Clinical shorthand, spelled out. Abbreviations of the graph's names are its synonyms instead."""

import re

_WEEKS_GONE = (
    r"(?:/40|(?:th|st|nd|rd|\+\d)?[ -]?(?:weeks?|wks?)'? "
    r"(?:pregnant|(?:of |for )?(?:gestation\w*(?: age)?|pregnancy)))"
)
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
    r"(?:positive|\+ve) (?:urine )?pregnancy test|pregnancy test (?:is |was )?positive": (
        "pregnant, positive pregnancy test"
    ),
    r"negative (?:urine )?pregnancy test|pregnancy test (?:is |was )?negative": "| not pregnant |",
    r"(?:previous|prior|past|last|earlier|had \w+(?: normal)?) pregnanc(?:y|ies)": "earlier births",
    rf"(?:1[0-3]|\d){_WEEKS_GONE}": "first trimester",
    rf"(?:1[4-9]|2[0-7]){_WEEKS_GONE}": "second trimester",
    rf"(?:2[89]|[34]\d){_WEEKS_GONE}": "third trimester",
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
    for pattern, long in _PATTERNS:
        text = pattern.sub(long, text)
    return text


def long_standing(sentence: str) -> list[range]:
    """Where it gives a duration of a month or more."""
    return [range(*found.span()) for found in _LONG_STANDING.finditer(sentence)]
