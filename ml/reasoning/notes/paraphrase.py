"""Symptoms that a sentence gives in its own words and order.

A symptom is found where all the senses of one of its wordings stand together: "his ankles are
swollen". Words may also take their subject from a symptom nearby: "ear pain or discharge", and
"chest pain. The pain radiates to the back".
"""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from math import inf

from ml.graph.snapshot import Entity
from ml.reasoning.notes.lexicon import Bag, Lexicon, bag_of
from ml.reasoning.notes.negation import GRAMMAR, TURNS
from ml.reasoning.notes.parsing import ITEM_ENDS, Parsed
from ml.reasoning.notes.thesaurus import DEGREES
from ml.reasoning.notes.words import stem, texts_of

LONGEST_ITEM = 12  # words with a sense; a longer run is read in parts, which keeps the time linear
SLACK = 2  # other such words that may stand among a wording's own
TOPICS = 6
RELIEF, WORSE, RADIATE, NORMAL = map(stem, ("relief", "worse", "radiate", "normal"))
SUBJECTS = frozenset(map(stem, ("pain", "cough", "rash", "lump", "discharge", "blood", "swelling")))
ORDERED = frozenset(map(stem, ("before", "after")))  # "periods before" is not "before periods"
SITES = frozenset(map(stem, ("chest", "abdomen", "head", "back", "joint", "limb", "ear", "eye")))
_PRONOUNS = {"it", "this", "they", "these", "which", "worse", "relieved", "radiates", "radiating"}


@dataclass(frozen=True)
class Said:
    symptom: Entity
    words: tuple[int, ...]
    denied: bool
    senses: Bag
    """Those of its words, and of its own and its ancestors' names."""


@dataclass(frozen=True)
class _Reading:
    symptom: Entity
    bag: Bag
    words: tuple[int, ...]
    anchor: Said | None


