"""The graph's names, indexed for reading."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ml.graph.schema import EntityType, Relation, fold
from ml.graph.snapshot import Entity, Snapshot
from ml.reasoning.notes import thesaurus
from ml.reasoning.notes.cues import CUE_WORDS
from ml.reasoning.notes.negation import DENIALS
from ml.reasoning.notes.spelling import Speller
from ml.reasoning.notes.words import is_skipped, known_stem, singular, texts_of

Bag = frozenset[str]
"""A wording's senses, in any order."""

DRUGS = EntityType.DRUG, EntityType.DRUG_CLASS
ALLERGY = " allergy"
_JOINERS = {"and", "or", "with", ",", "/"}
_ORDER_MATTERS = {"up", "out", "off", *DENIALS}  # "passed out" is not "out of hours, passed stool"


@dataclass(slots=True)
class Named:
    """All that bear one name, so that an imported namesake hides no contraindication."""

    symptoms: tuple[Entity, ...] = ()
    drugs: tuple[Entity, ...] = ()
    diseases: tuple[Entity, ...] = ()
    allergies: tuple[Entity, ...] = ()
    """Among allergies, "contrast" means "Contrast allergy"."""
    abbreviation: bool = False


class Lexicon:
    def __init__(self, graph: Snapshot) -> None:
        self.graph = graph
        self._named: dict[tuple[str, ...], Named] = defaultdict(Named)
        self._exact: dict[str, list[Entity]] = defaultdict(list)
        self._words: dict[bool, set[str]] = {False: CUE_WORDS | thesaurus.wordings(), True: set()}
        bags: dict[Bag, Counter[Entity]] = defaultdict(Counter)
        telling = _telling(graph)
        for entity in graph.entities.values():
            if entity.type in (EntityType.SYMPTOM, EntityType.DISEASE, *DRUGS):
                for name in (entity.name, *entity.synonyms):
                    self._exact[fold(name)].append(entity)
                    if entity.type != EntityType.SYMPTOM or entity in telling:
                        texts = self._add(entity, name)
                        if entity in telling and (bag := _loose_bag(texts, entity)):
                            bags[bag][entity] += 1
        self._starts = {key[:size] for key in self._named for size in range(1, len(key))}
        self._bags = _by_rarest_sense({bag: self._meant(found) for bag, found in bags.items()})
        self.senses = frozenset(sense for bag in bags for sense in bag)
        self.speller = Speller(self._words[False], self._words[True])

    def exactly(self, entry: str, kinds: Sequence[EntityType]) -> list[Entity]:
        """The entity whose name this is, and those of its type that bear the name too."""
        bearers = [entity for entity in self._exact.get(fold(entry), ()) if entity.type in kinds]
        types = {entity.type for entity in bearers if fold(entity.name) == fold(entry)}
        return [entity for entity in bearers if entity.type in types]

    def longest(self, texts: Sequence[str], start: int) -> tuple[int, Named] | None:
        """The longest name that begins at `start`, and where it ends."""
        key: tuple[str, ...] = ()
        found = None
        for at in range(start, len(texts)):
            longer = (*key, singular(texts[at]))
            if longer in self._named:
                found = at + 1, self._named[longer]
            if longer in self._starts:
                key = longer
            elif not (key and is_skipped(texts[at])):
                break
        return found

    def within(self, senses: Bag) -> Iterator[tuple[Bag, Entity]]:
        """The symptoms that have a wording made of these senses."""
        for sense in sorted(senses):
            yield from (found for found in self._bags.get(sense, ()) if found[0] <= senses)

    def _add(self, entity: Entity, name: str) -> list[str]:
        texts = texts_of(name)
        self._words[entity.type in DRUGS].update(texts)
        named = self._named[_key(texts)]
        named.abbreviation |= name.isupper()
        if entity.type == EntityType.SYMPTOM:
            named.symptoms += (entity,)
        elif entity.type == EntityType.DISEASE:
            named.diseases += (entity,)
        else:
            named.drugs += (entity,)
        if is_allergy(entity):
            self._named[_key(texts_of(name.removesuffix(ALLERGY)))].allergies += (entity,)
        return texts

    def _meant(self, bearers: Counter[Entity]) -> Entity | None:
        """Of the symptoms that share senses: the broadest, or else the one most often so worded."""
        if len(bearers) == 1:
            return next(iter(bearers))
        implied = {s for s in bearers if len(self.graph.broader(s).keys() & bearers.keys()) > 1}
        first, *others = (found for found in bearers.most_common() if found[0] not in implied)
        return None if others and others[0][1] == first[1] else first[0]


@lru_cache(maxsize=1)
def lexicon_of(graph: Snapshot) -> Lexicon:
    return Lexicon(graph)


def is_allergy(entity: Entity) -> bool:
    return entity.type == EntityType.DISEASE and entity.name.endswith(ALLERGY)


def bag_of(texts: Sequence[str]) -> Bag:
    found = thesaurus.senses_of(texts, [known_stem(text) for text in texts])
    return frozenset(sense for senses in found for sense in senses or ()) - _JOINERS


def _loose_bag(texts: list[str], symptom: Entity) -> Bag | None:
    """None if the wording holds only as it stands: "feeling down" is more than "down"."""
    bag = bag_of(texts)
    if len(core := bag - thesaurus.DEGREES) < min(len(bag), 2):  # "stops suddenly": what does?
        return bag if core & bag_of(texts_of(symptom.name)) else None
    is_whole = len(bag) > 1 or (len(texts) == 1 and bag == {known_stem(texts[0])})
    return bag if is_whole and bag.isdisjoint(_ORDER_MATTERS) else None


def _key(texts: list[str]) -> tuple[str, ...]:
    inner = (text for text in texts[1:-1] if not is_skipped(text))
    return tuple(map(singular, (texts[0], *inner, texts[-1]) if len(texts) > 1 else texts))


def _telling(graph: Snapshot) -> set[Entity]:
    # An ontology brings thousands of symptoms that lead to no disease. They must not swallow words.
    symptoms = graph.of_type(EntityType.SYMPTOM)
    relations = Relation.DISEASE_SYMPTOM, Relation.TYPICAL_OF
    caused = [s for s in symptoms if any(graph.incoming(s, relation) for relation in relations)]
    return {other for s in caused for other in graph.broader(s) | graph.narrower(s)}


def _by_rarest_sense(bags: dict[Bag, Entity | None]) -> dict[str, list[tuple[Bag, Entity]]]:
    counts = Counter(sense for bag in bags for sense in bag)
    index = defaultdict(list)
    for bag, symptom in bags.items():
        if symptom:
            index[min(sorted(bag), key=counts.__getitem__)].append((bag, symptom))
    return index
