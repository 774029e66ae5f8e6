"""The phrases of a sentence that played no part."""

import re
from itertools import groupby

from ml.reasoning.notes.negation import GRAMMAR, NAME, TURNS
from ml.reasoning.notes.parsing import JOINERS, Parsed
from ml.reasoning.notes.scopes import Scopes, Use
from ml.reasoning.notes.sections import Section, Sentence
from ml.reasoning.notes.spelling import is_english
from ml.reasoning.notes.thesaurus import DEGREES
from ml.reasoning.notes.words import stem

LONGEST = 80  # characters
_ENDS = {*JOINERS, *TURNS, "with", "which", "who", "(", ")", ":"}
_DOSE = re.compile(
    r"\d.*|x\d*|mg|mcg|ug|g|ml|iu|units?|once|twice|times|daily|nightly|weekly|nocte|mane|every|per"
    r"|od|bd|bid|tds|tid|qds|qid|qd|qhs|q\d+h|prn|po|iv|im|sc|oral(ly)?|needed|required|dose|low"
    r"|tab(let)?s?|cap(sule)?s?|pills?|puffs?|inhalers?|patch|cream|drops|night|morning|evening"
    r"|drugs?|regular(ly)?|current|medical|significant|unremarkable|healthy|previously|n|na|nad"
)


def leftovers(
    parsed: Parsed, sentence: Sentence, scopes: Scopes, used: set[int], repeated: set[str]
) -> tuple[list[str], list[str]]:
    """Those that are merely unread, and those that may be an allergen, a drug or a condition."""
    unread, unchecked = [], []

    def is_left(at: int) -> bool:
        is_idiom = parsed.senses[at] is None and at - 1 in taken
        if at in used or is_idiom:
            taken.add(at)
        return at not in taken and parsed.masked[at] not in _ENDS

    taken: set[int] = set()
    for left, words in [(left, [*run]) for left, run in groupby(range(len(parsed.words)), is_left)]:
        telling = [at for at in words if left and _tells(at, parsed, scopes)]
        if not telling:
            continue
        if _needs_check(telling[0], parsed, sentence, scopes):
            if named := [at for at in telling if not _DOSE.fullmatch(parsed.words[at].text)]:
                unchecked.append(parsed.quote(named[0], named[-1])[:LONGEST])
        elif _is_worth_showing(words, telling, parsed, taken, repeated):
            why = [
                at for at in words if at in scopes.cued or parsed.masked[at] in ("no", "not", "?")
            ]
            aside = scopes.of[telling[0]].aside or parsed.denied[telling[0]]
            first = min(*why[:1], telling[0], telling[0]) if aside else telling[0]
            unread.append(parsed.quote(first, telling[-1])[:LONGEST])
    return unread, unchecked


def _is_worth_showing(
    words: list[int], telling: list[int], parsed: Parsed, taken: set[int], repeated: set[str]
) -> bool:
    """Not a dose, a repetition of what was read, or a plain word or two that only colours it."""
    texts = [parsed.words[at].text for at in telling]
    if all(map(_DOSE.fullmatch, texts)):
        return False
    if any(parsed.masked[at] == NAME for at in telling):
        return True
    senses = {sense for at in telling for sense in parsed.senses[at] or ()}
    if senses <= repeated | {stem("pain")} and (repeated or len(words) > 1):
        return False
    colours = len(telling) == 1 and not taken.isdisjoint((words[0] - 1, words[-1] + 1))
    return not (colours and len(texts[0]) > 3 and is_english(texts[0]))


def _tells(at: int, parsed: Parsed, scopes: Scopes) -> bool:
    word, senses = parsed.masked[at], parsed.senses[at]
    if word == NAME:
        return True
    if senses is None:  # the rest of an idiom
        first = next(i for i in range(at, -1, -1) if parsed.senses[i] is not None)
        return _tells(first, parsed, scopes)
    return not (word in GRAMMAR or word == "?" or at in scopes.cued or DEGREES.issuperset(senses))


def _needs_check(at: int, parsed: Parsed, sentence: Sentence, scopes: Scopes) -> bool:
    scope = scopes.of[at]
    if scope.aside or (parsed.denied[at] and not sentence.is_entry):
        return False
    if scope.use == Use.ALLERGY or sentence.is_entry:
        return True
    if sentence.section in (Section.HISTORY, Section.MEDICATIONS) and sentence.surely:
        return True
    return (scope.past or scope.use == Use.CURRENT) and not is_english(parsed.words[at].text)
