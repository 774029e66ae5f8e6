"""What the worklist shows of a result, and where it puts it."""

import re
from typing import Any
from unicodedata import normalize

from apps.assessments.models import Assessment, Priority
from apps.assessments.result import Result
from ml.vision.reading import Finding

NAMED = 6  # symptoms, in a headline


def triage(assessment: Assessment, result: Result | None) -> dict[str, Any]:
    """The fields of its case. A refusal has no result."""
    present = [finding for finding in result.findings if finding.present] if result else []
    headline = _headline(result, present) if result else ""
    if result and result.override:
        headline = f"Gate overridden: {headline}"
    rulings = assessment.context.get("rulings", {})
    study = assessment.film.study if assessment.film else None
    identity = [study.name, study.identifier, study.accession] if study else []
    others = [finding.name for finding in present if finding.name not in headline]
    return {
        "priority": _priority(result, present, rulings) if result else Priority.REFUSED,
        "headline": headline,
        "words": searchable(" ".join([*identity, assessment.file_name, headline, *others])),
    }


def searchable(text: str) -> str:
    """Without case, accents or punctuation: "oneil muller" finds O'Neil^Müller."""
    bare = re.sub(r"[-\u0300-\u036f'\u2019]", "", normalize("NFKD", text.casefold()))
    return " ".join(re.findall(r"[^\W_]+", bare))


def _priority(result: Result, present: list[Finding], rulings: dict[str, str]) -> Priority:
    urgent = [finding for finding in present if finding.dont_miss]
    if any(map(_measured, urgent)):
        return Priority.URGENT
    if urgent or _dangerous(result, rulings):
        return Priority.POSSIBLY_URGENT
    return Priority.FLAGGED if present or result.differential else Priority.QUIET


def _dangerous(result: Result, rulings: dict[str, str]) -> bool:
    """A don't-miss condition is accepted, or leads in a patient with symptoms."""
    standing = [c for c in result.differential if rulings.get(c.id) != "rejected"]
    leading = standing[:1] if result.understood and result.understood.present else []
    return any(c.dont_miss for c in standing if c in leading or c.id in rulings)


def _headline(result: Result, present: list[Finding]) -> str:
    if not result.findings:
        symptoms = result.understood.present[:NAMED] if result.understood else ()
        return ", ".join(symptoms) or "No symptom recognised"
    first = sorted(present, key=lambda finding: not finding.dont_miss)
    named = [
        finding.name if _measured(finding) else f"{finding.name} (zero-shot)"
        for finding in first
        if _measured(finding) or finding.dont_miss
    ]
    if rest := len(present) - len(named):
        named.append(f"{rest} zero-shot")
    rejected = any(finding.flagged for finding in result.findings)
    return ", ".join(named) or ("Every flag rejected" if rejected else "Nothing flagged")


def _measured(finding: Finding) -> bool:
    """Whether its accuracy is known, or a clinician has seen it."""
    return finding.prevalence is not None or finding.ruling == "confirmed"
