"""What the workspace's templates are given."""

from typing import Any

from apps.assessments.items import orphans, standing
from apps.assessments.layout import LISTS, sections
from apps.assessments.models import Assessment, Entry
from apps.assessments.workspace.correcting import notes_of


def workspace(assessment: Assessment) -> dict[str, Any]:
    """An assessment that a newer one has replaced is shown as it was, with no controls."""
    case, report = assessment.case, assessment.report()
    current = case.latest_id == assessment.id
    journal = case.entries.filter(number__lte=case.version).select_related("author")
    entries = list(journal) if current else []
    decisions = standing(entries)
    layout = sections(report, decisions)
    accepted = [entry for entry in decisions.values() if entry.verdict == Entry.Verdict.ACCEPTED]
    groups = layout["inspections"], *layout["treatments"]
    return layout | {
        "assessment": assessment,
        "case": case,
        "current": current,
        "lists": [(name, label, report["understood"][name]) for name, label in LISTS.items()],
        "history": notes_of(assessment.context),
        "entries": entries,
        "notes": [entry for entry in entries if entry.kind == Entry.Kind.NOTE],
        "signature": next((e for e in entries if e.kind == Entry.Kind.SIGNATURE), None),
        "accepted": accepted,
        "undecided": [finding for finding in layout["flagged"] if not finding["verdict"]],
        "orphans": list(orphans(decisions, report)),
        "despite": [
            item
            for group in groups
            for item in group["conflicting"]
            if item["verdict"] == "accepted"
        ],
    }
