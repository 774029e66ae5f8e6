"""The items of a result that a clinician may accept or reject, and what was decided of them."""

from collections.abc import Iterable, Iterator
from typing import Any

from apps.assessments.models import Entry

Item = dict[str, Any]
Key = tuple[str, str]
"""A section, and what tells an item apart in it from one assessment to the next."""

SECTIONS = ("findings", "differential", "inspections", "referrals", "treatments")


def key_of(section: str, item: Item) -> Key:
    return section, item.get("id") or name_of(item)


def name_of(item: Item) -> str:
    return f"{item['name']} for {item['for']}" if "for" in item else item["name"]


def stands(finding: Item) -> bool:
    """`Finding.present`, of a stored one."""
    return finding["ruling"] == "confirmed" if finding["ruling"] else finding["flagged"]


def warnings_of(item: Item) -> tuple[str, ...]:
    """With what is to be checked first."""
    return tuple(
        each["summary"] for name in ("warnings", "cautions") for each in item.get(name, ())
    )


def items_of(result: Item) -> dict[Key, Item]:
    return {key_of(section, item): item for section in SECTIONS for item in result[section]}


def standing(entries: Iterable[Entry]) -> dict[Key, Entry]:
    """The last decision on each item, unless it was taken back."""
    last = {(e.section, e.item): e for e in entries if e.kind == Entry.Kind.DECISION}
    return {key: entry for key, entry in last.items() if entry.verdict}


def signature_in(entries: Iterable[Entry]) -> Entry | None:
    return next((entry for entry in entries if entry.kind == Entry.Kind.SIGNATURE), None)


def orphans(decisions: dict[Key, Entry], result: Item) -> Iterator[Entry]:
    """What was accepted, and has since dropped out of the result and so out of its checks."""
    items = items_of(result)
    for key, entry in decisions.items():
        if entry.verdict == Entry.Verdict.ACCEPTED and key not in items:
            yield entry
