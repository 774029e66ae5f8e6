"""Sort what a note names into the patient's lists."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from ml.graph.snapshot import Entity, Snapshot
from ml.reasoning.notes.course import courses
from ml.reasoning.notes.leftovers import leftovers
from ml.reasoning.notes.lexicon import Lexicon, is_allergy
from ml.reasoning.notes.lookback import item_before
from ml.reasoning.notes.negation import NAME, TURNS
from ml.reasoning.notes.paraphrase import Paraphrases, Said
from ml.reasoning.notes.parsing import JOINERS, STATES, Name, Parsed, parse
from ml.reasoning.notes.reactions import is_blamed
from ml.reasoning.notes.scopes import Aside, Scope, Scopes, Use
from ml.reasoning.notes.sections import Section, Sentence
from ml.reasoning.notes.words import stem

_ONGOING = frozenset(map(stem, ("chronic", "recurrent", "frequent", "heavy")))
_LONG_AGO = re.compile(r"(?:(?! and | but )[^,|]){0,40} (?:as a (?:child|kid|baby)|in childhood)\b")


@dataclass(frozen=True)
class Respelling:
    typed: str
    read_as: str


@dataclass
class Reading:
    present: list[Entity] = field(default_factory=list)
    exposures: list[Entity] = field(default_factory=list)
    """Symptoms that are no complaint by themselves, such as "Statin use" and "Course of days"."""
    absent: list[Entity] = field(default_factory=list)
    allergies: list[Entity] = field(default_factory=list)
    medications: list[Entity] = field(default_factory=list)
    conditions: list[Entity] = field(default_factory=list)
    denied_conditions: list[Entity] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    respelled: list[Respelling] = field(default_factory=list)

    def background(self) -> int:
        """How many allergies, medications and conditions are accounted for so far."""
        return len(self.allergies + self.medications + self.conditions) + len(self.unchecked)


def read(
    sentences: Iterable[Sentence], lexicon: Lexicon, into: Reading, all_denied: bool = False
) -> None:
    paraphrases = Paraphrases(lexicon)
    for sentence in sentences:
        parsed = parse(sentence.text, lexicon)
        complaints = len(into.present)
        _Sorter(parsed, sentence, into, all_denied).sort(paraphrases.read(parsed), lexicon.graph)
        if sentence.section == Section.NARRATIVE and not all_denied:
            ids = courses(sentence.text, has_complaint=len(into.present) > complaints)
            into.exposures += filter(None, map(lexicon.graph.entity, ids))


class _Sorter:
    def __init__(self, parsed: Parsed, sentence: Sentence, into: Reading, all_denied: bool) -> None:
        has_drug = any(name.named.drugs for name in parsed.names)
        if sentence.section in (Section.ALLERGIES, Section.MEDICATIONS) and not sentence.surely:
            # Such a list goes on for as long as it names drugs, or nothing known at all.
            is_dosed = any(word.text[0].isdigit() for word in parsed.words)
            has_drug &= sentence.section == Section.MEDICATIONS or not is_dosed
            goes_on = has_drug or (not parsed.names and len(parsed.words) <= 2)
            section = sentence.section if goes_on else Section.NARRATIVE
            sentence = Sentence(sentence.text, section, surely=False)
        self._parsed, self._sentence, self._into = parsed, sentence, into
        self._all_denied = all_denied
        self._scopes = Scopes(parsed, sentence)
        self._used: set[int] = set()

    def sort(self, symptoms: list[Said], graph: Snapshot) -> None:
        parsed, into = self._parsed, self._into
        as_condition = {at for name in parsed.names if self._name(name) for at in name.span}
        for said in symptoms:
            is_complaint = (
                as_condition.isdisjoint(said.words) or len(graph.broader(said.symptom)) > 1
            )
            self._symptom(said, into.present if is_complaint else into.exposures)
        repeated = {
            sense for said in symptoms if said.words[0] in self._used for sense in said.senses
        }
        unread, unchecked = leftovers(parsed, self._sentence, self._scopes, self._used, repeated)
        into.unread += unread
        into.unchecked += [] if self._all_denied else unchecked
        meant = (parsed.words[at] for at in sorted(self._used | self._scopes.cued))
        into.respelled += [Respelling(word.typed, word.text) for word in meant if word.respelled]

    def _symptom(self, said: Said, present: list[Entity]) -> None:
        scope = self._scopes.of[said.words[-1]]
        sentence = self._sentence
        if sentence.section in (Section.ALLERGIES, Section.MEDICATIONS) and sentence.surely:
            self._used.update(said.words)  # a reaction, or what a drug is for
        elif self._is_reaction(said.words[0]):
            self._used.update(said.words)
        elif scope.aside in (Aside.RELATIVE, Aside.HYPOTHETICAL):
            return
        elif said.denied or self._all_denied:
            self._file(self._into.absent, [said.symptom], said.words)
        elif _LONG_AGO.match(sentence.text, self._parsed.words[said.words[-1]].end):
            return
        elif not (scope.past and sentence.section == Section.HISTORY) or self._is_ongoing(said):
            self._file(present, [said.symptom], said.words)

    def _is_ongoing(self, said: Said) -> bool:
        before = self._parsed.senses[said.words[0] - 1] if said.words[0] else None
        return not _ONGOING.isdisjoint((*said.senses, *(before or ())))

    def _is_reaction(self, at: int) -> bool:
        """As in "allergic to penicillin (rash)", but not "allergic to penicillin, cough"."""
        for earlier in range(at - 1, max(at - 6, -1), -1):
            if self._parsed.masked[earlier] in {*JOINERS, *TURNS, "with", "has", ")"}:
                return False
            if self._scopes.of[earlier].use == Use.ALLERGY and earlier in self._used:
                return self._parsed.masked[earlier + 1] != NAME
        return False

    def _name(self, name: Name) -> bool:
        """Whether it was read as something other than a symptom."""
        named, scope = name.named, self._scopes.of[name.span.start]
        is_denied = self._parsed.denied[name.span.start] or self._all_denied
        allergies = [*filter(is_allergy, named.diseases)]
        if allergies or (named.allergies and scope.use == Use.ALLERGY):
            if scope.aside != Aside.RELATIVE and (scope.use == Use.ALLERGY or not is_denied):
                self._file(self._into.allergies, allergies or named.allergies, name.span)
        elif named.drugs:
            self._drug(name, scope, is_denied)
        elif named.diseases and (not named.symptoms or self._is_history(scope, is_denied)):
            self._disease(name, scope, is_denied)
        else:
            return False
        return True

    def _is_history(self, scope: Scope, is_denied: bool) -> bool:
        """A name of both a disease and a symptom is the disease only under such a heading."""
        return scope.past and (self._sentence.section == Section.HISTORY or is_denied)

    def _disease(self, name: Name, scope: Scope, is_denied: bool) -> None:
        diseases, into = name.named.diseases, self._into
        is_listed = self._sentence.section == Section.ALLERGIES and self._sentence.surely
        if is_listed or name.span.start in self._scopes.cued or self._is_reaction(name.span.start):
            self._used.update(name.span)  # a reaction, such as anaphylaxis
            into.allergies += name.mentioned if is_listed and not is_denied else ()
        elif scope.aside != Aside.RELATIVE and is_denied:
            self._file(into.denied_conditions, diseases, name.span)
            if self._sentence.is_entry:
                self._set_aside(diseases, "denied", name.span)
        elif not scope.aside or self._is_plain_state(name):
            self._file(into.conditions, diseases, name.span)
        elif self._sentence.is_entry:
            self._set_aside(diseases, scope.aside, name.span)

    def _is_plain_state(self, name: Name) -> bool:
        """An impression is an opinion, but the "32 weeks pregnant" in it is a fact."""
        return (
            self._sentence.section == Section.OPINION
            and any(disease.name in STATES for disease in name.named.diseases)
            and self._parsed.words[name.span[-1]].text != "pregnancy"
            and "?" not in self._sentence.text
            and self._scopes.cued.isdisjoint(item_before(self._parsed, name.span.start))
        )

    def _drug(self, name: Name, scope: Scope, is_denied: bool) -> None:
        drugs, into, use = name.named.drugs, self._into, scope.use
        if self._all_denied or (scope.aside == Aside.RELATIVE and not self._sentence.is_entry):
            return
        is_listed = self._sentence.is_entry and self._sentence.section == Section.ALLERGIES
        if use == Use.ALLERGY or (is_listed and use != Use.TOLERATED):  # however it is worded
            self._file(into.allergies, drugs, name.span)
        elif not is_denied and is_blamed(name, self._parsed, is_taken=use == Use.CURRENT):
            self._file(into.allergies, drugs, name.span)
            self._set_aside(drugs, "an allergy, not as current", name.span)
        elif use in (Use.STOPPED, Use.TOLERATED, Use.DENIED) or is_denied or scope.aside:
            why = use if use != Use.CURRENT else None
            self._set_aside(drugs, why or scope.aside or "denied", name.span)
        else:
            self._file(into.medications, drugs, name.span)

    def _file(self, into: list[Entity], entities: Iterable[Entity], words: Iterable[int]) -> None:
        into += entities
        self._used.update(words)

    def _set_aside(self, entities: Iterable[Entity], why: str, words: Iterable[int]) -> None:
        self._into.unchecked += [f"{entity.name} (read as {why})" for entity in entities]
        self._used.update(words)
