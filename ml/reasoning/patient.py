"""A typed context, resolved against the graph."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ml.graph.schema import EntityType, entity_id
from ml.graph.snapshot import Entity, Snapshot
from ml.reasoning.context import Context
from ml.reasoning.notes.demographics import demographics
from ml.reasoning.notes.leftovers import LONGEST
from ml.reasoning.notes.lexicon import DRUGS, Lexicon, bag_of, lexicon_of
from ml.reasoning.notes.reader import Reading, Respelling, read
from ml.reasoning.notes.sections import Section, entry, sentences
from ml.reasoning.notes.shorthand import spelled_out
from ml.reasoning.notes.vitals import in_words
from ml.reasoning.notes.words import texts_of

AGE_GROUP = entity_id(EntityType.DISEASE, "Age group")
PREGNANCY = entity_id(EntityType.DISEASE, "Pregnancy")
_SAYS_NONE = re.compile(r"\W*(?:$|(?:no|none|not|nothing|nil|denies|n/?a)\b)", re.I)


@dataclass(frozen=True)
class Patient:
    age: int | None = None
    sex: str = ""
    present: tuple[Entity, ...] = ()
    absent: tuple[Entity, ...] = ()
    allergies: tuple[Entity, ...] = ()
    medications: tuple[Entity, ...] = ()
    conditions: tuple[Entity, ...] = ()
    denied_conditions: tuple[Entity, ...] = ()
    """Said to be absent, as by "not pregnant"."""
    age_groups: tuple[Entity, ...] = ()
    """Such as "Age under 16": conditions that follow from the age alone."""
    unread: tuple[str, ...] = ()
    """Phrases of the note that played no part."""
    unchecked: tuple[str, ...] = ()
    """Allergies, medications and conditions that no warning could take into account."""
    respelled: tuple[Respelling, ...] = ()

    def may_have(self, disease: Entity) -> bool:
        if self.sex and disease.sex and self.sex != disease.sex:
            return False
        return self.age is None or disease.occurs_at(self.age)


def understand(context: Context, graph: Snapshot) -> Patient:
    noted_age, noted_sex, note = demographics(context.text)
    context = context.completed(noted_age, noted_sex)
    # Most films come with no words, and the lexicon takes a third of a second and much memory.
    is_silent = context == Context(age=context.age, sex=context.sex)
    found = Reading() if is_silent else _read(note, context, lexicon_of(graph))
    struck = set(context.struck)

    def kept[Item: (Entity, str)](name: str, items: Iterable[Item]) -> tuple[Item, ...]:
        shown = {item: item if isinstance(item, str) else item.name for item in items}
        return tuple(item for item in shown if f"{name}:{shown[item]}" not in struck)

    conditions = kept("conditions", found.conditions)
    present = kept("present", found.present)
    if present:  # a drug or a pregnancy is no complaint by itself
        implied = _in_pregnancy(present, conditions, graph)
        present = kept("present", (*present, *implied, *found.exposures))
    return Patient(
        age=context.age,
        sex=context.sex,
        present=present,
        absent=kept("absent", (symptom for symptom in found.absent if symptom not in present)),
        allergies=kept("allergies", found.allergies),
        medications=kept("medications", found.medications),
        conditions=conditions,
        denied_conditions=kept(
            "denied_conditions", (c for c in found.denied_conditions if c not in conditions)
        ),
        age_groups=_age_groups(context.age, graph),
        unread=kept("unread", found.unread),
        unchecked=kept("unchecked", found.unchecked),
        respelled=tuple(dict.fromkeys(found.respelled)),
    )


def _read(note: str, context: Context, lexicon: Lexicon) -> Reading:
    found = Reading()

    def unnamed(entries: Iterable[str], into: list[Entity], *kinds: EntityType) -> Iterator[str]:
        """An entry that is an entity's name is that entity, whatever words the name is made of."""
        for text in entries:
            if named := lexicon.exactly(text, kinds):
                into += named
            else:
                yield spelled_out(text)

    def read_story(text: str, all_denied: bool = False) -> None:
        read(sentences(in_words(text, context.age)), lexicon, found, all_denied)

    read_story(spelled_out(note))
    for text in unnamed(context.symptoms, found.present, EntityType.SYMPTOM):
        read_story(text)
    absent = unnamed(context.absent.splitlines(), found.absent, EntityType.SYMPTOM)
    read_story("\n".join(absent), all_denied=True)
    for section, texts in (
        (Section.ALLERGIES, unnamed(context.allergies, found.allergies, *DRUGS)),
        (Section.MEDICATIONS, unnamed(context.medications, found.medications, *DRUGS)),
        (Section.HISTORY, unnamed(context.conditions, found.conditions, EntityType.DISEASE)),
    ):
        for text in texts:
            before = found.background()
            read(entry(text, section), lexicon, found)
            # "The pill" and "inhalers" are all words of dosing, and must not vanish for that.
            if found.background() == before and not _SAYS_NONE.match(text):
                found.unchecked.append(text.strip()[:LONGEST])
    return found


def _in_pregnancy(
    present: Sequence[Entity], conditions: Sequence[Entity], graph: Snapshot
) -> Iterator[Entity]:
    """A pregnant patient's "vaginal bleeding" is "vaginal bleeding in pregnancy"."""
    if (pregnancy := graph.entity(PREGNANCY)) and pregnancy in conditions:
        implied = dict.fromkeys(b for s in present for b in graph.broader(s))
        for symptom in implied:
            senses = bag_of(texts_of(f"{symptom.name} {pregnancy.name}"))
            kinds = (kind for kind in graph.narrower(symptom) if kind not in implied)
            yield from (kind for kind in kinds if bag_of(texts_of(kind.name)) == senses)


def _age_groups(age: int | None, graph: Snapshot) -> tuple[Entity, ...]:
    if age is None or (root := graph.entity(AGE_GROUP)) is None:
        return ()
    return tuple(group for group in graph.narrower(root) if group != root and group.occurs_at(age))
