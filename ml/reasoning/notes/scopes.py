"""How each word of a sentence is meant, going by its section and by the cues around it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import takewhile

from ml.reasoning.notes.cues import Cue, cues_in
from ml.reasoning.notes.lookback import BREAKS, drug_before, item_before, named_before
from ml.reasoning.notes.negation import GRAMMAR, REACH
from ml.reasoning.notes.parsing import JOINERS, Parsed
from ml.reasoning.notes.sections import Section, Sentence
from ml.reasoning.notes.words import BREAK, is_skipped, stem


class Aside(StrEnum):
    """Why something that is named is not the patient's."""

    RELATIVE = "someone else's"
    SUSPECTED = "suspected"
    HYPOTHETICAL = "hypothetical"


class Use(StrEnum):
    ALLERGY = "an allergy"
    CURRENT = "current"
    STOPPED = "stopped"
    TOLERATED = "tolerated"
    DENIED = "denied"


@dataclass(frozen=True)
class Scope:
    aside: Aside | None = None
    use: Use | None = None
    """Of a drug."""
    past: bool = False


_ASIDES = {Section.FAMILY: Aside.RELATIVE, Section.OPINION: Aside.HYPOTHETICAL}
_USES = {
    Cue.CURRENT: Use.CURRENT,
    Cue.STOPPED: Use.STOPPED,
    Cue.WAS_STOPPED: Use.STOPPED,
    Cue.TOLERATED: Use.TOLERATED,
}
_OF_A_MOTHER = {"pregnant", "breastfeeding", "nursing", "expectant", "young", "single", "time"}
_SPANS = {"day", "days", "week", "weeks", "month", "months", "year", "years", "hour", "hours"}


