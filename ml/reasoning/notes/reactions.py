"""Drugs that a note blames or forbids without the word "allergy"."""

import re

from ml.reasoning.notes.parsing import Name, Parsed

REACH = 80  # characters
_SEVERE = r"anaphylaxis|angioo?edema|sjs|stevens.johnson(?: syndrome)?"
_TYPICAL = rf"(?:rash|hives|urticaria|{_SEVERE})"
_ANY = rf"(?:{_TYPICAL}|swell\w*|swollen|itch\w*|wheez\w*|throat (?:clos|tight)\w*)"
_BEFORE = re.compile(
    rf"\b(?:{_TYPICAL} (?:with|after|on|following|when)|{_ANY} (?:to|from|due to|caused by)"
    r"|(?:lips?|tongue|face|facial|throat) swelling[^,|]{0,35} (?:after|following)"
    r"|avoid(?:s|ing)?)(?: (?:taking|given|starting|iv|oral|the|all))* $"
)
_AFTER = re.compile(rf" (?:gives|gave|causes|caused|makes|made) (?:\w+ ){{0,4}}{_ANY}\b")
_BESIDE = re.compile(
    rf" ?\((?!for )(?:\w+ ){{0,2}}{_ANY}\b"
    rf"| ?[-:\u2013\u2014] ?(?:induced )?{_TYPICAL}\b| (?:{_SEVERE})\b"
)
_BRACKETED = re.compile(rf"\b(?:{_SEVERE}) ?\($")


def is_blamed(drug: Name, parsed: Parsed, is_taken: bool) -> bool:
    """As in "hives after amoxicillin", "penicillin makes me swell up" and "avoid NSAIDs".

    What merely stands beside a drug that is taken is what it is for: "cetirizine (hives)".
    """
    start, end = parsed.words[drug.span.start].start, parsed.words[drug.span[-1]].end
    before = parsed.text[max(start - REACH, 0) : start].casefold()
    after = parsed.text[end : end + REACH].casefold()
    is_beside = _BESIDE.match(after) or (after.startswith(")") and _BRACKETED.search(before))
    return bool(_BEFORE.search(before) or _AFTER.match(after) or (is_beside and not is_taken))
