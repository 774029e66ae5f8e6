from typing import Any

from django.contrib import admin
from django.contrib.admin.models import CHANGE, LogEntry
from django.db.models import QuerySet
from django.forms import ModelForm, TextInput
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from apps.graph.models import Entity, Triple, graph_change
from ml.graph.schema import Review

CONTENT = {"head", "relation", "tail", "strength"}


class NeverDeleted(admin.ModelAdmin[Any]):
    """A wrong triple is retired, which also stops AHTM from proposing it again."""

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


@admin.register(Entity)
class EntityAdmin(NeverDeleted):
    list_display = ("name", "type", "triples")
    list_filter = ("type", "dont_miss")
    search_fields = ("name", "synonyms")
    fieldsets = (
        (None, {"fields": ("type", "name", "synonyms")}),
        ("For a disease", {"fields": ("prevalence", "dont_miss", "sex", ("min_age", "max_age"))}),
    )

    def get_readonly_fields(self, request: HttpRequest, obj: Entity | None = None) -> list[str]:
        return ["type"] if obj else []  # its triples were checked against its type

    def triples(self, entity: Entity) -> str:
        return format_html(
            '<a href="{0}?head={1}">as head</a>, <a href="{0}?tail={1}">as tail</a>',
            reverse("admin:graph_triple_changelist"),
            entity.pk,
        )


@admin.register(Triple)
class TripleAdmin(NeverDeleted):
    list_display = ("head", "relation", "tail", "strength", "review", "source")
    list_filter = ("review", "relation")
    list_select_related = ("head", "tail")
    search_fields = ("head__name", "tail__name")
    autocomplete_fields = ("head", "tail")
    actions = ("approve", "retire")

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> type[ModelForm[Triple]]:
        widgets = {"source": TextInput({"class": "vLargeTextField"})}
        return super().get_form(request, *args, widgets=widgets, **kwargs)

    def save_model(
        self, request: HttpRequest, obj: Triple, form: ModelForm[Triple], change: bool
    ) -> None:
        # A source vouches for what it said, not for what a curator has made of it.
        changed = set(form.changed_data)
        if not obj.source or (changed & CONTENT and "source" not in changed):
            obj.source = f"Entered by {request.user}"
        super().save_model(request, obj, form, change)

    @admin.action(description="Approve the selected triples", permissions=["change"])
    def approve(self, request: HttpRequest, triples: QuerySet[Triple]) -> None:
        self._review(request, triples, Review.APPROVED)

    @admin.action(description="Retire the selected triples", permissions=["change"])
    def retire(self, request: HttpRequest, triples: QuerySet[Triple]) -> None:
        self._review(request, triples, Review.RETIRED)

    def _review(self, request: HttpRequest, triples: QuerySet[Triple], review: Review) -> None:
        with graph_change():
            LogEntry.objects.log_actions(
                str(request.user.pk), triples, CHANGE, f"Marked as {review}."
            )
            count = triples.update(review=review)
        self.message_user(request, f"Marked {count} as {review}.")
