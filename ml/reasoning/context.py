from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Context:
    """What is known of the patient, as it was typed."""

    text: str = ""
    absent: str = ""
    age: int | None = None
    sex: Literal["female", "male", ""] = ""
    allergies: tuple[str, ...] = ()
    medications: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()
    symptoms: tuple[str, ...] = ()
    """Added one by one, beside those in `text`."""
    struck: tuple[str, ...] = ()
    """What the clinician has taken off a list of what was understood, each as `list:name`."""
