"""What a report says. The printed page and the PDF only set it in type."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from django.utils import dateformat, timezone

from apps.assessments.items import (
    Item,
    Key,
    items_of,
    name_of,
    orphans,
    signature_in,
    standing,
    stands,
    warnings_of,
)
from apps.assessments.layout import IDENTITY, PATIENT, labelled
from apps.assessments.models import Assessment, Case, Entry
from apps.assessments.templatetags.figures import score
from apps.registry.notice import NOTICE

ACCEPTED, REJECTED = Entry.Verdict.ACCEPTED, Entry.Verdict.REJECTED
PLAN = {
    "differential": "Accepted conditions",
    "inspections": "Accepted inspections",
    "referrals": "Accepted referrals",
    "treatments": "Accepted treatments",
}
SUGGESTED = 5  # conditions
HELD = "This patient id is on record with other details. Check whose film this is."
UNCHECKED = "Accepted earlier, and no longer suggested. It was not checked against later changes."


@dataclass(frozen=True)
class Line:
    text: str
    detail: str = ""
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Section:
    heading: str
    lines: list[Line]


@dataclass(frozen=True)
class Document:
    title: str
    subject: str
    state: str
    identity: list[str]
    cautions: list[str]
    picture: int | None
    """The position of the finding whose heat map is shown."""
    caption: str
    sections: list[Section]
    footer: list[str]


def document(case: Case) -> tuple[Document, Assessment]:
    """With the assessment that it reports: the one that was signed, or else the latest."""
    entries = case.journal()
    signature = signature_in(entries)
    assessment = signature.assessment if signature else case.latest
    body = entries[: signature.number] if signature else entries
    report, decisions, addenda = assessment.report(), standing(body), entries[len(body) :]
    shown = next((at for at, f in enumerate(report["findings"]) if stands(f)), None)
    sections = [
        Section("Patient", list(_patient(report))),
        Section("Confirmed findings", list(_findings(report, "confirmed"))),
        Section("Flagged by the classifier, and not ruled on", list(_findings(report, None))),
        *(Section(title, list(_accepted(name, report, decisions))) for name, title in PLAN.items()),
        Section("Conditions suggested, and not ruled on", list(_undecided(report, decisions))),
        Section("Rejected", [Line(e.name) for e in decisions.values() if e.verdict == REJECTED]),
        Section("Notes", [_line(entry) for entry in body if entry.kind == Entry.Kind.NOTE]),
        Section("Addenda", [*map(_line, addenda), *_new_warnings(report, case, entries)]),
    ]
    study = report["study"] or {}
    state = f"Signed by {_by(signature)}" if signature else "Draft, not signed"
    return Document(
        title="Chest radiograph report" if report["findings"] else "Consult report",
        subject=study.get("patient_name") or report["file"] or "Unnamed patient",
        state=f"{state}. It has addenda." if addenda else f"{state}.",
        identity=[f"{label} {value}" for label, value in labelled(study, IDENTITY)],
        cautions=[HELD] * bool(study.get("held")) + report["cautions"],
        picture=shown,
        caption="" if shown is None else f"Heat map: {report['findings'][shown]['name']}",
        sections=[section for section in sections if section.lines],
        footer=[NOTICE, *_provenance(assessment, report)],
    ), assessment


def _patient(report: Item) -> Iterator[Line]:
    facts = labelled(report["understood"], PATIENT)
    yield from (Line(f"{label}: {value}") for label, value in facts)
    if unchecked := report["unchecked"]:
        yield Line(
            f"Unchecked: {'; '.join(unchecked)}", "Not known to the graph, or read as denied"
        )


def _findings(report: Item, ruling: str | None) -> Iterator[Line]:
    present = [finding for finding in report["findings"] if stands(finding)]
    for finding in (finding for finding in present if finding["ruling"] == ruling):
        kind = ", zero-shot" if finding["kind"] == "zero_shot" else ""
        flag = f"Flagged, {score(finding)}{kind}; strongest in the {finding['location']}"
        name = finding["name"] + " (urgent)" * finding["dont_miss"]
        yield Line(name, flag if finding["flagged"] else "Not flagged by the classifier")
    if ruling and report["findings"] and not present:
        yield Line("None, and no flag stands.", "That does not mean that the film is normal")


def _undecided(report: Item, decisions: dict[Key, Entry]) -> Iterator[Line]:
    for rank, condition in enumerate(report["differential"]):
        decided = ("differential", condition["id"]) in decisions
        if not decided and (rank < SUGGESTED or condition["dont_miss"]):
            yield Line(condition["name"], "Not to be missed" * condition["dont_miss"])


def _accepted(section: str, report: Item, decisions: dict[Key, Entry]) -> Iterator[Line]:
    for key, item in items_of(report).items():
        if key[0] == section and key in decisions and decisions[key].verdict == ACCEPTED:
            predicted = item.get("basis") == "predicted"
            detail = "A prediction, not a recorded fact" if predicted else ""
            yield Line(name_of(item), detail, warnings_of(item))
    for entry in orphans(decisions, report):
        if entry.section == section:
            yield Line(entry.name, warnings=(UNCHECKED,))


def _new_warnings(signed: Item, case: Case, entries: list[Entry]) -> Iterator[Line]:
    """An allergy that is added after signing may forbid what was signed for."""
    if signed["id"] == str(case.latest_id):
        return
    latest = case.latest.result or {}
    if cautions := tuple(c for c in latest["cautions"] if c not in signed["cautions"]):
        yield Line("The film", "Since signing", cautions)
    before, now = items_of(signed), items_of(latest)
    for key, entry in standing(entries).items():
        if entry.verdict != ACCEPTED:
            continue
        if key in now:
            old = warnings_of(before.get(key, {}))
            new = tuple(warning for warning in warnings_of(now[key]) if warning not in old)
        else:
            new = (UNCHECKED,) if key in before else ()
        if new:
            yield Line(entry.name, "Since signing", new)


def _line(entry: Entry) -> Line:
    return Line(entry.text, _by(entry))


def _by(entry: Entry) -> str:
    return f"{entry.author}, {_when(entry.at)}"


def _when(moment: datetime) -> str:
    return dateformat.format(timezone.localtime(moment), "j M Y, H:i T")


def _provenance(assessment: Assessment, report: Item) -> Iterator[str]:
    made = report["provenance"]
    vision = f" Vision model: {made['vision_model']}." if made["vision_model"] else ""
    yield (
        f"Assessment {assessment.id}, {_when(assessment.created_at)}. Graph version "
        f"{made['graph_version']}. Link model: {made['link_model'] or 'none'}.{vision}"
    )
    yield (
        "No warning means that none is recorded, not that an item is safe. Facts from the starter "
        "graph are model-written, not clinician-reviewed."
    )