class Paraphrases:
    """Reads a note's sentences in turn, and remembers what the last few were about."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._topics: deque[Said] = deque(maxlen=TOPICS)

    def read(self, sentence: Parsed) -> list[Said]:
        named = [
            self._said(symptom, tuple(name.span), sentence)
            for name in sentence.names
            for symptom in dict.fromkeys(name.named.symptoms)
        ]
        items = list(_items(sentence))
        starts = [said.words[0] for said in named]
        found = [named[bisect_left(starts, i.start) : bisect_left(starts, i.stop)] for i in items]
        free = [[at for at in item if _is_free(at, sentence)] for item in items]
        for place, words in enumerate(free):
            had_name = bool(found[place])
            found[place] = self._within_item(words, found[place], sentence)
            if found[place] and not had_name:  # what was found can now be refined as a name can
                rest = [at for at in words if all(at not in said.words for said in found[place])]
                found[place] = self._within_item(rest, found[place], sentence)
        for place, words in enumerate(free):
            own = found[place]
            if words and sentence.in_names.isdisjoint(items[place]):
                near = [said for other in found[max(place - 3, 0) : place] for said in other][::-1]
                later = [said for other in found[place + 1 : place + 3] for said in other]
                found[place] = self._by_topic(words, own, near, later[:1], sentence)
            self._topics.extendleft(said for said in found[place] if not said.denied)
        return [said for item in found for said in item]

    def _within_item(self, free: list[int], named: list[Said], sentence: Parsed) -> list[Said]:
        readings = [r for r in self._readings(free, None, sentence) if _is_compact(r.words, free)]
        for anchor in named:
            beside = _beside(anchor, named, free)
            readings += [
                reading
                for reading in self._readings(beside, anchor, sentence)
                if self._refines(reading) or _borrows(reading, beside, sentence)
            ]
        return self._chosen(readings, named, sentence)

    def _by_topic(
        self,
        free: list[int],
        own: list[Said],
        near: list[Said],
        later: list[Said],
        sentence: Parsed,
    ) -> list[Said]:
        """For an item that names no symptom outright, and may be about an earlier one."""
        senses = _senses(free, sentence)
        if subjects := senses & SUBJECTS:
            topics = [topic for topic in self._topics if subjects & topic.senses][:1]
        else:
            goes_on = near or not _PRONOUNS.isdisjoint(sentence.masked[: free[0] + 1][:3])
            topics = list(self._topics)[:1] if goes_on and not (near and near[0].denied) else []
        # "The pain is worse on breathing" is no chest pain, if the pain was in the abdomen.
        elsewhere = (
            SITES - senses - topics[0].senses if topics and SITES & topics[0].senses else set()
        )
        own = [said for said in own if not (subjects and said.senses & elsewhere)]
        taken = {at for said in own for at in said.words}
        readings = [
            reading
            for topic in topics
            for reading in self._readings(free, topic, sentence)
            if self._is_akin(reading) and taken <= set(reading.words) != taken
            if not _describes_another(reading, free)
            if self._implied(reading.symptom).isdisjoint(elsewhere)
        ]
        for neighbour in () if own or readings else (*near[:1], *later):
            is_alike = neighbour.denied == sentence.denied[free[0]] or neighbour.words[0] < free[0]
            if is_alike and not _is_parted(neighbour.words[0], free[0], sentence):
                shared = self._readings(free, neighbour, sentence)
                readings = readings or [r for r in shared if _is_all_of(r, free, sentence)]
        return self._chosen(readings, [], sentence) or own

    def _readings(
        self, free: list[int], anchor: Said | None, sentence: Parsed
    ) -> Iterator[_Reading]:
        senses = _senses(free, sentence)
        if not senses or NORMAL in senses:
            return
        relief = next((at for at in free if RELIEF in (sentence.senses[at] or ())), None)
        for bag, symptom in self._lexicon.within(senses | anchor.senses if anchor else senses):
            if anchor and (bag <= anchor.senses or bag <= senses):
                continue
            words = _carrying(bag, free, sentence)
            if not anchor and ORDERED & _senses(words[-1:], sentence):
                continue
            # What relieves a pain must not be read as what brings it on.
            if relief is None or RELIEF in bag or words[-1] < relief:
                yield _Reading(symptom, bag, words, anchor)

    def _chosen(self, readings: list[_Reading], named: list[Said], sentence: Parsed) -> list[Said]:
        """The fullest readings first, then any that accounts for a further word."""
        found, used = list(named), set[int]()
        for reading in sorted(readings, key=lambda r: (-len(r.words), -len(r.bag), _span(r.words))):
            if used.issuperset(reading.words):
                continue
            used.update(reading.words)
            anchor = reading.anchor if reading.anchor in named else None
            said = self._said(reading.symptom, reading.words, sentence, anchor)
            if (
                anchor in found
                and said.denied == anchor.denied
                and self._replaces(reading, sentence)
            ):
                found.remove(anchor)
            found.append(said)
        return sorted(found, key=lambda said: said.words[0])

    def _said(
        self, symptom: Entity, words: tuple[int, ...], sentence: Parsed, anchor: Said | None = None
    ) -> Said:
        words = tuple(sorted((*words, *(anchor.words if anchor else ()))))
        senses = _senses(words, sentence) | self._implied(symptom)
        return Said(symptom, words, any(sentence.denied[at] for at in words), senses)

    def _implied(self, symptom: Entity) -> Bag:
        broader = self._lexicon.graph.broader(symptom)
        return frozenset().union(*(bag_of(texts_of(other.name)) for other in broader))

    def _refines(self, reading: _Reading) -> bool:
        broader = self._lexicon.graph.broader(reading.symptom)
        return reading.anchor is not None and reading.anchor.symptom in broader

    def _replaces(self, reading: _Reading, sentence: Parsed) -> bool:
        """Whether the anchor was only a part of it: "leaks urine on coughing" is no cough."""
        assert reading.anchor
        words = reading.anchor.words
        has_source = sentence.word(words[-1] + 1) == "from" and reading.words[0] > words[-1]
        return self._refines(reading) or has_source or _senses(words, sentence) <= reading.bag

    def _is_akin(self, reading: _Reading) -> bool:
        """A kind of the same thing, or something said of any pain: "worse on movement"."""
        assert reading.anchor
        broader = self._lexicon.graph.broader
        shared = broader(reading.symptom).keys() & broader(reading.anchor.symptom).keys()
        return bool(shared) or reading.bag & reading.anchor.senses <= SUBJECTS


def _items(sentence: Parsed) -> Iterator[range]:
    """The runs of words between commas and conjunctions."""
    places = range(len(sentence.words))
    for is_end, run in groupby(places, key=lambda at: _ends_item(at, sentence)):
        if not is_end:
            start, *_ = words = list(run)
            for cut in [at for at in words if _is_free(at, sentence)][LONGEST_ITEM::LONGEST_ITEM]:
                yield range(start, cut)
                start = cut
            yield range(start, words[-1] + 1)


def _ends_item(at: int, sentence: Parsed) -> bool:
    word = sentence.masked[at]
    if word == "with" and {RELIEF, WORSE} & _senses([*range(max(at - 3, 0), at)], sentence):
        return False  # "worse with movement" is one thought
    return word in ITEM_ENDS and sentence.senses[at] is not None


def _is_free(at: int, sentence: Parsed) -> bool:
    word, senses = sentence.masked[at], sentence.senses[at]
    is_idiom = sentence.senses[at + 1 : at + 2] == [None]
    is_grammar = word == ":" or (word in GRAMMAR and not is_idiom)
    return bool(senses) and not is_grammar and at not in sentence.in_names


def _senses(words: list[int] | tuple[int, ...], sentence: Parsed) -> Bag:
    return frozenset(sense for at in words for sense in sentence.senses[at] or ())


def _carrying(bag: Bag, free: list[int], sentence: Parsed) -> tuple[int, ...]:
    return tuple(at for at in free if not bag.isdisjoint(sentence.senses[at] or ()))


def _span(words: tuple[int, ...]) -> int:
    return words[-1] - words[0]


def _is_compact(words: tuple[int, ...], free: list[int]) -> bool:
    return free.index(words[-1]) - free.index(words[0]) < len(words) + SLACK


def _beside(anchor: Said, named: list[Said], free: list[int]) -> list[int]:
    """The free words that no other name cuts off from this one."""
    at = anchor.words[0]
    before = max((said.words[0] for said in named if said.words[0] < at), default=-1)
    after = min((said.words[0] for said in named if said.words[0] > at), default=inf)
    return [word for word in free if before < word < after]


def _borrows(reading: _Reading, beside: list[int], sentence: Parsed) -> bool:
    """Whether its words are near enough to share the anchor's: "painful swollen knee"."""
    assert reading.anchor
    words = sorted((*reading.words, *reading.anchor.words))
    between = [at for at in beside if words[0] < at < words[-1] and at not in reading.words]
    return len(between) <= 1 or RADIATE in _senses(between, sentence)


def _is_all_of(reading: _Reading, free: list[int], sentence: Parsed) -> bool:
    """In "chest pain, left leg amputated" the leg does not hurt."""
    return _senses([at for at in free if at not in reading.words], sentence) <= DEGREES


def _describes_another(reading: _Reading, free: list[int]) -> bool:
    """In "headache and sudden collapse" it is not the headache that is sudden."""
    return len(reading.words) == 1 and reading.words[0] + 1 in free


def _is_parted(one: int, other: int, sentence: Parsed) -> bool:
    """By more than a list's commas and conjunctions."""
    between = sentence.masked[min(one, other) : max(one, other)]
    return any(word in TURNS for word in between)
