"""What the workspace's templates are given."""

from typing import Any

from apps.assessments.items import items_of, orphans, signature_in, standing, warnings_of
from apps.assessments.layout import LISTS, sections
from apps.assessments.models import Assessment, Case, Entry
from apps.assessments.workspace.correcting import notes_of


def workspace(assessment: Assessment) -> dict[str, Any]:
    """An assessment that a newer one has replaced is shown as it was, with no controls."""
    case, report = assessment.case, assessment.report()
    current = case.latest_id == assessment.id
    entries = case.journal() if current else []
    decisions = standing(entries)
    layout = sections(report, decisions)
    accepted = [entry for entry in decisions.values() if entry.verdict == Entry.Verdict.ACCEPTED]
    taken = [item for key, item in items_of(report).items() if decisions.get(key) in accepted]
    same_film = Assessment.objects.filter(film=assessment.film_id, result__isnull=False)
    twins = Case.objects.filter(latest__in=same_film if assessment.film_id else []).exclude(
        pk=case.pk
    )
    return layout | {
        "assessment": assessment,
        "case": case,
        "current": current,
        "lists": [(name, label, report["understood"][name]) for name, label in LISTS.items()],
        "history": notes_of(assessment.context),
        "entries": entries,
        "notes": [entry for entry in entries if entry.kind == Entry.Kind.NOTE],
        "signature": signature_in(entries),
        "accepted": accepted,
        "undecided": [finding for finding in layout["flagged"] if not finding["verdict"]],
        "orphans": list(orphans(decisions, report)),
        "despite": [(item["name"], warnings_of(item)) for item in taken if warnings_of(item)],
        "twin": twins.order_by("-signed", "-version").first(),
    }
