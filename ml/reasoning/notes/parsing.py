"""One sentence, with its names found, its words' senses and what it denies."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from ml.graph.snapshot import Entity
from ml.reasoning.notes import thesaurus
from ml.reasoning.notes.lexicon import Lexicon, Named
from ml.reasoning.notes.negation import GRAMMAR, NAME, TURNS, denied
from ml.reasoning.notes.shorthand import long_standing
from ml.reasoning.notes.spelling import is_english
from ml.reasoning.notes.words import Word, stem, words_of

JOINERS = {",", "and", "or", "nor", "/"}
ITEM_ENDS = {*JOINERS, *TURNS, "with", "which", "who", "no", "without", "denies", "(", ")", "?"}
CHRONIC = stem("chronic")
STATES = {"Pregnancy", "Breastfeeding"}
_PREDICATE = re.compile(r"pregnant|trimester|breastfeeding|lactating|\w+tic")
_LEAD_INS = {"on", "taking", "is", "currently", "still", "also", "in", "months", "weeks"}


@dataclass(frozen=True)
class Name:
    span: range
    named: Named
    mentioned: tuple[Entity, ...] = ()
    """The drug in a disease's name, such as "statin myalgia"."""


@dataclass(frozen=True)
class Parsed:
    text: str
    words: list[Word]
    senses: list[thesaurus.Senses | None]
    names: list[Name]
    masked: list[str]
    """The words, with `NAME` for each that is part of one."""
    denied: list[bool]

    @cached_property
    def in_names(self) -> set[int]:
        return {at for name in self.names for at in name.span}

    @cached_property
    def in_drugs(self) -> set[int]:
        return {at for name in self.names if name.named.drugs for at in name.span}

    def quote(self, first: int, last: int) -> str:
        return self.text[self.words[first].start : self.words[last].end]

    def word(self, at: int) -> str:
        """Masked. Beyond either end the sentence reads as a list does."""
        return self.masked[at] if 0 <= at < len(self.masked) else ","


def parse(text: str, lexicon: Lexicon) -> Parsed:
    words = [_respelled(word, lexicon) for word in words_of(text)]
    texts = [word.text for word in words]
    senses = thesaurus.senses_of(texts, [stem(text) for text in texts])
    names = list(_names(words, senses, lexicon))
    masked = texts.copy()
    for name in names.copy():
        inner = list(_inside(name, texts, lexicon))
        names += inner
        # The other words of "stopped insulin" must still say what became of the drug.
        for part in [found for found in inner if found.named.drugs] or [name]:
            masked[part.span.start : part.span.stop] = [NAME] * len(part.span)
    long = {place for span in long_standing(text) for place in span}
    for at, word in enumerate(words):
        if word.start in long:
            senses[at] = None if at and words[at - 1].start in long else (CHRONIC,)
        elif word.text[0].isdigit() and word.text not in lexicon.senses:
            senses[at] = ()
    # The "not" of "not tender" has gone into that idiom's sense.
    idioms = {at - 1 for at, found in enumerate(senses) if found is None and texts[at - 1] == "not"}
    grammar = [NAME if at in idioms else word for at, word in enumerate(masked)]
    return Parsed(text, words, senses, names, masked, denied(grammar, _statements(texts, names)))


def _statements(texts: list[str], names: list[Name]) -> set[int]:
    """Where an item begins that "denies" cannot govern: "on warfarin", "pregnant", "diabetic"."""
    found = set()
    for name in names:
        start, stop = name.span.start, name.span.stop
        if name.named.drugs:
            is_stated = texts[start - 1 : start] in (["on"], ["taking"])
            is_stated |= texts[stop : stop + 1] == ["allergy"]
        else:
            is_stated = bool(name.named.diseases and _PREDICATE.fullmatch(texts[stop - 1]))
        if is_stated:
            while start and (texts[start - 1] in _LEAD_INS or texts[start - 1].isdigit()):
                start -= 1
            found.add(start)
    return found


def _respelled(word: Word, lexicon: Lexicon) -> Word:
    if word.text in GRAMMAR or (word.typed.isupper() and len(word.typed) < 6):
        return word
    meant = lexicon.speller.meant(word.text)
    if meant is None or stem(word.text) in lexicon.senses:
        return word
    return replace(word, text=meant, respelled=True)


def _names(
    words: list[Word], senses: list[thesaurus.Senses | None], lexicon: Lexicon
) -> Iterator[Name]:
    texts, free = [word.text for word in words], 0
    for at in range(len(words)):
        if at >= free and (found := lexicon.longest(texts, at)):
            name = Name(range(at, found[0]), found[1], _drugs_in(texts[at : found[0]], lexicon))
            if not _is_in_idiom(name, senses) and not _is_plain_word(name, words):
                yield name
                free = name.span.stop


def _drugs_in(texts: list[str], lexicon: Lexicon) -> tuple[Entity, ...]:
    parts = (lexicon.longest(texts[:-1], at) for at in range(len(texts) - 1))
    return tuple(drug for part in parts if part for drug in part[1].drugs)


def _inside(name: Name, texts: list[str], lexicon: Lexicon) -> Iterator[Name]:
    """What warnings depend on is not swallowed by a symptom: "bleeding while pregnant"."""
    start, own = name.span.start, texts[name.span.start : name.span.stop]
    is_wish = "get" in own or "getting" in own
    for at in range(len(own)) if name.named.symptoms else ():
        if found := lexicon.longest(own, at):
            states = tuple(d for d in found[1].diseases if d.name in STATES and not is_wish)
            if states or found[1].drugs:
                inner = Named(drugs=found[1].drugs, diseases=states)
                yield Name(range(start + at, start + found[0]), inner)
                return


def _is_in_idiom(name: Name, senses: list[thesaurus.Senses | None]) -> bool:
    """As "falls" is in "falls asleep", and "long periods" in "for long periods"."""
    start, stop = name.span.start, name.span.stop
    goes_on = senses[start] is None or (stop < len(senses) and senses[stop] is None)
    return goes_on and all(found is None for found in senses[start + 1 : stop])


def _is_plain_word(name: Name, words: list[Word]) -> bool:
    """As in "hearing aids" and "it burns", where no disease is meant."""
    at, named = name.span.start, name.named
    if len(name.span) > 1 or named.symptoms:
        return False
    word = words[at]
    around = (words[i].text for i in (at - 1, at + 1) if 0 <= i < len(words))
    if all(text in JOINERS for text in around):
        return False
    if not named.abbreviation:
        return not named.drugs and thesaurus.has(word.text)
    if word.typed.isupper():
        return word.text in ("as", "all") and all(w.typed.isupper() for w in words[at + 1 :][:1])
    return thesaurus.has(word.text) or (len(word.text) > 2 and is_english(word.text))
