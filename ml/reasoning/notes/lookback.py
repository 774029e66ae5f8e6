"""The words before a cue that it speaks of."""

from itertools import dropwhile, takewhile

from ml.reasoning.notes.negation import NAME, REACH, TURNS
from ml.reasoning.notes.parsing import JOINERS, Parsed

BREAKS = {*JOINERS, *TURNS, "(", ")"}
_LINKS = {"is", "was", "were", "are", "has", "have", "been", "now", "recently", "(", ":", "daily"}


def item_before(parsed: Parsed, at: int) -> list[int]:
    return list(takewhile(lambda i: parsed.masked[i] not in BREAKS, _earlier(at)))


def named_before(parsed: Parsed, at: int) -> list[int]:
    """The name that this word speaks of, as in "PE was ruled out"."""
    masked = parsed.masked
    said = dropwhile(lambda i: masked[i] in _LINKS or masked[i][:1].isdigit(), _earlier(at))
    return list(takewhile(lambda i: masked[i] == NAME, said))


def drug_before(parsed: Parsed, at: int) -> list[int]:
    return [i for i in named_before(parsed, at) if i in parsed.in_drugs]


def _earlier(at: int) -> range:
    return range(at - 1, max(at - REACH, -1), -1)
