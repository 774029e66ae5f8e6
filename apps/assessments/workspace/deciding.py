"""Accept and reject items, write notes, and sign."""

from apps.assessments.items import items_of, name_of, standing
from apps.assessments.models import Entry
from apps.assessments.workspace.journal import Declined, Draft

KINDS = {
    "findings": "finding",
    "differential": "condition",
    "inspections": "inspection",
    "referrals": "referral to",
    "treatments": "treatment",
}


def decide(draft: Draft, section: str, key: str, verdict: str) -> None:
    """A blank `verdict` takes the last one back."""
    item = items_of(draft.result).get((section, key))
    last = standing(draft.earlier).get((section, key))
    if verdict == (last.verdict if last else ""):
        return
    if item is None and verdict:
        raise Declined("That item is no longer suggested, as the assessment has changed.")
    name = name_of(item) if item else last.name  # type: ignore[union-attr]
    confirmed = section == "findings" and verdict == Entry.Verdict.ACCEPTED
    verb = "Confirmed" if confirmed else verdict.capitalize() or "Took back the decision on"
    text = f"{verb} the {KINDS[section]} {name}"
    if item and verdict == Entry.Verdict.ACCEPTED and (warnings := item.get("warnings")):
        text += f", despite: {'; '.join(warning['summary'] for warning in warnings)}"
    draft.write(
        Entry.Kind.DECISION,
        text,
        section=section,
        item=key,
        name=name,
        verdict=verdict,
        suggested=(item or {}).get("flagged", True),
    )


def note(draft: Draft, text: str) -> None:
    last = draft.earlier[-1] if draft.earlier else None
    if not (last and (last.author_id, last.text) == (draft.user.pk, text)):  # a double click
        draft.write(Entry.Kind.NOTE, text)


def sign(draft: Draft, seen: int, text: str) -> None:
    """Only what the signer has seen can be signed: `seen` is the version on their screen."""
    if draft.case.signed:
        raise Declined("This report is already signed. Anything more is an addendum.")
    if seen != draft.case.version:
        raise Declined("Not signed: the case has changed. Check what is new, and sign again.")
    if text:
        note(draft, text)
    draft.write(Entry.Kind.SIGNATURE, "Signed the report")
