"""Which phrases of a clause are denied. English only."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

PHRASE = ""
"""Stands for a known phrase among a clause's words."""

_WHOLE_LIST = {"denies", "denied", "deny", "negative"}
_NEXT_NOUN = {"no", "without", "nil"}
_NEXT_WORD = {"not", "non", "never"}
_AFTERWARDS = {"absent", "denied", "negative", "resolved", "none", "no", "nil"}
_DENIALS = _WHOLE_LIST | _NEXT_NOUN | _NEXT_WORD
_AFFIRMATIONS = {
    "has",
    "with",
    "reports",
    "complains",
    "presents",
    "now",
    "only",
    "just",
    "yes",
    "takes",
}
_NO_SYMPTOM = {"improvement", "change", "relief", "better"}  # "no relief from the pain"
_UNABLE = {"unable", "cannot", "not"}  # "cannot walk without pain" is pain
_FILLERS = {
    *("a", "an", "and", "any", "been", "feel", "feeling", "for", "had", "have", "having", "he"),
    *("her", "his", "i", "in", "is", "my", "nor", "of", "on", "or", "patient", "she", "since"),
    *("taking", "the", "to", "was", "do", "does", "did"),
}
GRAMMAR = _DENIALS | _AFTERWARDS | _AFFIRMATIONS | _FILLERS


def denials(words: Sequence[str]) -> Iterator[bool]:
    """One answer for each `PHRASE`."""
    denial = None
    for at, word in enumerate(words):
        if word == PHRASE:
            yield denial is not None or _closes_item(words, at + 1)
            if denial == "non":
                denial = None
        elif word in _DENIALS and _denies_onwards(words, at):
            denial = word
        elif denial and _ends(denial, word, words, at):
            denial = None


def _denies_onwards(words: Sequence[str], at: int) -> bool:
    if words[at] == "negative":  # unlike "Rh negative" and "test negative"
        return list(words[at + 1 : at + 2]) == ["for"]
    if words[at] == "without":
        return _UNABLE.isdisjoint(takewhile(",".__ne__, reversed(words[:at])))
    return not _closes_item(words, at)


def _closes_item(words: Sequence[str], at: int) -> bool:
    """Whether this word denies what came before it, as in "fever absent" and "fever: no"."""
    before, word, after = (words[i] if 0 <= i < len(words) else "," for i in (at - 1, at, at + 1))
    alone = after == "," or word not in _DENIALS or (word == "negative" and after != "for")
    return before == PHRASE and word in _AFTERWARDS and alone


def _ends(denial: str, word: str, words: Sequence[str], at: int) -> bool:
    if word == ",":
        # "no fever, cough" has a cough, but "no fever, cough or wheeze" has none.
        rest = (w for w in words[at:] if w in ("or", "nor") or w in _DENIALS or w in _AFFIRMATIONS)
        return denial not in _WHOLE_LIST and next(rest, None) not in ("or", "nor")
    if word in _AFFIRMATIONS or word in _NO_SYMPTOM:
        return True
    return denial in _NEXT_WORD and word not in _FILLERS
