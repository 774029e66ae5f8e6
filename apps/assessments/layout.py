"""A report, divided as the page and the terminal show it."""

from collections.abc import Iterator
from zlib import crc32

from apps.assessments.items import SECTIONS, Item, Key, key_of
from apps.assessments.models import Entry

LISTS = {
    "present": "Has",
    "absent": "Does not have",
    "conditions": "Known conditions",
    "medications": "Takes",
    "allergies": "Allergic to",
}
PATIENT = {
    "age": "Age",
    "sex": "Sex",
    **LISTS,
    "denied_conditions": "Conditions denied",
    "unread": "Not understood",
}
IDENTITY = {
    "patient_id": "Patient id",
    "birth_date": "Born",
    "date": "Study date",
    "accession": "Accession",
}
EXPLAINED = (*SECTIONS, "predicted_conditions", "questions")


def sections(report: Item, decisions: dict[Key, Entry] | None = None) -> Item:
    rows = {section: list(_rows(report, section, decisions or {})) for section in EXPLAINED}
    for finding in (findings := sorted(rows["findings"], key=_urgent, reverse=True)):
        finding["prominent"] = _prominent(finding)
    treated: dict[str, list[Item]] = {condition["name"]: [] for condition in rows["differential"]}
    for treatment in rows["treatments"]:
        treated[treatment["for"]].append(treatment)
    return rows | {
        "report": report,
        "identity": list(labelled(report["study"], IDENTITY)),
        "patient": list(labelled(report["understood"], PATIENT)),
        "flagged": [finding for finding in findings if finding["prominent"]],
        "not_flagged": [finding for finding in findings if not finding["prominent"]],
        "inspections": _grouped(rows["inspections"]),
        "treatments": [
            {"condition": name, "anchor": anchor(name)} | _grouped(items)
            for name, items in treated.items()
            if items
        ],
    }


def labelled(item: Item | None, labels: dict[str, str]) -> Iterator[tuple[str, object]]:
    for name, label in labels.items():
        if (value := (item or {}).get(name)) not in (None, "", []):
            yield label, "; ".join(value) if isinstance(value, list) else value


def anchor(text: str) -> str:
    """An element's id, by which the page keeps its focus and state through a re-assessment."""
    return f"i{crc32(text.encode()):x}"


def _rows(report: Item, section: str, decisions: dict[Key, Entry]) -> Iterator[Item]:
    for position, item in enumerate(report[section]):
        key = key_of(section, {"name": item.get("sentence")} | item)
        yield item | {
            "section": section,
            "position": position,
            "key": "/".join(key),
            "anchor": anchor("/".join(key)),
            "verdict": decisions[key].verdict if key in decisions else "",
        }


def _prominent(finding: Item) -> bool:
    return finding["flagged"] or finding["ruling"] == "confirmed"


def _urgent(finding: Item) -> bool:
    return finding["dont_miss"] and _prominent(finding)


def _grouped(items: list[Item]) -> Item:
    """Recorded and predicted never share a list, and a conflict is set apart from both."""
    groups: Item = {"recorded": [], "conflicting": [], "predicted": []}
    for item in items:
        conflicts = item["warnings"] and item["basis"] == "recorded"
        groups["conflicting" if conflicts else item["basis"]].append(item)
    return groups
