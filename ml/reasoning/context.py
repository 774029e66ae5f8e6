from dataclasses import dataclass, replace
from typing import Any, Literal, Self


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

    def completed(self, age: int | None, sex: Any) -> Self:
        """With this age and sex, where it has none."""
        return replace(self, age=age if self.age is None else self.age, sex=self.sex or sex)
