"""Each action that the page may ask for, with the checks on its fields."""

from typing import Any

from rest_framework import serializers

from apps.assessments.items import SECTIONS
from apps.assessments.layout import LISTS
from apps.assessments.models import Entry
from apps.assessments.request import MAX_TEXT, Checked, SexField, age_field
from apps.assessments.workspace import correcting, deciding
from apps.assessments.workspace.journal import Draft

MAX_ENTRY = 500


class Prefixed(serializers.CharField):
    """A button has one value, so it names a list and an item in it as `list/item`."""

    def __init__(self, prefixes: Any, **options: Any) -> None:
        super().__init__(max_length=MAX_TEXT, **options)
        self.prefixes = tuple(prefixes)

    def run_validation(self, data: Any = serializers.empty) -> Any:
        prefix, _, rest = super().run_validation(data).partition("/")
        if prefix not in self.prefixes or not rest:
            self.fail("invalid")
        return prefix, rest


class Action(Checked):
    seen = serializers.IntegerField(min_value=0, help_text="The case's version on the screen.")

    def apply(self, draft: Draft) -> None:
        raise NotImplementedError

    def value(self, field: str) -> Any:
        return self.validated_data[field]


class Add(Action):
    to = serializers.ChoiceField(list(LISTS))
    text = serializers.CharField(max_length=MAX_ENTRY)

    def apply(self, draft: Draft) -> None:
        correcting.add(draft, self.value("to"), self.value("text"))


class Strike(Action):
    item = Prefixed(correcting.WORDS)

    def apply(self, draft: Draft) -> None:
        correcting.strike(draft, *self.value("item"))


class Age(Action):
    age = age_field(default=None)

    def apply(self, draft: Draft) -> None:
        correcting.describe(draft, "age", self.value("age"))


class Sex(Action):
    sex = SexField()

    def apply(self, draft: Draft) -> None:
        correcting.describe(draft, "sex", self.validated_data.get("sex", ""))


class Paste(Action):
    text = serializers.CharField(max_length=MAX_TEXT)

    def apply(self, draft: Draft) -> None:
        correcting.paste(draft, self.value("text"))


class Withdraw(Action):
    note = serializers.CharField(max_length=64)

    def apply(self, draft: Draft) -> None:
        correcting.withdraw(draft, self.value("note"))


class Decide(Action):
    decision = Prefixed([*Entry.Verdict.values, "open"])

    def validate_decision(self, value: tuple[str, str]) -> tuple[str, str, str]:
        section, key = Prefixed(SECTIONS).run_validation(value[1])
        return section, key, "" if value[0] == "open" else value[0]

    def apply(self, draft: Draft) -> None:
        deciding.decide(draft, *self.value("decision"))


class Write(Action):
    text = serializers.CharField(max_length=MAX_TEXT, allow_blank=True, default="")
    sign = serializers.BooleanField(default=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not (attrs["text"] or attrs["sign"]):
            raise serializers.ValidationError("Write the note first.")
        return attrs

    def apply(self, draft: Draft) -> None:
        if self.value("sign"):
            deciding.sign(draft, self.value("seen"), self.value("text"))
        else:
            deciding.note(draft, self.value("text"))


ACTIONS = {action.__name__.lower(): action for action in Action.__subclasses__()}
