"""What the curators' pages share."""

from collections.abc import Callable
from typing import Any, cast

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from apps.accounts.models import User
from apps.graph.draft import Conflict
from apps.graph.models import Change

SHOWN = 20


def why_field(*, required: bool = True) -> forms.CharField:
    widget = forms.Textarea({"rows": 2, "class": "vLargeTextField"})
    return forms.CharField(
        required=required, max_length=2000, widget=widget, help_text="For the history."
    )


class WhyForm(forms.Form):
    why = why_field()


def counted(count: int, one: str, many: str) -> str:
    return f"{count:,} {one if count == 1 else many}"


def author_of(request: HttpRequest) -> User:
    return cast(User, request.user)


class GraphAdmin(admin.ModelAdmin[Any]):
    """Nothing is deleted: a wrong triple is retired, which also stops AHTM from proposing it."""

    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def page(self, request: HttpRequest, template: str, **context: Any) -> HttpResponse:
        context |= self.admin_site.each_context(request) | {"opts": self.opts}
        return render(request, f"admin/graph/{template}", context)

    def confirm(
        self,
        request: HttpRequest,
        title: str,
        rows: QuerySet[Any],
        act: Callable[..., Change | str | None],
        form_class: Callable[..., forms.Form] = WhyForm,
    ) -> HttpResponse:
        """Show the rows with a form; once that is filled in, call `act` with its fields."""
        form = form_class(request.POST if "confirmed" in request.POST else None)
        if form.is_valid():
            try:
                done = act(**form.cleaned_data)
            except Conflict as conflict:
                form.add_error(None, str(conflict))
            else:
                text = f"{done.summary}." if isinstance(done, Change) else done
                messages.success(request, text or "The graph already says that.")
                return redirect(request.get_full_path())
        more = max(0, rows.count() - SHOWN)
        return self.page(
            request, "confirm.html", title=title, form=form, rows=rows[:SHOWN], more=more
        )
