import re
from collections.abc import Iterable
from typing import Any

from django import forms
from django.urls import reverse_lazy

from apps.graph.models import Entity, Proposal, Triple
from apps.graph.models.facts import MAX_NAME
from ml.graph.schema import (
    DEFAULT_STRENGTH,
    SIGNATURES,
    EntityType,
    fold,
    identifier,
    parse_strength,
)

TYPED = re.compile(r"(.+) \((\w+(?: \w+)?)\)")


class EntityField(forms.CharField):
    """Takes a name, synonym or code, or what the suggestions offer: "Cough (symptom)"."""

    def __init__(self, label: str, kinds: Iterable[EntityType] = EntityType) -> None:
        self.kinds = tuple(kinds)
        attributes = {"data-suggest": reverse_lazy("entity-suggestions"), "autocomplete": "off"}
        super().__init__(label=label, max_length=MAX_NAME + 20, widget=forms.TextInput(attributes))

    def clean(self, value: Any) -> Entity:
        text, entities = super().clean(value), Entity.objects.present().filter(type__in=self.kinds)
        if (typed := TYPED.fullmatch(text)) and identifier(typed[2]) in set(EntityType):
            text, entities = typed[1], entities.filter(type=identifier(typed[2]))
        called = list(entities.called(text)[:10])
        found = [entity for entity in called if fold(entity.name) == fold(text)] or called
        if not found:
            kind = "nothing" if self.kinds == tuple(EntityType) else f"no {' or '.join(self.kinds)}"
            raise forms.ValidationError(f"The graph has {kind} of this name.")
        if len(found) > 1:
            raise forms.ValidationError(f"This may mean {' or '.join(map(str, found))}.")
        return found[0]


class PathForm(forms.Form):
    start = EntityField("From")
    goal = EntityField("To")


class ProposalForm(forms.ModelForm[Proposal]):
    head = EntityField("This")
    relation = forms.ChoiceField(choices=[(str(r), s.phrase) for r, s in SIGNATURES.items()])
    tail = EntityField("That")
    strength = forms.CharField(
        required=False,
        help_text="Usual, common or occasional for a symptom or finding; first-line, further or "
        "alternative for an inspection or treatment; or a number from 0 to 1.",
    )
    source = forms.CharField(required=False, max_length=1000, help_text="Such as a guideline.")
    why = forms.CharField(
        max_length=2000,
        widget=forms.Textarea({"rows": 3}),
        help_text="Curators read this. Leave out anything about a patient.",
    )

    class Meta:
        model = Proposal
        fields = ("head", "relation", "tail", "action", "strength", "source", "why")

    def clean(self) -> None:
        data = self.cleaned_data
        text = data.pop("strength", "")
        if not {"head", "relation", "tail", "action"} <= data.keys():
            return
        same = Triple.objects.in_use().filter(**{n: data[n] for n in ("head", "relation", "tail")})
        old = same.first()
        if data["action"] == Proposal.Action.RETIRE and old is None:
            self.add_error(None, "The graph does not say this, so there is nothing to retire.")
        try:
            usual = old.strength if old else DEFAULT_STRENGTH
            data["strength"] = parse_strength(text, data["relation"]) if text else usual
        except ValueError as error:
            self.add_error("strength", f"{str(error).capitalize()}.")
