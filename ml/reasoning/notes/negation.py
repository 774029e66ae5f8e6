"""Which words of a sentence are denied."""

from collections.abc import Container, Sequence
from itertools import takewhile

from ml.reasoning.notes.words import BREAK

NAME = ""
"""Stands for each word of a known name."""

REACH = 40  # words; a bound keeps the time linear
TURNS = {BREAK, "but", "however", "although", "though", "except", "apart", "besides", "whereas"}
_WHOLE_LIST = {"denies", "denied", "deny", "denying", "negative", "neither"}
_NEXT_NOUN = {"no", "without", "nil", "absence"}
_NEXT_WORD = {"not", "non", "never"}
_AFTERWARDS = {"absent", "denied", "negative", "resolved", "none", "no", "nil", "gone", "free"}
DENIALS = _WHOLE_LIST | _NEXT_NOUN | _NEXT_WORD
_AFFIRMATIONS = {
    *("has", "with", "reports", "report", "complains", "complaining", "presents", "presented"),
    *("now", "only", "just", "yes", "takes", "admits", "endorses", "positive", "he", "she"),
    *("allergic", "known", "because", "due", "despite", "than", "until", "then"),
}
# "No relief from the pain" is pain.
_NO_SYMPTOM = {"improvement", "change", "relief", "better", "worse", "response", "cause", "help"}
_UNABLE = {"unable", "cannot", "not"}  # "cannot walk without pain" is pain
_COPULAS = {"is", "are", "was", "were", "has", "have", "had", "now", "since", ":", "?", "("}
_FILLERS = {
    *("a", "an", "and", "any", "been", "be", "feel", "feeling", "felt", "for", "had", "have"),
    *("having", "her", "his", "i", "in", "is", "my", "nor", "of", "on", "or", "patient", "since"),
    *("taking", "take", "using", "use", "the", "to", "was", "do", "does", "did", "/", "currently"),
    *("recent", "recently", "noticed", "notice", "noted", "experienced", "experience", "complain"),
    *("associated", "accompanied", "by", "very", "particularly", "really", "get", "got", "history"),
    *("reported", "describe", "mention", "suffer", "from", "significant", "other", "further"),
    "longer",
}
GRAMMAR = DENIALS | _AFTERWARDS | _AFFIRMATIONS | _FILLERS | TURNS
_LISTS, _ITEM_ENDS = {"or", "nor"}, {",", "and", ")", *TURNS}


def denied(words: Sequence[str], statements: Container[int] = ()) -> list[bool]:
    """One answer for each word. A list of denied nouns ends where one of `statements` begins."""
    answers = [False] * len(words)
    denial, since = None, 0
    for at, word in enumerate(words):
        if _closes_item(words, at):
            for earlier in _item_before(words, at):
                answers[earlier] = True
        elif word in DENIALS and _denies_onwards(words, at):
            denial, since = word, at
        elif denial and (
            _ends(denial, words, at, since)
            or (word in (",", "and") and at + 1 in statements and denial not in _NEXT_WORD)
        ):
            denial = None
        elif denial:
            answers[at] = True
            if _is_spent(denial, words, at):
                denial = None
    return answers


def _near(words: Sequence[str], at: int) -> str:
    return words[at] if 0 <= at < len(words) else ","


def _denies_onwards(words: Sequence[str], at: int) -> bool:
    after = _near(words, at + 1)
    if words[at] == "negative":  # unlike "Rh negative" and "test negative"
        return after == "for"
    if words[at] == "without":
        return _UNABLE.isdisjoint(takewhile(",".__ne__, reversed(words[max(at - REACH, 0) : at])))
    return after not in ("only", "just", "sure")


def _closes_item(words: Sequence[str], at: int) -> bool:
    """Whether this word denies what came before it, as in "fever absent" and "fever: no"."""
    word, before, after = words[at], _near(words, at - 1), _near(words, at + 1)
    if word in ("present", "reported", "noted") and before == "not":
        return after in _ITEM_ENDS
    if word not in _AFTERWARDS or (before != NAME and before not in _COPULAS):
        return False
    if word == "resolved" and after in ("with", "by", "after", "on"):  # it may well return
        return False
    if word == "negative":
        return after != "for"
    return after in _ITEM_ENDS or word in ("resolved", "free") or (word, before) == ("absent", NAME)


def _item_before(words: Sequence[str], at: int) -> list[int]:
    """With those joined to it: "nausea and vomiting denied"."""
    earlier = range(at - 1, max(at - REACH, -1), -1)
    said = list(takewhile(lambda i: words[i] in _COPULAS or words[i] == "not", earlier))
    joined = (NAME, "and", "or", "/") if words[at] in ("denied", "absent") else (NAME, "/")
    return list(takewhile(lambda i: words[i] in joined, earlier[len(said) :]))


def _ends(denial: str, words: Sequence[str], at: int, since: int) -> bool:
    word = words[at]
    if word == ",":
        # "no fever, cough" has a cough, but "no fever, cough or wheeze" has none.
        ahead = (w for w in words[at : at + REACH] if w in _LISTS or w in _STOPS)
        return denial not in _WHOLE_LIST and next(ahead, None) not in _LISTS
    if word in _AFFIRMATIONS:  # but "does not report", "no known" and "not associated with"
        return not _FILLERS.issuperset(words[max(since + 1, at - 3) : at]) and not (
            word == "with" and words[at - 1] != NAME
        )
    if word == "and":  # a new clause: "no fever and is coughing"
        return _near(words, at + 1) in ("is", "was", "had", "feels", "felt", "a", "on", "the")
    return word in TURNS or word == ")" or (word in _NO_SYMPTOM and at == since + 1)


def _is_spent(denial: str, words: Sequence[str], at: int) -> bool:
    """A "not" reaches to the first word that says something, and past it only along a list."""
    word, after = words[at], _near(words, at + 1)
    if denial == "non":
        return True
    said = word not in (NAME, ",") and word not in _FILLERS and word not in _AFFIRMATIONS
    is_listed = after in _LISTS or (after == "," and words[at - 1] not in _NEXT_WORD)
    return denial in _NEXT_WORD and said and not is_listed


_STOPS = DENIALS | _AFFIRMATIONS | TURNS
