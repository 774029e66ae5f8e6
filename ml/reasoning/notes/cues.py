"""Words that say how the names near them are meant: an allergy, a relative's illness, a doubt."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto


class Cue(Enum):
    NARRATIVE = auto()
    """The present complaint resumes."""
    SUBJECT = auto()
    HISTORY = auto()
    RELATIVE = auto()
    INFORMANT = auto()
    SUSPECTED = auto()
    SUSPECTED_LIST = auto()
    WAS_SUSPECTED = auto()
    HYPOTHETICAL = auto()
    IF = auto()
    ALLERGY = auto()
    CURRENT = auto()
    STOPPED = auto()
    WAS_STOPPED = auto()
    TOLERATED = auto()


_WORDINGS = {
    Cue.NARRATIVE: """presents, presented, presenting, complains, complained, complaining, reports,
        denies, now, today, attends, comes, came, brought, admitted, developed, here with,
        on examination, examination, exam""",
    Cue.SUBJECT: "he, she, patient, pt, i, because",
    Cue.HISTORY: """history, hx, pmh, pmhx, phx, background, known, previous, prior, diagnosed,
        past medical, comorbidities""",
    Cue.RELATIVE: """mother, mom, mum, father, dad, parent, parents, sister, sisters, brother,
        brothers, sibling, siblings, aunt, uncle, cousin, grandmother, grandfather, grandparent,
        grandparents, grandma, grandpa, wife, husband, partner, spouse, boyfriend, girlfriend, son,
        daughter, children, kids, friend, friends, roommate, flatmate, colleague, coworker,
        classmate, classmates, relative, relatives, family, family history, family hx, fh, fhx,
        contact with, contacts with, sick contact, sick contacts""",
    Cue.INFORMANT: """says, said, say, reports, reported, report, noticed, notices, noted, notes,
        feels, witnessed, observed, mentions, mentioned, states, stated, describes, described,
        thinks, thought, explained, explains, found, saw, heard, tells, told, brought, brings,
        called, complains, concerned, worried, doctor, physician, of two, of three, of four,
        at bedside, at the bedside, in attendance, accompanies, translating, interpreting""",
    Cue.SUSPECTED: """possible, possibly, probable, probably, likely, suspect, suspects, query,
        maybe, may be, may have, might be, might have, could be, suspicion of, suspicious for,
        concern for, concerning for, concerned about, worried about, afraid of, think, thinks,
        suggestive of, consistent with, presumed, tested for, test for, screen for, screened for,
        screening for, vaccinated against, vaccinated for, exposed to, exposure to, risk of,
        risk for, to prevent, trying to get, trying to become, planning""",
    Cue.SUSPECTED_LIST: """rule out, ruling out, exclude, differential, differentials, ddx,
        consider, considering, evaluate for, evaluation for, assess for, workup for""",
    Cue.WAS_SUSPECTED: """ruled out, excluded, unlikely, suspected, vaccine, vaccination,
        vaccinated, immunization, like, test, tests, screen, screening, prophylaxis, exposure,
        contact, risk, shot, jab, booster, immune, team, protocol""",
    Cue.HYPOTHETICAL: """return if, return for, return with, come back if, call if, watch for,
        monitor for, look out for, in case of, in the event of, should, warned, advised, counselled,
        counseled, safety net, safety netted, return precautions, will start, to start, plan to,
        will give, will prescribe""",
    Cue.IF: "if, unless",
    Cue.ALLERGY: """allergic, allergy, allergies, allergen, allergens, anaphylaxis to, anaphylactic,
        hypersensitivity, hypersensitive, intolerant, intolerance, intolerances, reaction,
        reactions, reacts, reacted, sensitive to, sensitivity to, cannot take, cannot have,
        cannot tolerate, not tolerate, unable to take, unable to tolerate, adr, adrs""",
    Cue.CURRENT: """on, takes, taking, take, took, uses, using, started, starting, restarted,
        commenced, continue, continues, continued, prescribed, given, receiving, treated with,
        switched to, changed to, meds, medication, medications, rx""",
    Cue.STOPPED: """stop, stopping, quit, discontinue, hold, holding, off, no longer, no longer on,
        no longer takes, no longer taking, previously on, previously took, previously taking,
        formerly on, was on, used to take, used to be on, ran out of, stopped taking, stopped using,
        quit taking, switched from, changed from, instead of""",
    Cue.WAS_STOPPED: "stopped, discontinued, ceased, held, withheld, on hold, completed, finished",
    Cue.TOLERATED: "tolerates, tolerated, can take, ok with, fine with",
}
_CUES: dict[tuple[str, ...], list[Cue]] = {}
for _cue, _wordings in _WORDINGS.items():
    for _wording in _wordings.split(","):
        _CUES.setdefault(tuple(_wording.split()), []).append(_cue)
_LONGEST = max(map(len, _CUES))
_FIRST = {wording[0] for wording in _CUES}
CUE_WORDS = {word for wording in _CUES for word in wording}


def cues_in(words: Sequence[str]) -> Iterator[tuple[range, list[Cue]]]:
    """The longest wording at each place, and all that it can be."""
    free = 0
    for at, word in enumerate(words):
        if at >= free and word in _FIRST:
            for end in range(min(at + _LONGEST, len(words)), at, -1):
                if found := _CUES.get(tuple(words[at:end])):
                    yield range(at, end), found
                    free = end
                    break
