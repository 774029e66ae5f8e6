"""Changes to what is known of the patient. Each adds or takes away one thing."""

from hashlib import sha256
from typing import Any

from apps.assessments.concluding import CONTEXT
from apps.assessments.models import Entry
from apps.assessments.workspace.journal import Declined, Draft
from apps.graph.store import current_graph
from ml.reasoning.patient import understand
from ml.reasoning.understood import understood

MAX_NOTES = 30_000  # characters, together
WORDS = {
    "present": "symptoms present",
    "absent": "symptoms absent",
    "conditions": "known conditions",
    "denied_conditions": "conditions denied",
    "medications": "medications",
    "allergies": "allergies",
    "unread": "words not understood",
    "unchecked": "unchecked entries",
}
OPPOSITE = {"present": "absent", "absent": "present"}


def add(draft: Draft, to: str, text: str) -> None:
    """The latest word holds: it brings back what was struck, and overrules its opposite."""
    if to == "absent":
        said: dict[str, Any] = {"absent": text}
        draft.context["absent"] = "\n".join(filter(None, (draft.context.get("absent"), text)))
    else:
        field = "symptoms" if to == "present" else to
        said = {field: [text]}
        draft.context[field] = [*draft.context.get(field, ()), text]
    read = _read(said)
    overruled = [f"{OPPOSITE[kind]}:{name}" for kind, name in read if kind in OPPOSITE]
    draft.context["struck"] = _struck(draft, less=read) + overruled
    draft.write(Entry.Kind.CONTEXT, f"Added to the {WORDS[to]}: {text}")


def strike(draft: Draft, kind: str, name: str) -> None:
    if name in (draft.result["understood"] | {"unchecked": draft.result["unchecked"]})[kind]:
        draft.context["struck"] = [*draft.context.get("struck", ()), f"{kind}:{name}"]
        draft.write(Entry.Kind.CONTEXT, f"Removed from the {WORDS[kind]}: {name}")


def describe(draft: Draft, fact: str, value: int | str | None) -> None:
    """Age or sex. With none, the note's or the header's holds again."""
    if draft.context.get(fact) != value:
        draft.context[fact] = value
        change = f"Cleared the {fact}" if value in (None, "") else f"Set the {fact} to {value}"
        draft.write(Entry.Kind.CONTEXT, change)


def paste(draft: Draft, text: str) -> None:
    notes = notes_of(draft.context)
    if text in notes.values():
        return
    if len(text) + sum(map(len, notes.values())) > MAX_NOTES:
        raise Declined(f"The history would be longer than {MAX_NOTES:,} characters.")
    _keep(draft, [*notes.values(), text])
    if draft.context.get("struck"):
        draft.context["struck"] = _struck(draft, less=_read({"text": text}))
    draft.write(Entry.Kind.CONTEXT, f"Added to the history: {text}")


def withdraw(draft: Draft, digest: str) -> None:
    notes = notes_of(draft.context)
    if text := notes.pop(digest, None):
        _keep(draft, list(notes.values()))
        draft.write(Entry.Kind.CONTEXT, f"Removed from the history: {text}")


def notes_of(context: dict[str, Any]) -> dict[str, str]:
    """Each piece of the history as it was pasted, by its digest."""
    notes = context.get("notes", [context.get("text")])
    return {sha256(note.encode()).hexdigest(): note for note in notes if note}


def _keep(draft: Draft, notes: list[str]) -> None:
    draft.context |= {"notes": notes, "text": "\n\n".join(notes)}


def _read(said: dict[str, Any]) -> list[tuple[str, str]]:
    patient = understand(CONTEXT.validate_python(said), current_graph())
    lists = vars(understood(patient)) | {"unchecked": patient.unchecked}
    return [(kind, name) for kind in WORDS for name in lists[kind]]


def _struck(draft: Draft, less: list[tuple[str, str]]) -> list[str]:
    restored = {":".join(pair) for pair in less}
    return [item for item in draft.context.get("struck", ()) if item not in restored]