class Scopes:
    def __init__(self, parsed: Parsed, sentence: Sentence) -> None:
        self._parsed = parsed
        self._drugs = parsed.in_drugs
        self._symptoms = {at for name in parsed.names if name.named.symptoms for at in name.span}
        # "Anaphylaxis to" is a cue, though it begins with a disease.
        texts = [
            w.text if w.text == "anaphylaxis" else m
            for w, m in zip(parsed.words, parsed.masked, strict=True)
        ]
        self._cues = {span.start: (span, cues) for span, cues in cues_in(texts)}
        self._opening, self._surely = _opening(sentence), sentence.surely
        self._now, self._lists = self._opening, False
        self.of: list[Scope] = []
        self.cued = {at for span, _ in self._cues.values() for at in span}
        for at, word in enumerate(parsed.masked):
            if at in self._cues:
                self._heed(*self._cues[at])
            elif word == "?":
                self._query(at)
            elif word == "to" and self._now.use == Use.STOPPED and drug_before(self._parsed, at):
                self._now = replace(self._now, use=Use.CURRENT)  # "switched from X to Y"
            elif word in ("start", "give", "add") and at + 1 in self._drugs:
                self._now = replace(self._now, aside=self._now.aside or self._opening.aside)
            elif word in BREAKS:
                self._pause(word)
            self.of.append(self._now)

    def _heed(self, span: range, cues: list[Cue]) -> None:
        now, at = self._now, span.start
        match cues[0]:
            case Cue.NARRATIVE if self._opening.use != Use.ALLERGY:
                hypothetical = now.aside == Aside.HYPOTHETICAL and self._parsed.word(at - 1) != ","
                self._now = Scope(now.aside if hypothetical else None)
            case Cue.SUBJECT if now.aside == Aside.RELATIVE and not self._opening.aside:
                self._now = replace(now, aside=None)
            case Cue.HISTORY if not _SPANS & set(self._parsed.masked[max(at - 2, 0) : at]):
                stays = now.aside == Aside.RELATIVE and self._parsed.word(at - 1) not in BREAKS
                aside = now.aside if stays else self._opening.aside
                self._now = Scope(aside, self._opening.use, past=True)
            case Cue.RELATIVE:
                self._relative(span)
            case Cue.SUSPECTED | Cue.SUSPECTED_LIST:
                self._doubt(lists=Cue.SUSPECTED_LIST in cues)
            case Cue.WAS_SUSPECTED:
                if before := named_before(self._parsed, at):
                    self._revise(before, aside=Aside.SUSPECTED)
                elif self._parsed.masked[at] in ("suspected", "ruled", "excluded", "unlikely"):
                    self._doubt(lists=False)
            case Cue.HYPOTHETICAL:
                self._now = replace(now, aside=Aside.HYPOTHETICAL)
            case Cue.IF if self._symptoms.isdisjoint(item_before(self._parsed, at)):
                if not any(
                    stem("pain") in (self._parsed.senses[i] or ())
                    for i in item_before(self._parsed, at)
                ):
                    self._now = replace(now, aside=Aside.HYPOTHETICAL)
            case Cue.ALLERGY:
                self._allergy(span)
            case cue if cue in _USES:
                self._use(span, cue)

    def _pause(self, word: str) -> None:
        now = self._now
        if now.aside == Aside.SUSPECTED and word not in ("or", "/") and not self._lists:
            self._now = replace(now, aside=self._opening.aside)
        elif now.use in (Use.STOPPED, Use.TOLERATED) and word not in ("and", "or", "/"):
            self._now = replace(now, use=self._opening.use)
        elif now.use == Use.DENIED and word not in JOINERS:  # "no allergies except penicillin"
            self._now = replace(now, use=Use.ALLERGY if word != BREAK else self._opening.use)
        elif now.use == Use.DENIED and word == ",":
            self._now = replace(now, use=self._opening.use)

    def _doubt(self, lists: bool) -> None:
        self._now, self._lists = replace(self._now, aside=self._now.aside or Aside.SUSPECTED), lists

    def _query(self, at: int) -> None:
        words = self._parsed.words
        trails = (
            at > 0 and words[at - 1].end == words[at].start and words[at - 1].text not in BREAKS
        )
        if not trails:
            self._doubt(lists=False)
        elif self._parsed.word(at + 1) not in ("yes", "no"):
            self._revise(named_before(self._parsed, at), aside=Aside.SUSPECTED)

    def _relative(self, span: range) -> None:
        """Unless they only came along, or tell the story."""
        before = [
            w for w in self._parsed.masked[max(span.start - 2, 0) : span.start] if not is_skipped(w)
        ]
        following = (self._cues.get(at) for at in range(span.stop, span.stop + 3))
        if any(found and Cue.INFORMANT in found[1] for found in following):
            return
        if before[-1:] in (["by"], ["with"], ["to"], ["per"]) or _is_the_patient(
            self._parsed, span
        ):
            return
        if before[-1:] == ["in"]:  # "breast cancer in her mother"
            self._revise(item_before(self._parsed, span.start), aside=Aside.RELATIVE)
        else:
            self._now = Scope(Aside.RELATIVE)

    def _allergy(self, span: range) -> None:
        parsed, at = self._parsed, span.start
        is_denied = parsed.denied[at] and parsed.masked[at] not in ("not", "cannot")
        is_denied |= [parsed.word(span.stop + i) for i in range(3)] == [":", "no", ","]
        use = Use.DENIED if is_denied else Use.ALLERGY
        onwards = parsed.word(span.stop) in ("to", "of", "include", "includes") or len(span) > 1
        onwards |= span.stop in self._drugs
        if onwards or not (before := self._allergens_before(at)):
            self._now = replace(self._now, use=use)
        else:
            self._revise(before, use=use)
            self._revise([at - 1], use=use)

    def _allergens_before(self, at: int) -> list[int]:
        """As in "penicillin and sulfa allergies", back to a drug that is said to be taken."""
        while self._parsed.word(at - 1) in ("(", ":", "drug", "severe", "mild") and at:
            at -= 1
        if self._parsed.word(at - 1) in GRAMMAR | BREAKS or at - 1 in self.cued:
            return []
        masked = self._parsed.masked
        earlier = range(at - 2, max(at - REACH, -1), -1)
        listed = [at - 1, *takewhile(lambda i: i in self._drugs or masked[i] in JOINERS, earlier)]
        if self.of[listed[-1]].use in (None, Use.ALLERGY, Use.DENIED):
            return listed
        if listed[-1] - 1 not in self.cued and all(masked[i] != "," for i in listed):
            return listed
        # In "on warfarin, penicillin and sulfa allergy" the first comma, or else "and", parts them.
        joiners = [i for i in listed if masked[i] in JOINERS]
        commas = [i for i in joiners if masked[i] == ","]
        return [i for i in listed if i >= (commas[:1] or joiners[-1:] or listed[-1:])[0]]

    def _use(self, span: range, cue: Cue) -> None:
        at, now = span.start, self._now
        before = drug_before(self._parsed, at)
        if cue != Cue.TOLERATED and self._parsed.word(at - 1) in ("not", "never"):
            cue = Cue.CURRENT  # "never stopped warfarin". In "not on warfarin" the drug is denied
        if cue == Cue.WAS_STOPPED and before and span.stop not in self._drugs:
            self._revise([i for i in before if self.of[i].use != Use.ALLERGY], use=Use.STOPPED)
        elif cue == Cue.TOLERATED and before and span.stop not in self._drugs:
            self._revise(before, use=Use.TOLERATED)
        elif now.use != Use.ALLERGY or before or self._opens_item(at):
            # Amid allergies, "rash on penicillin" and "reaction after taking it" change nothing.
            self._now = replace(now, use=_USES[cue])
            if cue == Cue.CURRENT and self._parsed.masked[at].startswith("continue"):
                self._now = replace(self._now, aside=None)

    def _opens_item(self, at: int) -> bool:
        said = (self._parsed.masked[i] for i in item_before(self._parsed, at))
        return (at > 0 or not self._surely) and all(
            w in ("is", "he", "she", "currently", "also", "now") for w in said
        )

    def _revise(self, words: list[int], aside: Aside | None = None, use: Use | None = None) -> None:
        for at in words:
            scope = self.of[at]
            self.of[at] = replace(scope, aside=aside or scope.aside, use=use or scope.use)


def _is_the_patient(parsed: Parsed, relative: range) -> bool:
    """As "breastfeeding mum" and "mother of 2" are, and "her pregnant sister" is not."""
    before = [word.text for word in parsed.words[max(relative.start - 2, 0) : relative.start]]
    is_mother = parsed.word(relative.start) in ("mother", "mum", "mom")
    if parsed.word(relative.stop) == "of" and parsed.word(relative.stop + 1).isdigit():
        return True
    if not before or before[0] in ("his", "her", "my"):
        return False
    return before[-1] in ("new", "male", "female") or (is_mother and before[-1] in _OF_A_MOTHER)


def _opening(sentence: Sentence) -> Scope:
    section = sentence.section
    return Scope(
        aside=_ASIDES.get(section) if sentence.surely or section == Section.OPINION else None,
        use={Section.ALLERGIES: Use.ALLERGY, Section.MEDICATIONS: Use.CURRENT}.get(section),
        past=section == Section.HISTORY and sentence.surely,
    )
