"""A report, divided as the page and the terminal show it."""

from collections.abc import Iterator
from typing import Any

from ml.reasoning.advice import LEADING

Item = dict[str, Any]

PATIENT = {
    "age": "Age",
    "sex": "Sex",
    "present": "Has",
    "absent": "Does not have",
    "allergies": "Allergic to",
    "medications": "Takes",
    "conditions": "Known conditions",
    "unread": "Not understood",
}
IDENTITY = {
    "patient_id": "Patient id",
    "birth_date": "Born",
    "date": "Study date",
    "accession": "Accession",
}


def sections(report: Item) -> Item:
    findings = [finding | {"position": at} for at, finding in enumerate(report["findings"])]
    treatments = [
        {"condition": condition["name"]}
        | _by_basis([item for item in report["treatments"] if item["for"] == condition["name"]])
        for condition in report["differential"][:LEADING]
    ]
    return {
        "report": report,
        "identity": list(_labelled(report["study"], IDENTITY)),
        "patient": list(_labelled(report["understood"], PATIENT)),
        "flagged": [finding for finding in findings if finding["flagged"]],
        "not_flagged": [finding for finding in findings if not finding["flagged"]],
        "inspections": _by_basis(report["inspections"]),
        "treatments": treatments,
    }


def _labelled(item: Item | None, labels: dict[str, str]) -> Iterator[tuple[str, object]]:
    for name, label in labels.items():
        if (value := (item or {}).get(name)) not in (None, "", []):
            yield label, "; ".join(value) if isinstance(value, list) else value


def _by_basis(items: list[Item]) -> Item:
    """Recorded and predicted never share a list."""
    return {
        basis: [item for item in items if item["basis"] == basis]
        for basis in ("recorded", "predicted")
    }
