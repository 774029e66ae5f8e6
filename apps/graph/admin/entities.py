from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.views.main import ORDER_VAR
from django.db.models import TextField
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html

from apps.graph.admin.base import SHOWN, WhyForm, author_of, counted
from apps.graph.admin.editing import DraftForm, EditingAdmin
from apps.graph.draft import Conflict, Draft
from apps.graph.merging import merge
from apps.graph.models import Change, Entity
from apps.graph.writing import save


class EntityForm(DraftForm):
    def clean_name(self) -> str:
        return " ".join(self.cleaned_data["name"].split())

    def fill(self, draft: Draft) -> None:
        entity = self.instance
        others = Entity.objects.namesakes_of(entity.type, entity.name).exclude(pk=entity.pk)
        if other := others.present().first():
            raise Conflict(f"{other} has this name, or had it.")
        if not entity.pk and (merged := others.exclude(merged_into="").first()):
            raise Conflict(
                f"{merged} was merged into {Entity.objects.name_of(merged.merged_into)}."
            )
        plain = entity.plain()
        draft.entities[plain.id] = plain


@admin.register(Entity)
class EntityAdmin(EditingAdmin):
    form = EntityForm
    list_display = ("name", "type", "also_called", "state", "facts")
    list_filter = ("type", "dont_miss", "withdrawn")
    ordering = ("name", "pk")
    search_fields = ("terms",)
    search_help_text = "By name, synonym or code."
    actions = ("merge_duplicates", "withdraw")
    formfield_overrides = {TextField: {"widget": forms.Textarea({"rows": 5, "cols": 60})}}  # noqa: RUF012
    fieldsets = (
        (None, {"fields": ("type", "name", "synonyms", "codes")}),
        ("For a disease or finding", {"fields": ("dont_miss",)}),
        ("For a disease", {"fields": ("prevalence", "sex", ("min_age", "max_age"))}),
        (None, {"fields": ("why", "seen")}),
    )

    def stored(self, row: Entity) -> Entity:
        return Entity.objects.get(key=row.plain().id)

    def view_on_site(self, entity: Entity) -> str:
        return entity.get_absolute_url()

    def get_readonly_fields(self, request: HttpRequest, obj: Entity | None = None) -> list[str]:
        return ["type"] if obj else []  # its triples were checked against its type

    def get_search_results(
        self, request: HttpRequest, entities: Any, text: str
    ) -> tuple[Any, bool]:
        by_closeness = text.strip() and ORDER_VAR not in request.GET
        return entities.search(text) if by_closeness else entities.matching(text), False

    def also_called(self, entity: Entity) -> str:
        return ", ".join(entity.plain().synonyms[:4])

    def state(self, entity: Entity) -> str:
        return "merged" if entity.merged_into else "withdrawn" if entity.withdrawn else ""

    def facts(self, entity: Entity) -> str:
        return format_html(
            '<a href="{0}">explore</a>, <a href="{1}?head={2}">as head</a>, '
            '<a href="{1}?tail={2}">as tail</a>',
            entity.get_absolute_url(),
            reverse("admin:graph_triple_changelist"),
            entity.pk,
        )

    @admin.action(description="Merge the selected duplicates", permissions=["change"])
    def merge_duplicates(self, request: HttpRequest, entities: Any) -> HttpResponse | None:
        if not 2 <= entities.count() <= SHOWN:
            messages.error(request, f"Select from 2 to {SHOWN} entities to merge.")
            return None

        class MergeForm(WhyForm):
            keep = forms.ModelChoiceField(
                entities,
                widget=forms.RadioSelect,
                help_text="It gains the others' names, codes and triples.",
            )
            field_order = ("keep", "why")

        def act(keep: Entity, why: str) -> Change | None:
            duplicates = list(entities.exclude(pk=keep.pk).plain())
            return merge(keep.plain(), duplicates, author_of(request), why)

        return self.confirm(request, "Merge these entities", entities, act, MergeForm)

    @admin.action(description="Withdraw the selected entities", permissions=["change"])
    def withdraw(self, request: HttpRequest, entities: Any) -> HttpResponse:
        def act(why: str) -> Change | None:
            draft = Draft()
            draft.entities = {e.id: replace(e, withdrawn=True) for e in entities.present().plain()}
            summary = f"Withdrew {counted(len(draft.entities), 'entity', 'entities')}"
            return save(draft, summary, author_of(request), why)

        return self.confirm(request, "Withdraw these entities", entities, act)
